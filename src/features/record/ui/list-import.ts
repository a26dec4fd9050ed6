import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { toggled } from '../../../shared/lists.ts';
import { tickBox, valueOf } from '../../../shared/ui/fields.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { encodingsFor } from '../model/class-list/encoding.ts';
import { type ClassListFault, MOST_PUPILS } from '../model/class-list/faults.ts';
import type { ListedPupil } from '../model/class-list/listed-pupils.ts';
import { faultInSize } from '../model/class-list/open-file.ts';
import {
  type ListChoices,
  type ListPreview,
  previewClassList,
} from '../model/class-list/preview.ts';
import { enrol, type EnrolChoices } from '../model/enrol.ts';
import type { Row } from '../model/table.ts';
import { fitClassName, LONGEST } from '../model/text.ts';
import { limited } from './fields.ts';
import { bytesOf, fileButton } from './file-button.ts';
import { listChanges } from './list-changes.ts';
import { doubtList, listChoices } from './list-preview.ts';

export interface Enrolling {
  readonly className: string;
  readonly pupils: readonly ListedPupil[];
  readonly choices: EnrolChoices;
}

/** Takes pasted names or a file, previews them, and only then emits `oware-enrol`. */
@customElement('oware-list-import')
export class ListImport extends FocusKeeper {
  /** The class that the list adds to, with its removed pupils. Without it, the list starts one. */
  @property({ attribute: false }) rows?: readonly Row[];

  @state() private preview?: ListPreview;
  @state() private fault = '';
  /** The lines whose tick the teacher has changed. */
  @state() private overruled: number[] = [];
  @state() private enrolChoices: EnrolChoices = {};
  private typedName = '';
  private pasted = '';
  private bytes: Uint8Array = new Uint8Array();
  private choices: ListChoices = {};
  private startsOpen = false;

  protected override render(): TemplateResult {
    return html`<div class="record-form">
      ${this.rows ? nothing : this.classNameField()}
      ${this.preview ? this.previewTemplate(this.preview) : this.sourceTemplate()}
      <p class="note slip" role="alert" ?hidden=${!this.fault}>${this.fault}</p>
    </div>`;
  }

  private classNameField(): TemplateResult {
    return limited(
      html`<label class="field">
        ${t('record-class-name')}
        <input
          maxlength=${LONGEST.className}
          autocomplete="off"
          placeholder=${t('record-default-class')}
          @input=${(event: Event) => (this.typedName = valueOf(event))}
        />
      </label>`,
    );
  }

  private sourceTemplate(): TemplateResult {
    return html`<label class="field">
        ${t('list-paste')}
        <textarea
          rows="4"
          spellcheck="false"
          autocapitalize="words"
          .value=${this.pasted}
          @input=${(event: Event) => (this.pasted = valueOf(event))}
        ></textarea>
      </label>
      <div class="cluster">
        <button class="button primary" data-focus-fallback @click=${this.openPasted}>
          ${t('list-check')}
        </button>
        ${fileButton(t('list-open'), (file) => void this.open(file))}
      </div>
      <p class="muted">${t('list-kinds')}</p>`;
  }

  private previewTemplate(preview: ListPreview): TemplateResult {
    const isTaken = ({ leftOut }: ListedPupil, line: number): boolean =>
      leftOut === this.overruled.includes(line);
    const taken = preview.pupils.filter(isTaken);
    const enrolment = enrol(taken, this.rows ?? [], String, this.enrolChoices);
    const { added, facts } = enrolment;
    const marks = facts.filter(({ type }) => type === 'mark').length;
    const line = (pupil: ListedPupil, index: number): TemplateResult =>
      tickBox(pupil.name, isTaken(pupil, index), () => {
        this.overruled = toggled(this.overruled, index);
      });
    return html`<h3 tabindex="-1" data-focus-fallback>
        ${t('list-found', { count: taken.length })}
      </h3>
      ${doubtList(t, preview.doubts)}
      <details .open=${this.startsOpen}>
        <summary>${t('list-choices')}</summary>
        <div class="record-form">
          ${listChoices(t, preview, encodingsFor(language), (choices) => void this.read(choices))}
        </div>
      </details>
      <div class="ticks listed-names">${preview.pupils.map(line)}</div>
      ${listChanges(enrolment, this.enrolChoices, (choices) => (this.enrolChoices = choices))}
      ${marks > 0 ? html`<p>${t('list-marks', { count: marks })}</p>` : nothing}
      <div class="cluster">
        <button
          class="button primary"
          aria-disabled=${facts.length === 0}
          @click=${() => facts.length > 0 && this.accept(taken, added)}
        >
          ${t('list-add', { count: added })}
        </button>
        <button class="button quiet" @click=${this.cancel}>${t('record-cancel')}</button>
      </div>`;
  }

  private openPasted(): void {
    if (this.pasted.trim()) void this.open(new Blob([this.pasted]));
    else this.fault = t('list-nothing-typed');
  }

  private async open(file: Blob): Promise<void> {
    const tooLarge = faultInSize(file.size);
    if (tooLarge) return this.refuse(tooLarge);
    const bytes = await bytesOf(file);
    if (!bytes) return void (this.fault = t('record-file-unread'));
    this.bytes = bytes;
    this.choices = {};
    await this.read({});
  }

  private async read(more: ListChoices): Promise<void> {
    const choices = { ...this.choices, ...more };
    const read = await previewClassList(this.bytes, language, choices);
    if (!read.ok) return this.refuse(read.error);
    const { pupils, doubts } = read.value;
    const isEmpty = pupils.every(({ leftOut }) => leftOut);
    if (!this.preview) {
      this.startsOpen =
        isEmpty || doubts.some(({ about }) => /encoding|columns|sheets/.test(about));
    }
    this.choices = choices;
    this.preview = read.value;
    this.overruled = [];
    this.enrolChoices = {};
    this.fault = isEmpty ? t('list-fault-no-names') : '';
  }

  private refuse({ reason, number = 0 }: ClassListFault): void {
    this.fault = t(`list-fault-${reason}`, { number });
  }

  private accept(pupils: readonly ListedPupil[], added: number): void {
    if (added + (this.rows ?? []).filter(({ pupil }) => pupil.present).length > MOST_PUPILS) {
      return this.refuse({ reason: 'too-many-pupils', number: MOST_PUPILS });
    }
    const detail = {
      className: fitClassName(this.typedName) || t('record-default-class'),
      pupils,
      choices: this.enrolChoices,
    };
    this.dispatchEvent(new CustomEvent<Enrolling>('oware-enrol', { detail }));
    this.pasted = '';
    this.cancel();
  }

  private cancel(): void {
    this.preview = undefined;
    this.fault = '';
  }
}
