import { html, type TemplateResult } from 'lit';
import { type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { dueSkills } from '../../../pupil/model/due.ts';
import type { PupilFact } from '../../../pupil/model/facts.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Growth, growthOf } from '../model/garden.ts';

const plantTemplate = (skill: Skill, growth: Growth, t: Translate): TemplateResult =>
  html`<li>
    <a href="practice.html?skill=${skill}" data-growth=${growth}>
      <svg aria-hidden="true"><use href="#plant-${growth}" /></svg>
      <span>${t(`skill-${skill}`)}</span>
      <span class="visually-hidden">${t(`home-plant-${growth}`)}</span>
    </a>
  </li>`;

/** A plant for each skill, and the way to today's round. */
export function gardenTemplate(
  work: readonly PupilFact[],
  now: number,
  t: Translate,
): TemplateResult {
  const isPlanted = SKILLS.some((skill) => growthOf(work, skill) !== 'seed');
  const today = isPlanted && dueSkills(work, SKILLS, now).length === 0 ? 'done' : 'due';
  return html`<a class="today" href="practice.html?skill=today" data-today=${today}>
      <svg aria-hidden="true"><use href="#plant-watering" /></svg>
      <span><b>${t('next-step-today')}</b> ${t(`home-today-${today}`)}</span>
    </a>
    <ul>
      ${SKILLS.map((skill) => plantTemplate(skill, growthOf(work, skill), t))}
    </ul>`;
}
