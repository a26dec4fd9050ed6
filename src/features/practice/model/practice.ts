import { type Exercise, pose, type SkillKind } from '../../../exercises/model/kind.ts';
import type { Round } from '../../../exercises/model/round.ts';
import { type Level, type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import { answersIn, isMastered, levelOf } from '../../../pupil/model/mastery.ts';
import { type Standing, standingAt, type Stop } from '../../../pupil/model/path.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Random, shuffle } from '../../../shared/random.ts';

const ROUND_LENGTH = 8;

/** Takes the items in turn, again and again. */
function cycle<T>(items: readonly T[]): () => T {
  let taken = 0;
  return () => itemAt(items, taken++ % items.length);
}

/** The skills that a pupil has met, longest unseen first; at least two, since a mix needs them. */
function skillsMet(work: readonly PupilFact[], course: readonly Stop[]): Stop[] {
  const lastSeen = ({ skill }: Stop): number => answersIn(work, skill).pop()?.order ?? -1;
  const met = course.filter((stop) => standingAt(work, stop) !== 'new' || lastSeen(stop) >= 0);
  return [...new Set([...met, ...course])]
    .slice(0, Math.max(2, met.length))
    .sort((a, b) => lastSeen(a) - lastSeen(b));
}

/**
 * The skill of each question in a mixed round. Up to two skills that are not yet mastered come
 * often enough to be mastered in it, and older ones fill the gaps. No two neighbours are alike.
 */
export function planMix(work: readonly PupilFact[], course: readonly Stop[]): Skill[] {
  const met = skillsMet(work, course);
  const standing = (...wanted: Standing[]): Skill[] =>
    met.filter((stop) => wanted.includes(standingAt(work, stop))).map(({ skill }) => skill);

  const inHand = [...standing('done'), ...standing('started', 'new')].slice(0, 2);
  const older = met.map(({ skill }) => skill).filter((skill) => !inHand.includes(skill));
  const turns = inHand.map((skill) => () => skill);
  const nextTurn = cycle(older.length > 0 ? [...turns, cycle(older)] : turns);
  return range(1, ROUND_LENGTH).map(() => nextTurn()());
}

export const planSkill = (skill: Skill): Skill[] => range(1, ROUND_LENGTH).map(() => skill);

interface Table {
  readonly kinds: readonly SkillKind[];
  /** Asked before each question, so that the level follows the answers within a round. */
  readonly work: () => readonly PupilFact[];
  readonly random: Random;
}

/** One question for each skill in the plan, with each skill's kinds taking turns. */
export function practiceRound(plan: readonly Skill[], { kinds, work, random }: Table): Round {
  const shuffled = shuffle(random, kinds);
  const dealt: Exercise[] = [];

  function ask(index: number): Exercise {
    const skill = itemAt(plan, index);
    const own = shuffled.filter((kind) => kind.skill === skill);
    const turn = plan.slice(0, index).filter((earlier) => earlier === skill).length;
    dealt.push(pose(itemAt(own, turn % own.length), levelOf(work(), skill), random, ...dealt));
    return itemAt(dealt, -1);
  }

  let current = 0;
  return {
    length: plan.length,
    deal: (results) => ask((current = results.length)),
    again: () => ask(current),
  };
}

/** What a round has changed in one skill. */
export interface Gain {
  readonly skill: Skill;
  readonly won: 'star' | 'level';
  readonly level: Level;
}

/** Only good news: a level that has fallen is not announced. */
export const gainsBetween = (before: readonly PupilFact[], after: readonly PupilFact[]): Gain[] =>
  SKILLS.flatMap((skill): Gain[] => {
    const level = levelOf(after, skill);
    if (isMastered(after, skill) && !isMastered(before, skill)) {
      return [{ skill, won: 'star', level }];
    }
    return level > levelOf(before, skill) ? [{ skill, won: 'level', level }] : [];
  });
