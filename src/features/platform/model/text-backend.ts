import * as v from 'valibot';
import { factSchema, GUEST, type PupilFact } from '../../../pupil/model/facts.ts';
import { placesIn } from '../../../pupil/model/places.ts';
import { type Backend, StorageFault } from '../../../shared/log/backend.ts';
import { knownOf } from '../../../shared/log/unknown.ts';

/** One short text that someone else keeps for us, such as a learning platform's suspend data. */
export interface TextSlot {
  get(): string;
  /** Returns whether the text was accepted. */
  set(text: string): boolean;
}

/** Of the text, which has never needed a migration. */
const FORMAT = 1;

const VERSIONED = v.object({ format: v.number() });
const PLACES = v.object({ places: v.array(v.tuple([v.string(), v.number(), v.number()])) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new StorageFault('damaged');
  }
}

function unpack(text: string, lesson: string): PupilFact[] {
  if (text === '') return [];
  const stored = parseJson(text);
  if (v.is(VERSIONED, stored) && stored.format > FORMAT) throw new StorageFault('newer');
  if (!v.is(PLACES, stored)) throw new StorageFault('damaged');
  return stored.places.map(([activity, done, of]) => {
    const id = `${activity}:${done}`;
    return { type: 'activity', id, at: 0, order: 0, profile: GUEST, lesson, activity, done, of };
  });
}

function pack(facts: readonly PupilFact[], lesson: string): string {
  const places = [...placesIn(facts, lesson)].map(([id, { done, of }]) => [id, done, of]);
  return JSON.stringify({ format: FORMAT, places });
}

/** Keeps only one pupil's place in one lesson, so the text does not grow with their answers. */
export const textBackend = (slot: TextSlot, lesson: string): Backend => ({
  read: async () => ({ rows: unpack(slot.get(), lesson), settings: {} }),

  async write(batches) {
    const added = v.parse(
      knownOf(factSchema),
      batches.flatMap(({ put = [] }) => put),
    );
    const all = [...unpack(slot.get(), lesson), ...added];
    if (!slot.set(pack(all, lesson))) throw new StorageFault('blocked');
  },
});
