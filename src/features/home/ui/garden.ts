import { html, type TemplateResult } from 'lit';
import type { Skill } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { dueSkills } from '../../../pupil/model/due.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Growth, growthOf } from '../model/garden.ts';

const plantTemplate = (skill: Skill, growth: Growth, t: Translate): TemplateResult =>
  html`<li data-growth=${growth}>
    <svg aria-hidden="true"><use href="#plant-${growth}" /></svg>
    <span class="visually-hidden">${t(`skill-${skill}`)}, ${t(`home-plant-${growth}`)}</span>
  </li>`;

/** The way to today's round. */
function todayTemplate(work: readonly PupilFact[], now: number, t: Translate): TemplateResult {
  const isPlanted = COURSE.some((skill) => growthOf(work, skill) !== 'seed');
  const today = isPlanted && dueSkills(work, COURSE, now).length === 0 ? 'done' : 'due';
  return html`<a class="today" href="practice.html?skill=today" data-today=${today}>
    <svg aria-hidden="true"><use href="#plant-watering" /></svg>
    <span><b>${t('next-step-today')}</b> ${t(`home-today-${today}`)}</span>
  </a>`;
}

/** A row of plants for each unit, numbered as their lessons are. */
export const gardenTemplate = (
  work: readonly PupilFact[],
  now: number,
  t: Translate,
): TemplateResult =>
  html`<ol>
      ${COURSE.map((skill) => plantTemplate(skill, growthOf(work, skill), t))}
    </ol>
    ${todayTemplate(work, now, t)}`;
