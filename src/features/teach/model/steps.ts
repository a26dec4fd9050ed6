import type { Part } from '../../plans/index.ts';
import type { GroupWork } from '../../term/index.ts';
import { othersIn, type PeriodLesson } from './lesson.ts';

export interface PlanStep {
  readonly is: 'plan';
  readonly parts: readonly Part[];
  /** A demonstration is too long for one screen. */
  readonly half?: 'first' | 'second';
}

/** One screen of a lesson. Its name stands in the address, and is the same in every language. */
export type TeachingStep = { readonly name: string } & (
  | { readonly is: 'opening' | 'warm-up' | 'ticket' }
  | { readonly is: 'work'; readonly work: GroupWork }
  | PlanStep
);

/** The parts of a plan that are at hand during play, and are no steps of their own. */
export const AT_HAND = ['questions', 'slips', 'easier', 'harder'] as const satisfies Part[];

const named = (is: 'opening' | 'warm-up' | 'ticket'): TeachingStep => ({ name: is, is });

const fromPlan = (name: Part, ...more: Part[]): TeachingStep => ({
  name,
  is: 'plan',
  parts: [name, ...more],
});

const setToWork = (work: GroupWork): TeachingStep => ({
  name: `group-${work.group}`,
  is: 'work',
  work,
});

const TEACHING: readonly TeachingStep[] = [
  { name: 'demonstration', is: 'plan', parts: ['demonstration'], half: 'first' },
  { name: 'demonstration-2', is: 'plan', parts: ['demonstration'], half: 'second' },
  fromPlan('play'),
  fromPlan('closing', 'home'),
];

/** With groups, the warm-up for all stands in for the plan's, and nobody is left waiting after it. */
function middleOf(lesson: PeriodLesson): TeachingStep[] {
  const { own, work } = lesson;
  if (work.length === 0) return [fromPlan('chalkboard'), fromPlan('warm-up'), ...TEACHING];
  const withTeacher =
    own.does === 'teach'
      ? [fromPlan('chalkboard'), ...TEACHING]
      : work.filter(({ group }) => group === own.group).map(setToWork);
  return [named('warm-up'), ...othersIn(lesson).map(setToWork), ...withTeacher];
}

/** The exit ticket stands in for the plan's last question. */
export const stepsOf = (lesson: PeriodLesson): TeachingStep[] => [
  named('opening'),
  ...middleOf(lesson),
  named('ticket'),
];
