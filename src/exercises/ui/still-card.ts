import { html, type TemplateResult } from 'lit';
import { boardTemplate } from '../../board/ui/template.ts';
import type { Needs } from '../../shared/content/need.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import type { Apparatus } from '../model/hands/apparatus.ts';
import { apparatusTemplate } from './hands/template.ts';
import type { CardParts } from './parts.ts';
import { cardTemplate } from './template.ts';

export const CARD_TOPICS = ['board', 'guide', 'exercise', 'card', 'pupil'];

/** What every page with `<oware-guide>` or `<oware-exercise>` needs, besides its script. */
export const CARD_NEEDS: Partial<Needs> = {
  styles: ['board/ui/board.css', 'exercises/ui/card.css', 'pupil/ui/pupil.css'],
  topics: CARD_TOPICS,
};

export const stillApparatus = (apparatus: Apparatus, t: Translate): TemplateResult =>
  html`<div class="hands">${apparatusTemplate(apparatus, t)}</div>`;

/** A card as it stands before its script has run, without scripts, and on paper. */
export function stillCard(parts: CardParts, t: Translate): TemplateResult {
  const view = parts.scene.board;
  const board = view && html`<div class="still-board">${boardTemplate(view, t)}</div>`;
  const { apparatus } = parts.scene;
  const chart = apparatus ? stillApparatus(apparatus, t) : parts.chart;
  return cardTemplate({ ...parts, chart }, { board }, t);
}
