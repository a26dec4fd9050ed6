import { type Level, LEVELS, type Skill } from '../../../exercises/model/skills.ts';
import { workOf } from '../../../exercises/model/standing.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { GroupWork } from './period.ts';
import { type Progress, skillAfter, type Study } from './progress.ts';

/** Days of group work for each new skill, on average and at the least. Turns make them uneven. */
const PACE = { usual: 5, fastest: 4 };

/** The days that follow each lesson: one of practice, and one of review. */
const FOLLOW_UP = 2;

/** How many of a group's latest skills come back on a spare day. */
const RECENT = 4;

/** Their level 1 keeps within ten, which a group has left behind two units before. */
const BEGUN_HIGHER: readonly Skill[] = ['tens-and-ones', 'subtracting'];

export interface Today {
  /** Counts the periods held, so that a missed day moves everything on. */
  readonly held: number;
  /** Counts the days of group work. */
  readonly day: number;
  /** The periods between today and the end check. */
  readonly left: number;
  /** The periods in a week. */
  readonly week: number;
  /** The periods until the group that has the teacher today has them again. */
  readonly round: number;
  /** The period before was missed. */
  readonly isMovedOn: boolean;
}

type Task = [GroupWork['does'], Study];

const atLeast = (level: Level, least: number): Level =>
  itemAt(LEVELS, Math.min(Math.max(level, least), LEVELS.length) - 1);

const lacking = ({ studies }: Progress, does: GroupWork['does']): Study[] =>
  studies.filter(({ done }) => !done.includes(does));

/**
 * A skill is begun only while there is time to practise it and to meet it again a week later,
 * even if a day is missed. A group's first needs only the two days, lest it go with no lesson.
 */
function isReady(progress: Progress, today: Today): boolean {
  const { held, day, week, round } = today;
  // The lesson of a missed day has been prepared, so it may use up the day to spare.
  const left = today.left + Number(today.isMovedOn && today.left >= FOLLOW_UP);
  const { readyOn } = progress;
  const [unpractised, unreviewed] = [lacking(progress, 'practice'), lacking(progress, 'review')];
  const isFirst = readyOn === 0 && unreviewed.length === 0;
  const needed = isFirst ? FOLLOW_UP : week + 1;
  if (left < needed || unpractised.length > 0 || unreviewed.length > 1) return false;
  if (day >= readyOn) return true;
  // At its last chance it may be early, or it would end the term on a long stretch of one skill.
  const isLastChance = left - round < needed;
  const hasRoom = day + left + 1 - readyOn >= PACE.fastest;
  return isLastChance && hasRoom && unreviewed.every(({ since }) => held - since <= week + 1);
}

function lesson(progress: Progress, today: Today): Task | undefined {
  if (!isReady(progress, today)) return undefined;
  const { next, studies } = progress;
  // The second time in a term, it is neither as easy as before nor too hard for a pupil who has just joined.
  const isAgain = studies.some(({ skill, since }) => skill === next && since > 0);
  const level = isAgain || BEGUN_HIGHER.includes(next) ? 2 : 1;
  return ['teach', { skill: next, level, since: today.held, done: [] }];
}

/** What every skill is owed: practice at once, and a review after a week or at the last chance. */
function owed(progress: Progress, { held, left, week }: Today): Task | undefined {
  const [unpractised] = lacking(progress, 'practice');
  if (unpractised) return ['practice', unpractised];
  const waiting = lacking(progress, 'review');
  const due = waiting.find(({ since }) => held - since >= week || left < waiting.length);
  return due && ['review', due];
}

/** Problems go best with the teacher, and a game needs none. Then older skills come between. */
function spare({ studies }: Progress, { held, week }: Today, hasTeacher: boolean): Task {
  const latest = itemAt(studies, -1);
  const times = (way: GroupWork['does']): number =>
    latest.done.filter((does) => does === way).length;
  const ways: GroupWork['does'][] = hasTeacher ? ['problems', 'game'] : ['game', 'problems'];
  const [way = 'practice'] = ways.filter((does) => times(does) < times('practice'));
  const [rested] = studies
    .slice(-RECENT, -1)
    .filter(({ since }) => held - since >= week)
    .sort((a, b) => a.since - b.since);
  return way === 'practice' && rested && held % 2 === 0 ? ['review', rested] : [way, latest];
}

/** What a group does today, and how far it has come after that. */
export function groupDay(
  progress: Progress,
  today: Today,
  hasTeacher: boolean,
): { work: GroupWork; after: Progress } {
  const { group, studies, readyOn, turn } = progress;
  const [does, study] =
    (hasTeacher ? lesson(progress, today) : undefined) ??
    owed(progress, today) ??
    spare(progress, today, hasTeacher);

  const { skill } = study;
  const isReview = does === 'review';
  const level = atLeast(workOf(group).level, study.level + Number(isReview));
  const since = isReview ? today.held : study.since;
  const studied = { skill, level, since, done: [...study.done, does] };
  const changes =
    does === 'teach'
      ? {
          next: skillAfter(skill, progress.planned),
          studies: [...studies.filter((other) => other.skill !== skill), studied],
          readyOn: Math.max(readyOn + PACE.usual, today.day + PACE.fastest),
        }
      : { studies: studies.map((other) => (other === study ? studied : other)) };
  return {
    work: { group, does, skill, level },
    after: { ...progress, ...changes, turn: hasTeacher ? today.day : turn },
  };
}
