import { html, type TemplateResult } from 'lit';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { drawIn } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Job, Printout } from '../model/jobs.ts';
import type { Paper } from '../model/paper.ts';
import { sheetPages } from './sheet-pages.ts';

export const slipNote = (says: Phrase): TemplateResult => html`<p class="note slip">${t(says)}</p>`;

/** A set's maker stands first on the page, so it takes the place of the worksheets' own. */
export function showPreview(
  job: Job,
  { sheets, remarks }: Printout,
  paper: Paper,
  standIn?: TemplateResult,
): void {
  const placeOf = (part: string): HTMLElement | null =>
    document.querySelector(`[data-${part}="${job}"]`);
  const parts = {
    remarks: remarks.map((remark) => html`<p class="note">${t(remark)}</p>`),
    preview: standIn ?? sheetPages(sheets, t, job === 'worksheets' ? 'group' : 'img'),
    count: standIn ? '' : t('print-sheet-count', { sheets: sheets.length, paper }),
  };
  for (const [part, content] of Object.entries(parts)) {
    const place = placeOf(part);
    if (place) drawIn(place, content);
  }
  placeOf('print')?.toggleAttribute('disabled', !!standIn);
}
