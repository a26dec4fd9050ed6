import { html, nothing, type TemplateResult } from 'lit';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import type { Row } from '../../model/table.ts';
import { commonestSlips } from '../../model/what-next.ts';
import type { OpenClass } from '../open-class.ts';

export const countedHeading = (title: string, count: number): TemplateResult =>
  html`<h3>${title} <span class="count">${t('record-pupils', { count })}</span></h3>`;

/** A name that opens the way to another unit. */
export const seat = (openClass: OpenClass, row: Row, role?: string): TemplateResult =>
  html`<li>
    <button
      class="seat ${role ? 'helper' : ''}"
      aria-haspopup="dialog"
      @click=${() => openClass.open({ about: 'move', pupil: row.pupil.id })}
    >
      ${verbatim(row.label)} ${role ? html`<small>${role}</small>` : nothing}
    </button>
  </li>`;

export function slipList(title: string, rows: readonly Row[]): unknown {
  const slips = commonestSlips(rows);
  if (slips.length === 0) return nothing;
  return html`<div class="note slip">
    <strong>${title}</strong>
    <ul>
      ${slips.map(
        ({ slip, pupils }) =>
          html`<li>${t(`slip-name-${slip}`)} (${t('record-pupils', { count: pupils })})</li>`,
      )}
    </ul>
  </div>`;
}
