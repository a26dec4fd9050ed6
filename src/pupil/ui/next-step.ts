import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../shared/messages/phrase.ts';
import type { NextStep, Stop } from '../model/path.ts';

/** What a page must know to link to any step. */
export interface Signposts {
  /** The way from the page to its language's folder. */
  readonly base: string;
  readonly course: readonly (Stop & { readonly title: string })[];
}

function destination(step: NextStep, { course }: Signposts, t: Translate): [string, string] {
  if (step.to === 'mix') return ['practice.html?skill=mix', t('next-step-mixed-round')];
  if (step.to === 'practise') {
    return [`practice.html?skill=${step.skill}`, t(`skill-${step.skill}`)];
  }
  const title = course.find(({ lesson }) => lesson === step.lesson)?.title ?? '';
  return [`lessons/${step.lesson}.html`, title];
}

export function nextStepTemplate(step: NextStep, signs: Signposts, t: Translate): TemplateResult {
  const [path, name] = destination(step, signs, t);
  return html`<a class="next-step" data-to=${step.to} href=${signs.base + path}>
    <span>${t(`next-step-${step.to}`)} <b>${name}</b></span>
  </a>`;
}
