import * as v from 'valibot';
import { joinRounds, roundStateSchema } from '../../../exercises/model/round-state.ts';
import { LEVELS, SKILLS } from '../../../exercises/model/skills.ts';
import type { Keeping } from '../../../pupil/model/in-progress.ts';
import type { PracticeChoice, PracticeSeed } from './practice.ts';

const skill = v.picklist(SKILLS);

const keptSchema = v.object({
  seed: v.string(),
  plan: v.pipe(v.array(skill), v.nonEmpty()),
  rungs: v.record(skill, v.object({ level: v.picklist(LEVELS), run: v.number() })),
  /** The order of the pupil's last fact before the round. */
  since: v.number(),
  state: roundStateSchema,
});

/** A round of practice in progress. */
export type KeptRound = PracticeSeed &
  Pick<v.InferOutput<typeof keptSchema>, 'since' | 'state'> &
  Record<string, unknown>;

export const keepingOfPractice = (choice: PracticeChoice): Keeping<KeptRound> => ({
  key: `practice ${choice}`,
  schema: keptSchema,
  join: (earlier, later) =>
    earlier.seed === later.seed
      ? { ...later, state: joinRounds(earlier.state, later.state) }
      : later,
});

export const isFinished = ({ plan, state }: KeptRound): boolean =>
  state.results.length >= plan.length;
