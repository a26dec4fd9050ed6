import type { Level, Skill } from '../../../exercises/model/skills.ts';
import type { Topic } from '../../classwork/index.ts';
import { gapsOf, groupsOf, type SchoolClass, type TeachingGroup } from '../../record/index.ts';
import type { GroupWork, Period } from '../../term/index.ts';
import type { HeldPeriod } from './today.ts';

/** Each skill's lesson. */
export type Course = Record<Skill, { readonly id: string; readonly title: string }>;

/** What the teacher leads in one period. */
export interface PeriodLesson {
  readonly seed: number;
  /** Of the pupils who have the teacher and the exit ticket. With no `group`, the whole class. */
  readonly own: Omit<GroupWork, 'group'> & Partial<GroupWork>;
  /** How many have the teacher, if there is a class. */
  readonly pupils?: number;
  /** Every group's work, lowest first. It is empty when the class is taught together. */
  readonly work: readonly GroupWork[];
  /** What the warm-up comes back to. */
  readonly earlier?: Topic;
  /** Of the term, when there are groups. It chooses their investigations. */
  readonly week?: number;
}

export const lessonForAll = (skill: Skill, level: Level = 1): PeriodLesson => ({
  seed: 1,
  own: { does: 'teach', skill, level },
  work: [],
});

/** The commonest gap in an earlier skill, among the pupils who have the teacher. */
function gapIn(group: TeachingGroup, skill: Skill): Topic | undefined {
  const [gap] = gapsOf(group, skill);
  return gap && { skill: gap.skill, level: 1 };
}

/** With no gap to ask about, everyone can join in what the lowest group did a week ago. */
export function lessonOf(
  period: Exclude<HeldPeriod, { is: 'check' }>,
  calendar: readonly Period[],
  schoolClass?: SchoolClass,
): PeriodLesson {
  const { seed, week, day } = period;
  if (period.is === 'together')
    return { ...lessonForAll(period.skill), seed, pupils: schoolClass?.pupils.length };
  const weekAgo = calendar.find((other) => other.week === week - 1 && other.day === day);
  const { marked, work } = period;
  const group = schoolClass && groupsOf(schoolClass).find(({ start }) => start === marked.group);
  const gap = group && gapIn(group, marked.skill);
  const earlier = gap ?? (weekAgo?.is === 'groups' ? weekAgo.work[0] : undefined);
  return { seed, own: marked, pupils: group?.pupils.length, work, earlier, week };
}

/** Those whose questions it asks. */
export const skillsIn = ({ own, work, earlier = own }: PeriodLesson): Skill[] =>
  [own, ...work, earlier].map(({ skill }) => skill);

export const othersIn = ({ own, work }: PeriodLesson): GroupWork[] =>
  work.filter(({ group }) => group !== own.group);

/** The recording table, open on just these pupils, this skill and this level. */
export const marksFor = ({ own: { skill, group, level } }: PeriodLesson): string =>
  `record.html#view=mark&skill=${skill}${group ? `&group=${group}` : ''}&level=${level}`;
