import './list-grid.ts';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { valueOf } from '../../../shared/ui/fields.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { type ClassListFault, MOST_PUPILS } from '../model/class-list/faults.ts';
import type { ListedPupil } from '../model/class-list/listed-pupils.ts';
import { faultInSize, openFile } from '../model/class-list/open-file.ts';
import { type ListChoices, type ListPreview, previewOf } from '../model/class-list/preview.ts';
import type { Workbook } from '../model/class-list/workbook.ts';
import { enrol, type EnrolChoices } from '../model/enrol.ts';
import type { Row } from '../model/table.ts';
import { fitClassName, LONGEST } from '../model/text.ts';
import { cancelButton, limited } from './fields.ts';
import { bytesOf, fileButton } from './file-button.ts';
import { listChanges } from './list-changes.ts';
import { draftOf } from './list-drafts.ts';
import { doubtList, encodingQuestion, sheetChooser } from './list-preview.ts';
import { loadReader } from './workbook-reader.ts';

export interface Enrolling {
  readonly className: string;
  readonly pupils: readonly ListedPupil[];
  readonly choices: EnrolChoices;
}

interface Opened {
  readonly file: Workbook;
  readonly choices: ListChoices;
  readonly preview: ListPreview;
}

/** Takes pasted names or a file, previews them, and only then emits `oware-enrol`. */
@customElement('oware-list-import')
export class ListImport extends FocusKeeper {
  /** The class that the list adds to, with its removed pupils. Without it, the list starts one. */
  @property({ attribute: false }) rows?: readonly Row[];
  @property({ attribute: false }) classId?: string;

  /** Set for a file in an old encoding, and kept so that the teacher can choose again. */
  @state() private spellings: ClassListFault['spellings'];
  @state() private opened?: Opened;
  @state() private enrolChoices: EnrolChoices = {};
  @state() private fault = '';
  /** The file that is being read. One chosen after it takes its place. */
  @state() private reading?: Blob;
  private source = new Blob();
  private typedName = '';
  private pasted = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.pasted = draftOf('names', this.classId).read();
    this.typedName = draftOf('class-name', this.classId).read();
  }

  protected override render(): TemplateResult {
    return html`<div class="record-form">
      ${this.rows ? nothing : this.classNameField()} ${this.stepTemplate()}
      <p role="status" ?hidden=${!this.reading}>${this.reading ? t('backup-busy') : nothing}</p>
      <p class="note slip" role="alert" ?hidden=${!this.fault}>${this.fault}</p>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    // A refusal stands below the buttons, which on a phone is off the screen.
    if (changed.has('fault') && this.fault && !this.opened) {
      this.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });
    }
    this.classList.toggle('has-columns', (this.opened?.preview.sheet.columns.length ?? 0) > 1);
  }

  private stepTemplate(): TemplateResult {
    if (this.opened) return this.previewTemplate(this.opened);
    if (!this.spellings) return this.sourceTemplate();
    return html`${encodingQuestion(this.spellings, (encoding) => void this.open(this.source, encoding))}
    ${cancelButton(() => this.cancel())}`;
  }

  private classNameField(): TemplateResult {
    return limited(
      html`<label class="field">
        ${t('record-class-name')}
        <input
          maxlength=${LONGEST.className}
          autocomplete="off"
          placeholder=${t('record-default-class')}
          .value=${this.typedName}
          @input=${(event: Event) => this.keepName(valueOf(event))}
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
          @input=${(event: Event) => this.keepPasted(valueOf(event))}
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

  private previewTemplate({ file, choices, preview }: Opened): TemplateResult {
    const { sheet, pupils, doubts } = preview;
    const enrolment = enrol(pupils, this.rows ?? [], String, this.enrolChoices);
    const { added, facts } = enrolment;
    const marks = facts.filter(({ type }) => type === 'mark').length;
    const grid = html`<oware-list-grid
      .preview=${preview}
      .choices=${choices}
      .choose=${(more: ListChoices) => this.show(file, { ...choices, ...more })}
    ></oware-list-grid>`;
    // Whatever a tap can change stands below the grid, so that no row moves under the finger.
    return html`<h3 aria-live="polite" tabindex="-1" data-focus-fallback>
        ${t('list-found', { count: pupils.length })}
      </h3>
      ${sheetChooser(file.sheets, sheet, (sheet) => this.show(file, { sheet }))}
      ${keyed(sheet, grid)} ${doubtList(doubts)}
      ${listChanges(enrolment, this.enrolChoices, (choices) => (this.enrolChoices = choices))}
      ${marks > 0 ? html`<p>${t('list-marks', { count: marks })}</p>` : nothing}
      <div class="cluster">
        <button
          class="button primary"
          aria-disabled=${facts.length === 0}
          @click=${() => facts.length > 0 && this.accept(pupils, added)}
        >
          ${t('list-add', { count: added })}
        </button>
        ${this.spellings ? html`<button class="button quiet" @click=${this.close}>${t('list-change-letters')}</button>` : nothing}
        ${cancelButton(() => this.cancel())}
      </div>`;
  }

  private keepPasted(text: string): void {
    this.pasted = text;
    draftOf('names', this.classId).keep(text);
  }

  private keepName(text: string): void {
    this.typedName = text;
    draftOf('class-name', this.classId).keep(text);
  }

  private openPasted(): void {
    if (this.pasted.trim()) void this.open(new Blob([this.pasted]), 'utf-8');
    else this.fault = t('list-nothing-typed');
  }

  private async open(source: Blob, encoding?: string): Promise<void> {
    const tooLarge = faultInSize(source.size);
    this.reading = tooLarge ? undefined : source;
    if (tooLarge) return this.refuse(tooLarge);
    this.fault = '';
    const bytes = await bytesOf(source);
    const file = bytes && (await openFile(bytes, loadReader, language, encoding));
    if (this.reading !== source) return;
    this.reading = undefined;
    this.source = source;
    this.enrolChoices = {};
    if (!file) this.fault = t('record-file-unread');
    else if (file.ok) this.show(file.value, {});
    else if (file.error.spellings) this.spellings = file.error.spellings;
    else this.refuse(file.error);
  }

  private show(file: Workbook, choices: ListChoices): void {
    const preview = previewOf(file, choices);
    // What the teacher has said of a namesake outlasts a tick elsewhere.
    const chosen = (this.opened?.preview.lines ?? []).flatMap((old) => {
      const id = this.enrolChoices.chosen?.get(old);
      const line =
        id && preview.lines.find(({ row, name }) => row === old.row && name === old.name);
      return line ? [[line, id] as const] : [];
    });
    this.enrolChoices = { ...this.enrolChoices, chosen: new Map(chosen) };
    this.opened = { file, choices, preview };
    this.fault = preview.pupils.length === 0 ? t('list-fault-no-names') : '';
    if (preview.pupils.length > MOST_PUPILS) {
      this.refuse({ reason: 'too-many-pupils', number: MOST_PUPILS });
    }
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
    this.keepPasted('');
    this.keepName('');
    this.cancel();
  }

  private close(): void {
    this.opened = undefined;
    this.reading = undefined;
    this.fault = '';
  }

  private cancel(): void {
    this.close();
    this.spellings = undefined;
  }
}
