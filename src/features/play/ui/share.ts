import { html, type TemplateResult } from 'lit';
import { linkField, reachNote, sendButton } from '../../../shared/ui/link.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Match } from '../model/match.ts';
import { formatMatch } from '../model/notation.ts';

/** Offers the link to a match. */
export function shareTemplate(match: Match): TemplateResult {
  const link = new URL(`#${formatMatch(match)}`, location.href).href;
  return html`<details>
    <summary>${t('play-share')}</summary>
    <div class="card cluster">
      ${linkField(link, t('play-share-link'))} ${reachNote(link)} ${sendButton(link)}
    </div>
  </details>`;
}
