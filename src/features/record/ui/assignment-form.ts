import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Level, LEVELS, type Skill } from '../../../exercises/model/skills.ts';
import { SKILLS_OF, type Unit, unitOf } from '../../../exercises/model/units.ts';
import { range, toggled } from '../../../shared/lists.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { type DrawnAssignment, inAskingOrder, MOST_QUESTIONS } from '../../assignment/index.ts';
import { chooser } from './choosers.ts';
import { unitTabs } from './unit-tabs.ts';

export type Order = Omit<DrawnAssignment, 'set' | 'edition'>;

/** Asks for an assignment's skills, level and length, and emits `oware-order`. */
@customElement('oware-assignment-form')
export class AssignmentForm extends LightElement {
  /** Ticked to begin with. */
  @property({ attribute: false }) skill?: Skill;
  /** On view to begin with. */
  @property({ attribute: false }) unit!: Unit;

  @state() private skills: Skill[] = [];
  @state() private level: Level = 1;
  @state() private questions = 8;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('skill') && this.skill) this.skills = [this.skill];
  }

  protected override render(): TemplateResult {
    const skills = inAskingOrder(this.skills);
    const questions = Math.max(this.questions, skills.length);
    const order = { skills, level: this.level, questions };
    const skillBox = (skill: Skill): TemplateResult =>
      tickBox(t(`skill-${skill}`), skills.includes(skill), () => this.toggle(skill));
    const ticked = (unit: Unit): number => skills.filter((skill) => unitOf(skill) === unit).length;
    return html`<div class="record-form">
      <fieldset>
        <legend>${t('work-skills')}</legend>
        ${unitTabs(t, this.unit, (unit) => (this.unit = unit), ticked)}
        <div class="ticks">${SKILLS_OF[this.unit].map(skillBox)}</div>
        <small aria-live="polite">
          ${skills.length < MOST_QUESTIONS ? nothing : t('work-most-skills', { count: MOST_QUESTIONS })}
        </small>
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

  /** Each skill needs a question of its own, so a tick too many is taken off again. */
  private toggle(skill: Skill): void {
    this.skills = toggled(this.skills, skill).slice(0, MOST_QUESTIONS);
  }

  private place(detail: Order): void {
    if (detail.skills.length > 0) this.dispatchEvent(new CustomEvent('oware-order', { detail }));
  }
}
