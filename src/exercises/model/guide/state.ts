import * as v from 'valibot';
import { SIDES } from '../../../rules/board.ts';
import { count } from '../../../shared/log/count.ts';
import { type Mode, MODES } from '../showing.ts';

export const guideStateSchema = v.object({
  /** How many times the move has been started again. */
  go: count,
  mode: v.picklist(MODES),
  cursor: count,
  guess: v.optional(v.union([count, v.picklist(SIDES)])),
  helped: v.boolean(),
  /** Whether any go was finished. */
  isDone: v.boolean(),
});

/** All that has been done in a guided move. */
export type GuideState = Readonly<v.InferOutput<typeof guideStateSchema>>;

export const guideBegun = (mode: Mode, isDone = false, go = 0): GuideState => ({
  go,
  mode,
  cursor: 0,
  helped: false,
  isDone,
});

export const joinGuides = (earlier: GuideState, later: GuideState): GuideState => ({
  ...(earlier.go > later.go ? earlier : later),
  ...(earlier.go === later.go && { helped: earlier.helped || later.helped }),
  isDone: earlier.isDone || later.isDone,
});
