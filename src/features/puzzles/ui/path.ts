import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { PUZZLES } from '../model/collection.ts';
import { nextPuzzle, stockOf } from '../model/path.ts';
import { idOf, type StockPuzzle } from '../model/stock-puzzle.ts';
import { type Theme, THEMES } from '../model/themes.ts';
import { laneTemplate, type SolvedHow, themePicture, titleOf } from './lane.ts';

interface PathView {
  readonly solved: SolvedHow;
  /** Left out by the build, which can't know the day. */
  readonly today?: StockPuzzle;
  /** What the address asked for, if there is no such puzzle. */
  readonly unknown?: string;
}

const countOf = (
  stocks: readonly StockPuzzle[],
  solved: SolvedHow,
): { done: number; of: number } => ({
  done: stocks.filter((stock) => solved.has(idOf(stock))).length,
  of: stocks.length,
});

const door = (
  name: string,
  label: string,
  stock: StockPuzzle | undefined,
  t: Translate,
): TemplateResult =>
  html`<a class="card puzzle-door" data-door=${name} href="#${stock ? idOf(stock) : name}">
    ${stock ? themePicture(stock.theme) : html`<span class="theme-picture"></span>`}
    <span><small>${label}</small> <b>${stock ? titleOf(stock, t) : '…'}</b></span>
    ${icon('next')}
  </a>`;

function stopTemplate(
  theme: Theme,
  solved: SolvedHow,
  current: StockPuzzle | undefined,
  t: Translate,
): TemplateResult {
  const count = countOf(stockOf(theme), solved);
  return html`<li class="puzzle-stop" id=${theme} ?data-complete=${count.done === count.of}>
    <div class="puzzle-sign">
      ${themePicture(theme)}
      <div>
        <h2>${t(`puzzle-theme-${theme}`)}</h2>
        <p>${t(`puzzles-about-${theme}`)}</p>
        <p class="puzzle-count">${t('puzzles-count', count)}</p>
      </div>
    </div>
    ${laneTemplate(theme, { solved, current }, t)}
  </li>`;
}

export function pathTemplate({ solved, today, unknown }: PathView, t: Translate): TemplateResult {
  const next = nextPuzzle(solved);
  const todayState = today && solved.has(idOf(today)) ? 'solved' : 'open';
  return html`${
      unknown === undefined
        ? nothing
        : html`<p class="note slip puzzle-unknown" role="alert" tabindex="-1">
            ${t('puzzles-unknown', { id: unknown })}
          </p>`
    }
    <div class="columns">
      ${
        next
          ? door('next', t(solved.size > 0 ? 'puzzles-carry-on' : 'puzzles-start'), next, t)
          : html`<p class="note good">${t('puzzles-all-solved', countOf(PUZZLES, solved))}</p>`
      }
      ${door('today', t('puzzles-today', { state: todayState }), today, t)}
    </div>
    <ol class="puzzle-path">
      ${THEMES.map((theme) => stopTemplate(theme, solved, next, t))}
    </ol>
    <p class="puzzle-key cluster">
      <span><i data-solved="alone"></i>${t('puzzles-key-alone')}</span>
      <span><i data-solved="helped"></i>${t('puzzles-key-helped')}</span>
    </p>`;
}
