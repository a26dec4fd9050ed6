import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { stockOf } from '../model/path.ts';
import { idOf, type StockPuzzle } from '../model/stock-puzzle.ts';
import type { Theme } from '../model/themes.ts';

/** How each solved puzzle was solved, by its id. */
export type SolvedHow = ReadonlyMap<string, 'alone' | 'helped'>;

export const titleOf = ({ theme, number }: StockPuzzle, t: Translate): string =>
  t('puzzles-title', { theme: t(`puzzle-theme-${theme}`), number });

/** One of the drawings in content/puzzle-pictures/, which `<Puzzles />` puts on the page. */
export const themePicture = (theme: Theme | 'explore'): TemplateResult =>
  html`<svg class="theme-picture" aria-hidden="true"><use href="#theme-${theme}" /></svg>`;

interface LaneView {
  readonly solved: SolvedHow;
  /** The puzzle to do next. */
  readonly current?: StockPuzzle;
}

function houseTemplate(
  stock: StockPuzzle,
  { solved, current }: LaneView,
  t: Translate,
): TemplateResult {
  const id = idOf(stock);
  const state = solved.get(id);
  return html`<li>
    <a
      id=${id}
      href="#${id}"
      data-solved=${state ?? nothing}
      aria-current=${stock === current ? 'step' : nothing}
      aria-label=${t('puzzles-house', { title: titleOf(stock, t), state: state ?? 'open' })}
      >${stock.number}</a
    >
  </li>`;
}

/** A theme's puzzles as the houses of a small board. */
export const laneTemplate = (theme: Theme, lane: LaneView, t: Translate): TemplateResult =>
  html`<ol class="puzzle-lane">
    ${stockOf(theme).map((stock) => houseTemplate(stock, lane, t))}
  </ol>`;
