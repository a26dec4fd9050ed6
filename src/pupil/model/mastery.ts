import { type Level, LEVELS, type Skill } from '../../exercises/model/skills.ts';
import { groupedBy } from '../../shared/lists.ts';
import { remembered } from '../../shared/remembered.ts';
import type { FactOf, PupilFact } from './facts.ts';
import { isGuided, questionsIn } from './questions.ts';

const RIGHT_TO_RISE = 3;
const MISSES_TO_FALL = 2;
const RIGHT_TO_MASTER = 3;
export const MASTERY_LEVEL: Level = 2;

type Answer = FactOf<'attempt'>;

/** A page asks about every skill of the same work, several times over. */
const bySkill = remembered((work: readonly PupilFact[]) =>
  groupedBy(
    questionsIn(work).filter((answer) => !isGuided(answer)),
    ({ skill }) => skill,
  ),
);

export const answersIn = (work: readonly PupilFact[], skill: Skill): readonly Answer[] =>
  bySkill(work).get(skill) ?? [];

/** A level, and the run at it: right answers in a row count up from zero, and misses down. */
export interface Rung {
  readonly level: Level;
  readonly run: number;
}

export const FIRST_RUNG: Rung = { level: 1, run: 0 };

/** Ease below the level and trouble above it do not move it. */
export function climb(rung: Rung, answer: Pick<Answer, 'result' | 'level'>): Rung {
  const { level } = rung;
  const alone = answer.result === 'alone';
  if (alone ? answer.level < level : answer.level > level) return rung;
  const run = alone ? Math.max(rung.run, 0) + 1 : Math.min(rung.run, 0) - 1;
  if (run < RIGHT_TO_RISE && run > -MISSES_TO_FALL) return { level, run };
  return { level: LEVELS[LEVELS.indexOf(level) + Math.sign(run)] ?? level, run: 0 };
}

export const rungOf = (work: readonly PupilFact[], skill: Skill): Rung =>
  answersIn(work, skill).reduce(climb, FIRST_RUNG);

/** The level at which to ask next. */
export const levelOf = (work: readonly PupilFact[], skill: Skill): Level =>
  rungOf(work, skill).level;

/**
 * Three unaided right answers in a row in mixed rounds, the last of them at level 2 or 3.
 * In a round of one skill the pupil is told which method to use; in a mix they must choose it.
 * A later slip lowers the level but never takes mastery away.
 */
export function isMastered(work: readonly PupilFact[], skill: Skill): boolean {
  let run = 0;
  for (const { source, result, level } of answersIn(work, skill)) {
    if (source !== 'mix') continue;
    run = result === 'alone' ? run + 1 : 0;
    if (run >= RIGHT_TO_MASTER && level >= MASTERY_LEVEL) return true;
  }
  return false;
}
