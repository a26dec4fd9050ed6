import {
  type Exercise,
  openersAmong,
  pose,
  type SkillKind,
} from '../../../exercises/model/kind.ts';
import { type Results, type Round, twinOf } from '../../../exercises/model/round.ts';
import type { Level, Skill } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { dueSkills } from '../../../pupil/model/due.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import {
  answersIn,
  climb,
  FIRST_RUNG,
  isMastered,
  levelOf,
  type Rung,
  rungOf,
} from '../../../pupil/model/mastery.ts';
import {
  courseFromPlacing,
  type Headway,
  headwayAt,
  type Stop,
} from '../../../pupil/model/path.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { seededRandom, shuffle } from '../../../shared/random.ts';

const ROUND_LENGTH = 8;
const TODAYS_LENGTH = 6;

/** What an address can ask for. */
export type PracticeChoice = Skill | 'mix' | 'today';

/** Takes the items in turn, again and again. */
function cycle<T>(items: readonly T[]): () => T {
  let taken = 0;
  return () => itemAt(items, taken++ % items.length);
}

/** The skills that a pupil has met, longest unseen first; at least two, since a mix needs them. */
function skillsMet(work: readonly PupilFact[], course: readonly Stop[]): Stop[] {
  const lastSeen = ({ skill }: Stop): number => answersIn(work, skill).at(-1)?.order ?? -1;
  const met = course.filter((stop) => headwayAt(work, stop) !== 'new' || lastSeen(stop) >= 0);
  return [...new Set([...met, ...courseFromPlacing(work, course)])]
    .slice(0, Math.max(2, met.length))
    .sort((a, b) => lastSeen(a) - lastSeen(b));
}

/**
 * The skill of each question in a mixed round. Up to two skills that are not yet mastered come
 * often enough to be mastered in it, and older ones fill the gaps. No two neighbours are alike.
 */
export function planMix(work: readonly PupilFact[], course: readonly Stop[]): Skill[] {
  const met = skillsMet(work, course);
  const having = (...wanted: Headway[]): Skill[] =>
    met.filter((stop) => wanted.includes(headwayAt(work, stop))).map(({ skill }) => skill);

  const inHand = [...having('done'), ...having('started', 'new')].slice(0, 2);
  const older = met.map(({ skill }) => skill).filter((skill) => !inHand.includes(skill));
  const turns = inHand.map((skill) => () => skill);
  const nextTurn = cycle(older.length > 0 ? [...turns, cycle(older)] : turns);
  return range(1, ROUND_LENGTH).map(() => nextTurn()());
}

/** About five minutes of the skills that are due. With none due, it is a short mix. */
export function planToday(
  work: readonly PupilFact[],
  course: readonly Stop[],
  now: number,
): Skill[] {
  const due = dueSkills(work, [...new Set(course.map(({ skill }) => skill))], now);
  const plan = due.length > 0 ? due.slice(0, TODAYS_LENGTH / 2) : planMix(work, course);
  return range(1, TODAYS_LENGTH).map(cycle(plan));
}

export const planSkill = (skill: Skill): Skill[] => range(1, ROUND_LENGTH).map(() => skill);

/** All that a round of practice is dealt from, besides its results. */
export interface PracticeSeed {
  readonly seed: string;
  readonly plan: readonly Skill[];
  /** Where the pupil stood in each skill of the plan as the round began. */
  readonly rungs: Readonly<Partial<Record<Skill, Rung>>>;
}

export const practiceSeed = (
  seed: string,
  plan: readonly Skill[],
  work: readonly PupilFact[],
): PracticeSeed => ({
  seed,
  plan,
  rungs: Object.fromEntries(plan.map((skill) => [skill, rungOf(work, skill)])),
});

/** One question for each skill in the plan. Its kinds take turns, and its level follows the results. */
export function practiceRound(
  { seed, plan, rungs }: PracticeSeed,
  kinds: readonly SkillKind[],
): Round {
  const practised = kinds.filter(({ lessonOnly }) => !lessonOnly);
  const dealt = new Map<string, Exercise>();

  function draw(results: Results): Exercise {
    const skill = itemAt(plan, results.length);
    const earlier = results.map((result, index) => ({ ...deal(results.slice(0, index)), result }));
    const ofSkill = earlier.filter((exercise) => exercise.skill === skill);
    const { level } = ofSkill.reduce(climb, rungs[skill] ?? FIRST_RUNG);
    // Shuffled apart, so that it doesn't matter which other skills the page has fetched.
    const own = shuffle(
      seededRandom(`${seed} ${skill}`),
      practised.filter((kind) => kind.skill === skill),
    );
    const random = seededRandom(`${seed} ${results.length}`);
    const first = own.indexOf(itemAt(openersAmong(own, (rungs[skill] ?? FIRST_RUNG).level), 0));
    return pose(itemAt(own, (first + ofSkill.length) % own.length), level, random, ...earlier);
  }

  function deal(results: Results): Exercise {
    const exercise = dealt.get(results.join()) ?? draw(results);
    dealt.set(results.join(), exercise);
    return exercise;
  }

  return { length: plan.length, deal, again: (previous) => twinOf(previous, kinds, seed) };
}

/** What a round has changed in one skill. */
export interface Gain {
  readonly skill: Skill;
  readonly won: 'star' | 'level';
  readonly level: Level;
}

/** Only good news: a level that has fallen is not announced. */
export const gainsBetween = (before: readonly PupilFact[], after: readonly PupilFact[]): Gain[] =>
  COURSE.flatMap((skill): Gain[] => {
    const level = levelOf(after, skill);
    if (isMastered(after, skill) && !isMastered(before, skill)) {
      return [{ skill, won: 'star', level }];
    }
    return level > levelOf(before, skill) ? [{ skill, won: 'level', level }] : [];
  });
