import * as v from 'valibot';
import { factSchema, GUEST, type PupilFact, type Share } from '../../../pupil/model/facts.ts';
import { placesIn } from '../../../pupil/model/places.ts';
import {
  type Backend,
  type Settings,
  StorageFault,
  type StoredRow,
} from '../../../shared/log/backend.ts';
import { knownOf } from '../../../shared/log/unknown.ts';

/** By the activity's id. */
export type Places = ReadonlyMap<string, Share>;

/** One short text that someone else keeps for us, such as a learning platform's suspend data. */
export interface TextSlot {
  get(): string;
  /** Returns whether the text was accepted. */
  set(text: string, places: Places): boolean;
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

const pack = (places: Places): string =>
  JSON.stringify({
    format: FORMAT,
    places: [...places].map(([id, { done, of }]) => [id, done, of]),
  });

/**
 * The text holds only one pupil's place in one lesson, so it does not grow with their answers.
 * The rest is in memory, where reading again finds the question in hand as it was left.
 */
export function textBackend(slot: TextSlot, lesson: string): Backend {
  let held: Map<string, StoredRow> | undefined;
  let settings: Settings = {};
  const rows = (): Map<string, StoredRow> =>
    (held ??= new Map(unpack(slot.get(), lesson).map((row) => [row.id, row])));

  return {
    read: async () => ({ rows: [...rows().values()], settings }),

    async write(batches) {
      for (const batch of batches) {
        for (const id of batch.remove ?? []) rows().delete(id);
        for (const row of batch.put ?? []) rows().set(row.id, row);
        settings = { ...settings, ...batch.settings };
      }
      const places = placesIn(v.parse(knownOf(factSchema), [...rows().values()]), lesson);
      if (!slot.set(pack(places), places)) throw new StorageFault('blocked');
    },
  };
}
