import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { itemAt } from '../../../../shared/lists.ts';
import { LightElement } from '../../../../shared/ui/light-element.ts';
import { t } from '../../../../shared/ui/words.ts';
import { slipAsText } from '../../model/reports/family-slip.ts';
import type { Row } from '../../model/table.ts';
import { chooser } from '../choosers.ts';
import { type OpenClass, rowOfPupil } from '../open-class.ts';
import { hashFor, slipHash } from '../route.ts';
import { familySlip, slipFor, SLIPS_TO_A_PAGE, slipSheets } from './family-slips.ts';
import { headReport } from './head-report.ts';

/** Closing the phone's list of apps counts as a failure. */
function send(text: string): void {
  if (navigator.share) navigator.share({ text }).catch(() => undefined);
}

declare global {
  interface HTMLElementTagNameMap {
    'oware-reports': Reports;
  }
}

/** The head teacher's page, or one family's slip at a time. */
@customElement('oware-reports')
export class Reports extends LightElement {
  @property({ attribute: false }) openClass!: OpenClass;
  /** The id of the pupil whose slip is on view. It is in the address, to outlast a visit to another app. */
  @property({ attribute: false }) pupil?: string;

  @state() private isCopied?: boolean;
  @query('.family-slip') private slip!: HTMLElement;

  /** What the browser's own command prints. */
  get sheet(): TemplateResult | undefined {
    const { openClass } = this;
    return this.pupil ? slipSheets(openClass, openClass.table) : headReport(openClass);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('pupil') || changed.has('openClass')) this.isCopied = undefined;
  }

  protected override render(): TemplateResult {
    const { openClass, pupil } = this;
    const row = rowOfPupil(openClass, pupil) ?? itemAt(openClass.table, 0);
    return html`<nav class="report-tabs" aria-label=${t('record-view-reports')}>
        <a href=${hashFor('reports')} aria-current=${pupil ? nothing : 'page'}>${t('head-tab')}</a>
        <a href=${slipHash(row.pupil.id)} aria-current=${pupil ? 'page' : nothing}>
          ${t('family-tab')}
        </a>
      </nav>
      ${pupil ? this.forFamilies(row) : this.forHead()}`;
  }

  private forHead(): TemplateResult {
    const report = headReport(this.openClass);
    if (!report) {
      return html`<div class="card">
        <p>${t('head-no-check')}</p>
        <a class="button primary" href=${hashFor('check')}>${t('head-give-check')}</a>
      </div>`;
    }
    return html`<div class="card">${report}</div>
      <button class="button primary" data-do="print" @click=${() => this.openClass.print(report)}>
        ${t('head-print')}
      </button>`;
  }

  private forFamilies(row: Row): TemplateResult {
    const { openClass, isCopied } = this;
    const { table } = openClass;
    const slip = slipFor(openClass, row);
    const text = slipAsText(t, slip);
    // Back leaves the slips, and doesn't go through sixty of them.
    const show = (pupil: string): void => location.replace(slipHash(pupil));
    const next = itemAt(table, row.number % table.length);
    const print = (rows: readonly Row[]) => () => openClass.print(slipSheets(openClass, rows));
    const canShare = 'share' in navigator;
    return html`<div class="family-slips">
      <div class="slip-chooser">
        ${chooser(
          t('family-place', { number: row.number, all: table.length }),
          table.map(({ pupil, label }) => [pupil.id, label, 'name'] as const),
          row.pupil.id,
          show,
        )}
        <button class="button" data-do="next" @click=${() => show(next.pupil.id)}>
          ${t('family-next')}
        </button>
      </div>
      <div class="cluster slip-sending">
        <button
          class="button primary"
          data-do="send"
          ?hidden=${!canShare}
          @click=${() => send(text)}
        >
          ${t('family-send')}
        </button>
        <button
          class="button ${canShare ? '' : 'primary'}"
          data-do="copy"
          @click=${() => this.copy(text)}
        >
          ${t('family-copy')}
        </button>
        <span role="status">
          ${isCopied === undefined ? '' : t(isCopied ? 'family-copied' : 'family-not-copied')}
        </span>
      </div>
      <div class="card">${familySlip(slip)}</div>
      <div class="cluster">
        <button class="button" data-do="print" @click=${print(table)}>
          ${t('family-print-all', { pages: Math.ceil(table.length / SLIPS_TO_A_PAGE) })}
        </button>
        <button class="button" data-do="print-one" @click=${print([row])}>
          ${t('family-print-one')}
        </button>
      </div>
    </div>`;
  }

  /** Plain http has no clipboard API. If this way fails too, the slip stays selected. */
  private copy(text: string): void {
    const asText = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    getSelection()?.selectAllChildren(this.slip);
    document.addEventListener('copy', asText);
    this.isCopied = document.execCommand('copy');
    document.removeEventListener('copy', asText);
    if (this.isCopied) getSelection()?.removeAllRanges();
  }
}
