import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { type MarkedAnswer } from '../../../exercises/model/marked-answer.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { valueOf } from '../../../shared/ui/fields.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  addressOf,
  type Assignment,
  assignmentTitle,
  codeLength,
  readCode,
  spacedCode,
} from '../../assignment/index.ts';
import { type ClassFact } from '../model/facts.ts';
import { hasHandedIn } from '../model/school-class.ts';
import type { Row } from '../model/table.ts';
import { answerList, resultKey } from './answers.ts';
import { chooser } from './fields.ts';
import { type OpenClass, rowOfPupil } from './open-class.ts';

/** Takes in a pupil's code for one assignment, and emits `oware-handed-in`. */
@customElement('oware-hand-in')
export class HandInForm extends LightElement {
  @property({ attribute: false }) openClass!: OpenClass;
  @property({ attribute: false }) assignment!: Assignment;
  /** The class's assignments, so that a code from another can be named. */
  @property({ attribute: false }) others: readonly Assignment[] = [];
  @property({ attribute: false }) scannedCode = '';

  @state() private code = '';
  @state() private pupil = '';
  @state() private reply?: { text: string; tone: 'good' | 'slip' };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('scannedCode') && this.scannedCode) this.type(spacedCode(this.scannedCode));
  }

  /** After a scan, all that is left to do is to pick the pupil. */
  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('scannedCode') && this.scannedCode) this.querySelector('select')?.focus();
  }

  protected override render(): TemplateResult {
    const read = readCode(this.assignment, this.code);
    const isWhole = this.code.replace(/[\s-]/g, '').length >= codeLength(this.assignment.questions);
    const refusal = !read.ok && (isWhole || this.scannedCode) && this.refusal(read.error);
    const reply = this.reply ?? (refusal ? { text: refusal, tone: 'slip' } : undefined);
    return html`<form class="record-form" @submit=${this.submit}>
      <label class="field">
        ${t('work-code')}
        <input
          class="code-field"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          .value=${live(this.code)}
          @input=${(event: Event) => this.type(valueOf(event))}
        />
      </label>
      ${read.ok ? html`<div>${answerList(t, read.value)} ${resultKey(t)}</div>` : nothing}
      <div role="status">
        ${reply ? html`<p class="note ${reply.tone}">${reply.text}</p>` : nothing}
      </div>
      ${this.pupilChooser()}
      <button class="button primary">${t('work-save')}</button>
    </form>`;
  }

  /** Those still to hand in come first, so the list shortens as the teacher goes. */
  private pupilChooser(): TemplateResult {
    const address = addressOf(this.assignment);
    const isIn = ({ pupil }: Row): boolean =>
      pupil.handIns.some(({ assignment }) => assignment === address);
    const option = (row: Row): [string, string] => {
      const name = `${row.number}. ${row.pupil.name}`;
      return [row.pupil.id, isIn(row) ? t('work-pupil-in', { name }) : name];
    };
    const rows = [...this.openClass.table].sort((a, b) => Number(isIn(a)) - Number(isIn(b)));
    const options = [['', t('work-pick-pupil')] as const, ...rows.map(option)];
    return chooser(t('work-whose'), options, this.pupil, (pupil) => (this.pupil = pupil));
  }

  private type(code: string): void {
    this.code = code;
    this.reply = undefined;
  }

  private refusal(reason: Phrase): string {
    const other = this.others.find((other) => readCode(other, this.code).ok);
    return other ? t('code-of-other', { title: assignmentTitle(t, other) }) : t(reason);
  }

  private submit(event: Event): void {
    event.preventDefault();
    const read = readCode(this.assignment, this.code);
    const row = rowOfPupil(this.openClass, this.pupil);
    if (!read.ok) this.reply = { text: this.refusal(read.error), tone: 'slip' };
    else if (row) this.save(row, read.value);
    else this.reply = { text: t('work-no-pupil'), tone: 'slip' };
    this.querySelector<HTMLElement>(read.ok && !row ? 'select' : 'input')?.focus();
  }

  private save({ pupil }: Row, answers: MarkedAnswer[]): void {
    const assignment = addressOf(this.assignment);
    const isRepeat = hasHandedIn(pupil, { assignment, answers });
    const facts: ClassFact[] = [{ type: 'hand-in', pupil: pupil.id, assignment, answers }];
    if (!this.openClass.schoolClass.assignments.has(assignment)) {
      facts.push({ type: 'assignment', assignment, present: true });
    }
    if (!isRepeat) this.openClass.add(facts);
    this.code = this.pupil = '';
    const text = t(isRepeat ? 'work-repeat' : 'work-saved', { name: pupil.name });
    this.reply = { text, tone: 'good' };
    this.dispatchEvent(new Event('oware-handed-in'));
  }
}
