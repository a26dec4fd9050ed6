import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Level, LEVELS, type Skill, SKILLS } from '../../../exercises/model/skills.ts';
import { range, toggled } from '../../../shared/lists.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { type Assignment, MOST_QUESTIONS } from '../../assignment/index.ts';
import { skillLabel } from '../model/table.ts';
import { chooser } from './fields.ts';

export type Order = Omit<Assignment, 'set' | 'edition'>;

/** Asks for an assignment's skills, level and length, and emits `oware-order`. */
@customElement('oware-assignment-form')
export class AssignmentForm extends LightElement {
  /** Ticked to begin with. */
  @property({ attribute: false }) skill?: Skill;

  @state() private skills: Skill[] = [];
  @state() private level: Level = 1;
  @state() private questions = 8;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('skill') && this.skill) this.skills = [this.skill];
  }

  protected override render(): TemplateResult {
    const skills = SKILLS.filter((skill) => this.skills.includes(skill));
    const questions = Math.max(this.questions, skills.length);
    const order = { skills, level: this.level, questions };
    const skillBox = (skill: Skill): TemplateResult =>
      tickBox(skillLabel(t, skill), skills.includes(skill), () => {
        this.skills = toggled(skills, skill);
      });
    return html`<div class="record-form">
      <fieldset>
        <legend>${t('work-skills')}</legend>
        <div class="ticks">${SKILLS.map(skillBox)}</div>
      </fieldset>
      ${chooser(
        t('work-level'),
        LEVELS.map((level) => [level, t(`work-level-${level}`)]),
        this.level,
        (level) => (this.level = level),
      )}
      ${chooser(
        t('work-questions'),
        range(Math.max(1, skills.length), MOST_QUESTIONS).map((count) => [count, String(count)]),
        questions,
        (count) => (this.questions = count),
      )}
      ${skills.length === 0 ? html`<p class="note slip">${t('work-no-skill')}</p>` : nothing}
      <button
        class="button primary"
        aria-disabled=${skills.length === 0}
        @click=${() => this.place(order)}
      >
        ${t('work-make')}
      </button>
    </div>`;
  }

  private place(detail: Order): void {
    if (detail.skills.length > 0) this.dispatchEvent(new CustomEvent('oware-order', { detail }));
  }
}
