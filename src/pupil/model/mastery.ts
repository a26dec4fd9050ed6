import { type Level, LEVELS, type Skill } from '../../exercises/model/skills.ts';
import { type FactOf, ofType, type PupilFact } from './facts.ts';

const RIGHT_TO_RISE = 3;
const MISSES_TO_FALL = 2;
const RIGHT_TO_MASTER = 3;
export const MASTERY_LEVEL: Level = 2;

type Answer = FactOf<'attempt'>;

/** A guided move shows the way, so it says nothing of what a pupil can do alone. */
export const answersIn = (work: readonly PupilFact[], skill: Skill): Answer[] =>
  ofType(work, 'attempt').filter((fact) => fact.skill === skill && fact.kind !== 'guided-move');

/** Putting a wrong answer right is recorded as `helped`, but is not a second miss. */
const withoutCorrections = (answers: readonly Answer[]): Answer[] =>
  answers.filter(
    ({ result }, index) => result !== 'helped' || answers[index - 1]?.result !== 'wrong',
  );

const step = (level: Level, by: number): Level => LEVELS[LEVELS.indexOf(level) + by] ?? level;

/** The level at which to ask next. Ease below it and trouble above it do not move it. */
export function levelOf(work: readonly PupilFact[], skill: Skill): Level {
  let level: Level = 1;
  // Right answers in a row count up from zero, and misses count down.
  let run = 0;
  for (const answer of withoutCorrections(answersIn(work, skill))) {
    const alone = answer.result === 'alone';
    if (alone ? answer.level < level : answer.level > level) continue;
    run = alone ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
    if (run === RIGHT_TO_RISE || run === -MISSES_TO_FALL) {
      level = step(level, Math.sign(run));
      run = 0;
    }
  }
  return level;
}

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
