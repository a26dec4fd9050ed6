import * as v from 'valibot';
import type { Keeping } from '../../../pupil/model/in-progress.ts';
import { count } from '../../../shared/log/count.ts';

const progressSchema = v.object({
  /** How many times it has been finished and started again. */
  go: count,
  /** The ids of each hunt's finds, as they were found. */
  finds: v.record(v.string(), v.array(v.string())),
  /** The hunts whose trays have been sorted. */
  sorted: v.array(v.string()),
  /** The question why has been answered. */
  knowsWhy: v.boolean(),
  /** The reason has been seen to its end. */
  finished: v.boolean(),
});

/** All that one child has done in one investigation. */
export type Findings = Readonly<v.InferOutput<typeof progressSchema>>;

export const unbegun = (go = 0): Findings => ({
  go,
  finds: {},
  sorted: [],
  knowsWhy: false,
  finished: false,
});

export const wasFinished = (findings?: Findings): boolean =>
  findings !== undefined && (findings.finished || findings.go > 0);

const union = (a: readonly string[] = [], b: readonly string[] = []): string[] => [
  ...new Set([...a, ...b]),
];

/** No find of either tab is lost, unless one has started again. */
function join(earlier: Findings, later: Findings): Findings {
  if (earlier.go !== later.go) return earlier.go > later.go ? earlier : later;
  const hunts = Object.keys({ ...earlier.finds, ...later.finds });
  return {
    go: later.go,
    finds: Object.fromEntries(hunts.map((id) => [id, union(earlier.finds[id], later.finds[id])])),
    sorted: union(earlier.sorted, later.sorted),
    knowsWhy: earlier.knowsWhy || later.knowsWhy,
    finished: earlier.finished || later.finished,
  };
}

export const keepingOfFindings = (id: string): Keeping<Findings> => ({
  key: `investigation ${id}`,
  schema: progressSchema,
  join,
});
