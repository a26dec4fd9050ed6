import { html, type TemplateResult } from 'lit';
import { nameOf } from '../../../board/ui/names.ts';
import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';

/** Seeds fall too fast for a sentence each, so eye and ear get the count until the last one. */
function noteTemplate({ view, say, tone, count, where }: MoveFrame, t: Translate): TemplateResult {
  const told = say && t(say);
  if (count === undefined) return html`<span class=${tone ?? 'told'}>${told}</span>`;
  if (view.hand) return html`<b class="count">${count}</b>`;
  const place = where === undefined ? '' : `${nameOf(where, 'south', t)}.`;
  return html`<b class="count" aria-hidden="true">${count}</b>
    <span class="visually-hidden">${told} ${place}</span>`;
}

/** What is said under the home page's board. */
export const freeTalkTemplate = (
  frame: MoveFrame,
  restart: TemplateResult,
  t: Translate,
): TemplateResult =>
  html`<div class="free-talk">
    <p class="free-task" aria-live="polite">${t(frame.title)}</p>
    ${restart}
    <p class="free-note" role="status">${noteTemplate(frame, t)}</p>
  </div>`;
