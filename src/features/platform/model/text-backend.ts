import * as v from 'valibot';
import { factSchema, GUEST, type PupilFact, type Share } from '../../../pupil/model/facts.ts';
import { placesIn, shareOfLesson } from '../../../pupil/model/places.ts';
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
  set(text: string, places: Places, isFinished: boolean): boolean;
}

/** Of the text, which has never needed a migration. */
const FORMAT = 1;

const VERSIONED = v.object({ format: v.number() });
const PLACES = v.object({
  places: v.array(v.tuple([v.string(), v.number(), v.number()])),
  /** Passing the closing check finishes a lesson whose places are not all complete. */
  finished: v.optional(v.boolean()),
});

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
  const stamp = { at: 0, order: 0, profile: GUEST, lesson };
  const places = stored.places.map(([activity, done, of]): PupilFact => ({
    ...stamp,
    type: 'activity',
    id: `${activity}:${done}`,
    activity,
    done,
    of,
  }));
  const whole: PupilFact = { ...stamp, type: 'lesson', id: 'finished', done: 1, of: 1 };
  return stored.finished ? [...places, whole] : places;
}

const pack = (places: Places, isFinished: boolean): string =>
  JSON.stringify({
    format: FORMAT,
    places: [...places].map(([id, { done, of }]) => [id, done, of]),
    finished: isFinished || undefined,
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
      const work = v.parse(knownOf(factSchema), [...rows().values()]);
      const [places, isFinished] = [placesIn(work, lesson), shareOfLesson(work, lesson) >= 1];
      if (!slot.set(pack(places, isFinished), places, isFinished))
        throw new StorageFault('blocked');
    },
  };
}
