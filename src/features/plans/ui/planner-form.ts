import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVELS } from '../../../exercises/model/skills.ts';
import { type Unit, unitOf } from '../../../exercises/model/units.ts';
import { toggled } from '../../../shared/lists.ts';
import type { MessageId, Phrase, Translate } from '../../../shared/messages/phrase.ts';
import { tickBox, valueOf } from '../../../shared/ui/fields.ts';
import { unitTabs } from '../../record/index.ts';
import { EQUIPMENT, type PackChoice, type PackLesson, shifted } from '../model/pack-choice.ts';
import { paperChooser } from './paper-chooser.ts';

export interface PlannerForm {
  readonly choice: PackChoice;
  readonly course: readonly PackLesson[];
  readonly chosen: readonly PackLesson[];
  /** The one whose lessons are listed. */
  readonly unit: Unit;
  readonly notices: readonly Phrase[];
  readonly t: Translate;
  /** Gives one setting a new value, written as in the address. */
  set(setting: keyof PackChoice, value: string): void;
  /** The same for a number that is still being typed, which is not yet corrected. */
  draft(setting: 'pupils' | 'minutes', typed: string): void;
  open(unit: Unit): void;
}

const lessonsIn = (unit: Unit, lessons: readonly PackLesson[]): PackLesson[] =>
  lessons.filter(({ skill }) => unitOf(skill) === unit);

const countField = (setting: 'pupils' | 'minutes', form: PlannerForm): TemplateResult =>
  html`<label class="field">
    ${form.t(`planner-${setting}`)}
    <input
      inputmode="numeric"
      .value=${live(String(form.choice[setting]))}
      @input=${(event: Event) => form.draft(setting, valueOf(event))}
      @change=${(event: Event) => form.set(setting, valueOf(event))}
    />
  </label>`;

function tickList<Option extends string | number>(
  setting: 'levels' | 'have',
  options: readonly Option[],
  label: (option: Option) => MessageId,
  { choice, t, set }: PlannerForm,
): TemplateResult {
  const ticked: readonly (string | number)[] = choice[setting];
  return html`<fieldset>
    <legend>${t(`planner-${setting}`)}</legend>
    ${options.map((option) =>
      tickBox(t(label(option)), ticked.includes(option), () =>
        set(setting, toggled(ticked, option).join()),
      ),
    )}
  </fieldset>`;
}

/** One unit's lessons are listed at a time, so that a phone never shows them all. */
function lessonChoice({ choice, course, chosen, unit, t, set, open }: PlannerForm): TemplateResult {
  const box = ({ id, title, skill }: PackLesson): TemplateResult =>
    tickBox(html`${title} <small>${t(`skill-${skill}`)}</small>`, choice.lessons.includes(id), () =>
      set('lessons', toggled(choice.lessons, id).join()),
    );
  const listed = lessonsIn(unit, course);
  const ids = listed.map(({ id }) => id);
  const all = ids.every((id) => choice.lessons.includes(id));
  const others = choice.lessons.filter((id) => !ids.includes(id));
  const changed = all ? others : [...others, ...ids];
  return html`<fieldset>
    <legend>${t('planner-lessons')}</legend>
    ${unitTabs(t, unit, open, (one) => lessonsIn(one, chosen).length)}
    <div class="planner-lessons">${listed.map(box)}</div>
    <button type="button" class="button quiet" @click=${() => set('lessons', changed.join())}>
      ${t(all ? 'planner-no-lessons' : 'planner-all-lessons')}
    </button>
  </fieldset>`;
}

function lessonOrder({ choice, chosen, t, set }: PlannerForm): TemplateResult {
  const mover = (
    { id, title }: PackLesson,
    way: 'earlier' | 'later',
    places: number,
  ): TemplateResult => {
    const order = shifted(choice.lessons, id, places).join();
    return html`<button
      type="button"
      class="button ${way}"
      data-move="${id} ${way}"
      aria-label=${t(`planner-${way}`, { title })}
      aria-disabled=${order === choice.lessons.join() ? 'true' : 'false'}
      @click=${() => set('lessons', order)}
    ></button>`;
  };
  return html`<h3>${t('planner-order')}</h3>
    <ol class="planner-order">
      ${chosen.map(
        (lesson) =>
          html`<li>
            <span>${lesson.title}</span>
            ${mover(lesson, 'earlier', -1)} ${mover(lesson, 'later', 1)}
          </li>`,
      )}
    </ol>`;
}

export function plannerForm(form: PlannerForm): TemplateResult {
  const { choice, notices, chosen, t, set } = form;
  return html`<div class="planner-form no-print">
    <section class="card">
      <h2>${t('planner-class')}</h2>
      <div class="planner-counts">${countField('pupils', form)} ${countField('minutes', form)}</div>
      <div role="alert">
        ${notices.map((notice) => html`<p class="note slip">${t(notice)}</p>`)}
      </div>
      ${tickList('levels', LEVELS, (level) => `planner-levels-${level}`, form)}
      ${tickList('have', EQUIPMENT, (thing) => `planner-have-${thing}`, form)}
      ${paperChooser(t, choice.paper, (paper) => set('paper', paper))}
    </section>
    <section class="card">
      <h2>${t('planner-course')}</h2>
      ${lessonChoice(form)} ${chosen.length > 1 ? lessonOrder(form) : ''}
    </section>
  </div>`;
}
