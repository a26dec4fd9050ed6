// What is said and copied for a whole class or a group, apart from the plan.
import { html, type TemplateResult } from 'lit';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  chalkboardPractice,
  classworkTemplate,
  exitTicket,
  exitTicketTemplate,
  tableGameFor,
  tableGameTemplate,
  warmUp,
} from '../../classwork/index.ts';
import { investigationLink } from '../../explore/index.ts';
import type { GroupWork } from '../../term/index.ts';
import type { PeriodLesson } from '../model/lesson.ts';
import { whatIsDone, whoDoes } from './wording.ts';

export const heading = (eyebrow: string, title: string): TemplateResult =>
  html`<p class="eyebrow">${eyebrow}</p>
    <h2>${title}</h2>`;

export const warmUpPart = ({ seed, earlier }: PeriodLesson): TemplateResult =>
  html`${heading(t('teach-everyone'), t('plan-part-warm-up'))}
  ${classworkTemplate(warmUp({ seed, earlier }, kindsOnPage), t, 'phone')}`;

/** On a day for a game it comes first, and the questions are for tables that finish. */
export function workPart(work: GroupWork, lesson: PeriodLesson): TemplateResult {
  const questions = chalkboardPractice({ ...work, seed: lesson.seed }, kindsOnPage);
  const isGame = work.does === 'game';
  const practice = html`<h3>${t(isGame ? 'teach-then-chalk' : 'teach-chalk')}</h3>
    ${classworkTemplate(questions, t, 'phone')}`;
  const game = html`<h3>${t(isGame ? 'teach-play' : 'teach-then-play')}</h3>
    ${tableGameTemplate(tableGameFor(work.skill, work.level), t, 'phone')}`;
  const job = html`<p class="note">
    ${t(work.group === lesson.own.group ? 'teach-your-job' : 'teach-helpers-job')}
  </p>`;
  const investigation = investigationLink(work.group, lesson.week ?? 1, t);
  return html`<div class="group-work">
    ${heading(whoDoes(work, lesson), whatIsDone(work))}
    ${isGame ? [game, job, practice] : [practice, job, game]}
    ${investigation && html`<p class="note">${investigation}</p>`}
  </div>`;
}

export function ticketPart(lesson: PeriodLesson): TemplateResult {
  const { own, seed } = lesson;
  return html`${heading(whoDoes(own, lesson), t('teach-ticket'))}
    <p class="muted">${t('teach-ticket-skill', { skill: t(`skill-${own.skill}`) })}</p>
    ${exitTicketTemplate(exitTicket({ ...own, seed }, kindsOnPage), t, 'phone')}`;
}

/** Who does what today. */
export const groupList = (lesson: PeriodLesson): TemplateResult =>
  html`<ul class="teach-groups">
    ${lesson.work.map((work) => {
      const isOwn = work.group === lesson.own.group;
      return html`<li ?data-own=${isOwn}>
        <small>${whoDoes(work, lesson)}${isOwn ? html` <b>${t('term-with-you')}</b>` : ''}</small>
        ${whatIsDone(work)}
      </li>`;
    })}
  </ul>`;
