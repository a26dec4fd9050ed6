import { html, type TemplateResult } from 'lit';
import { boardTemplate } from '../../board/ui/template.ts';
import type { Needs } from '../../shared/content/need.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import type { CardParts } from './parts.ts';
import { cardTemplate } from './template.ts';

/** What every page with `<oware-guide>` or `<oware-exercise>` needs, besides its script. */
export const CARD_NEEDS: Partial<Needs> = {
  styles: ['board/ui/board.css', 'exercises/ui/card.css', 'pupil/ui/pupil.css'],
  topics: ['board', 'guide', 'exercise', 'pupil'],
};

/** A card as it stands before its script has run, without scripts, and on paper. */
export function stillCard(parts: CardParts, t: Translate): TemplateResult {
  const view = parts.scene.board;
  const board = view && html`<div class="still-board">${boardTemplate(view, t)}</div>`;
  return cardTemplate(parts, { board }, t);
}
