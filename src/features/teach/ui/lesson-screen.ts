import { html, type TemplateResult } from 'lit';
import { itemAt } from '../../../shared/lists.ts';
import { control } from '../../../shared/ui/controls.ts';
import { t } from '../../../shared/ui/words.ts';
import { othersIn, type PeriodLesson } from '../model/lesson.ts';
import type { Aside, TeachingPlace } from '../model/place.ts';
import { AT_HAND, stepsOf, type TeachingStep } from '../model/steps.ts';
import { groupList, heading, ticketPart, warmUpPart, workPart } from './classwork-parts.ts';
import type { Screen } from './frame.ts';
import { outlineOf, partsOf } from './plan-parts.ts';
import { whoDoes } from './wording.ts';

/** A lesson as it is being led, and what the teacher can do in it. */
export interface Leading {
  readonly lesson: PeriodLesson;
  /** Of the lesson's skill. It is fetched only on a day of teaching. */
  readonly plan: { readonly id: string; readonly title: string };
  /** The class and the day, or the unit of a plan that is opened by itself. */
  readonly eyebrow: string;
  readonly place: TeachingPlace;
  readonly toStep: (step: string) => void;
  readonly openAside: (aside: Aside) => void;
  readonly closeAside: () => void;
  readonly finish: () => void;
  /** Small buttons at the foot of the first step and of the last. */
  readonly extras?: { readonly opening: unknown; readonly ticket: unknown };
}

function openingPart({ lesson, plan, eyebrow }: Leading): TemplateResult {
  const outline = lesson.own.does === 'teach' && outlineOf(plan.id, lesson.pupils);
  if (lesson.work.length === 0) return html`${heading(eyebrow, plan.title)} ${outline}`;
  return html`${heading(eyebrow, t('teach-who-does-what'))} ${groupList(lesson)}
  ${outline ? [html`<h2>${plan.title}</h2>`, outline] : ''}`;
}

function bodyOf(step: TeachingStep, leading: Leading): unknown {
  const { lesson, plan } = leading;
  switch (step.is) {
    case 'opening':
      return openingPart(leading);
    case 'warm-up':
      return warmUpPart(lesson);
    case 'work':
      return workPart(step.work, lesson);
    case 'plan': {
      const eyebrow = lesson.own.group ? whoDoes(lesson.own, lesson) : plan.title;
      return html`<p class="eyebrow">${eyebrow}</p>
        ${partsOf(plan.id, step)}`;
    }
    case 'ticket':
      return ticketPart(lesson);
  }
}

/** Only the teacher reads a plan, so one tap uncovers all of it. Questions may be held up to the class. */
const answersIn = (part: Element): string | undefined =>
  part.querySelector('[data-answer]') ? 'plan' : undefined;

function answersOf(step: TeachingStep, { plan }: Leading): string | undefined {
  if (step.is === 'plan') return answersIn(partsOf(plan.id, step));
  return step.is === 'opening' ? undefined : step.name;
}

function atHandOf(step: TeachingStep, { place, openAside, extras }: Leading): unknown {
  if (step.is === 'opening' || step.is === 'ticket') return extras?.[step.is];
  if (step.name !== 'play') return undefined;
  return html`<div class="teach-at-hand">
    ${AT_HAND.map(
      (name) =>
        html`<button
          type="button"
          class="button"
          data-do=${name}
          aria-pressed=${place.aside === name}
          @click=${() => openAside(name)}
        >
          ${t(`teach-${name}`)}
        </button>`,
    )}
  </div>`;
}

interface Content extends Pick<Screen, 'key' | 'body' | 'atHand'> {
  /** Names the answers that are uncovered together with its own, if it has any. */
  readonly answerSet?: string;
}

function asideOver(step: TeachingStep, leading: Leading): Content | undefined {
  const { lesson, plan, place } = leading;
  const others = othersIn(lesson);
  if (place.aside === 'others' && others.length > 0) {
    return {
      key: 'others',
      body: others.map((work) => workPart(work, lesson)),
      answerSet: 'others',
    };
  }
  const key = AT_HAND.find((name) => name === place.aside);
  if (!key || step.name !== 'play') return undefined;
  const body = partsOf(plan.id, { parts: [key] });
  return { key, body, atHand: atHandOf(step, leading), answerSet: answersIn(body) };
}

export function lessonScreen(leading: Leading): Screen & Content {
  const { lesson, place, toStep, openAside, closeAside, finish } = leading;
  const steps = stepsOf(lesson);
  const at = Math.max(
    0,
    steps.findIndex(({ name }) => name === place.step),
  );
  const [step, before, after] = [itemAt(steps, at), steps[at - 1], steps[at + 1]];
  const progress = { at, count: steps.length };
  const aside = asideOver(step, leading);
  const others = { name: 'others', label: t('teach-others') };
  const inBar =
    othersIn(lesson).length > 0
      ? control(others, () => (aside?.key === 'others' ? closeAside() : openAside('others')))
      : undefined;
  if (aside) {
    const wayOn = { label: t('teach-close'), act: closeAside };
    return { ...aside, progress, inBar, back: closeAside, wayOn };
  }
  const to = t('teach-step', { number: at + 2, count: steps.length });
  return {
    key: step.name,
    body: bodyOf(step, leading),
    atHand: atHandOf(step, leading),
    answerSet: answersOf(step, leading),
    progress,
    inBar,
    back: before && (() => toStep(before.name)),
    wayOn: after
      ? { label: t('teach-next'), to, act: () => toStep(after.name) }
      : { label: t('teach-mark'), act: finish, leaves: true },
  };
}
