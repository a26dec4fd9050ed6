import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { type Result, succeed } from '../../../shared/result.ts';
import { valueOf } from '../../../shared/ui/fields.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import {
  addressOf,
  type Assignment,
  codeLength,
  numberedTitle,
  readCode,
  spacedCode,
  withSlips,
} from '../../assignment/index.ts';
import { type HandedIn, mayLackSlips, sameWorkIn } from '../model/hand-ins.ts';
import { handingIn } from '../model/marking.ts';
import type { Row } from '../model/table.ts';
import { answerList, resultKey } from './answers.ts';
import { chooser } from './choosers.ts';
import { type OpenClass, rowOfPupil } from './open-class.ts';

/** Takes in a pupil's code for one assignment, and emits `oware-handed-in`. */
@customElement('oware-hand-in')
export class HandInForm extends LightElement {
  @property({ attribute: false }) openClass!: OpenClass;
  @property({ attribute: false }) assignment!: Assignment;
  /** The class's assignments, so that a code from another can be named. */
  @property({ attribute: false }) others: readonly Assignment[] = [];
  @property({ attribute: false }) scannedCode = '';
  @property({ attribute: false }) scannedSlips = '';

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
    const read = this.read();
    const isWhole = this.code.replace(/[\s-]/g, '').length >= codeLength(this.assignment.questions);
    const refusal = !read.ok && (isWhole || this.scannedCode) && this.refusal(read.error);
    const reply = this.reply ?? (refusal ? { text: refusal, tone: 'slip' } : undefined);
    const said = reply ? html`<p class="note ${reply.tone}">${reply.text}</p>` : nothing;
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
      ${read.ok && mayLackSlips(read.value) ? html`<p class="note">${t('work-typed')}</p>` : nothing}
      <div role="status">${said}</div>
      ${this.pupilChooser()}
      <button class="button primary">${t('work-save')}</button>
    </form>`;
  }

  /** Those still to hand in come first, so the list shortens as the teacher goes. */
  private pupilChooser(): TemplateResult {
    const address = addressOf(this.assignment);
    const isIn = ({ pupil }: Row): boolean =>
      pupil.handIns.some(({ assignment }) => assignment === address);
    const option = (row: Row): [string, string, 'name'] => {
      const name = `${row.number}. ${row.pupil.name}`;
      return [row.pupil.id, isIn(row) ? t('work-pupil-in', { name }) : name, 'name'];
    };
    const rows = [...this.openClass.table].sort((a, b) => Number(isIn(a)) - Number(isIn(b)));
    const options = [['', t('work-pick-pupil')] as const, ...rows.map(option)];
    return chooser(t('work-whose'), options, this.pupil, (pupil) => (this.pupil = pupil));
  }

  /** A scan's slips belong to the scanned code, and not to one typed over it. */
  private read(): Result<HandedIn, Phrase> {
    const read = readCode(this.assignment, this.code);
    if (!read.ok) return read;
    const assignment = addressOf(this.assignment);
    const isScan = this.code === spacedCode(this.scannedCode);
    const answers = isScan && withSlips(read.value, this.scannedSlips);
    return succeed(
      answers ? { assignment, answers, scanned: true } : { assignment, answers: read.value },
    );
  }

  private type(code: string): void {
    this.code = code;
    this.reply = undefined;
  }

  private refusal(reason: Phrase): string {
    const other = this.others.find((other) => readCode(other, this.code).ok);
    return other ? t('code-of-other', { title: numberedTitle(t, other) }) : t(reason);
  }

  private submit(event: Event): void {
    event.preventDefault();
    // A second press must not replace "Saved" with a complaint about the empty field.
    if (this.reply?.tone === 'good') return;
    const read = this.read();
    const row = rowOfPupil(this.openClass, this.pupil);
    if (!read.ok) this.reply = { text: this.refusal(read.error), tone: 'slip' };
    else if (row) this.save(row, read.value);
    else this.reply = { text: t('work-no-pupil'), tone: 'slip' };
    this.querySelector<HTMLElement>(read.ok && !row ? 'select' : 'input')?.focus();
  }

  private save(row: Row, work: HandedIn): void {
    const { assignment } = work;
    const facts = handingIn(row, work);
    const repeat = facts.length > 0 ? 'work-more-slips' : 'work-repeat';
    const text = t(sameWorkIn(row.pupil.handIns, work) ? repeat : 'work-saved', {
      name: row.label,
    });
    if (!this.openClass.schoolClass.assignments.has(assignment)) {
      facts.push({ type: 'assignment', assignment, present: true });
    }
    this.openClass.add(facts);
    this.code = this.pupil = '';
    this.reply = { text, tone: 'good' };
    this.dispatchEvent(new Event('oware-handed-in'));
  }
}
