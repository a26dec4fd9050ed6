import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/ui/words.ts';
import { disputedBadge, noteBadge } from './grid.ts';
import { markShape } from './record-sheet.ts';

/** What the signs other than the three marks mean, and the keys for those who have a keyboard. */
export const gridKey = (view: 'mark' | 'table'): TemplateResult =>
  html`<ul class="grid-key muted">
      <li>
        <span class="from-work" data-mark="alone">${markShape('alone')}</span>
        ${t('record-from-work')}
      </li>
      <li>
        ${
          view === 'table'
            ? html`<span class="badge level">2</span> ${t('record-level', { level: 2 })}`
            : html`${markShape('alone')} ${t('record-earlier')}`
        }
      </li>
      <li>${disputedBadge} ${t('record-disputed')}</li>
      <li>${noteBadge} ${t('record-has-note')}</li>
    </ul>
    <p class="keys muted" id="record-keys">
      ${t('record-keys')} ${view === 'mark' ? t('record-key-absent') : ''}
    </p>`;
