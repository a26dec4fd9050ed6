import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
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
  href: string,
  picture: TemplateResult,
  [label, title]: readonly [string, string],
): TemplateResult =>
  html`<a class="card puzzle-door" data-door=${name} href=${href}>
    ${picture}
    <span><small>${label}</small> <b>${title}</b></span>
  </a>`;

const puzzleDoor = (
  name: string,
  label: string,
  stock: StockPuzzle | undefined,
  t: Translate,
): TemplateResult =>
  stock
    ? door(name, `#${idOf(stock)}`, themePicture(stock.theme), [label, titleOf(stock, t)])
    : door(name, `#${name}`, html`<span class="theme-picture"></span>`, [label, '…']);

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
          ? puzzleDoor('next', t(solved.size > 0 ? 'puzzles-carry-on' : 'puzzles-start'), next, t)
          : html`<p class="note good">${t('puzzles-all-solved', countOf(PUZZLES, solved))}</p>`
      }
      ${puzzleDoor('today', t('puzzles-today', { state: todayState }), today, t)}
      ${door('explore', 'explore.html', themePicture('explore'), [t('puzzles-explore-about'), t('puzzles-explore')])}
    </div>
    <details class="fold">
      <summary>${t('puzzles-all')}</summary>
      <ol class="puzzle-path">
        ${THEMES.map((theme) => stopTemplate(theme, solved, next, t))}
      </ol>
      <p class="puzzle-key cluster">
        <span><i data-solved="alone"></i>${t('puzzles-key-alone')}</span>
        <span><i data-solved="helped"></i>${t('puzzles-key-helped')}</span>
      </p>
      <a class="button" href="make.html?for=friend">${t('puzzle-for-friend')}</a>
    </details>`;
}
