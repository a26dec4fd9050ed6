import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { nextPuzzle } from '../model/path.ts';
import { idOf, type StockPuzzle } from '../model/stock-puzzle.ts';
import { laneTemplate, type SolvedHow, themePicture, titleOf } from './lane.ts';

/** One puzzle, with the way back to the path, its theme's other puzzles, and the way on. */
export function stageTemplate(
  { stock, solved, card }: { stock: StockPuzzle; solved: SolvedHow; card: Element },
  t: Translate,
): TemplateResult {
  const next = nextPuzzle(solved, stock);
  const onward =
    next &&
    html`<a
      class="button puzzle-onward ${solved.has(idOf(stock)) ? 'primary' : ''}"
      href="#${idOf(next)}"
    >
      ${t('puzzles-next', { title: titleOf(next, t) })}${icon('next')}
    </a>`;
  return html`<section class="puzzle-stage">
    <header>
      <a
        class="button"
        href="#${stock.theme}"
        aria-label=${t('puzzles-all')}
        title=${t('puzzles-all')}
      >
        ${icon('next')}
      </a>
      <h2 tabindex="-1">${titleOf(stock, t)}</h2>
      <span class="muted">${t('puzzles-level', { level: stock.level })}</span>
      ${themePicture(stock.theme)}
    </header>
    ${card}
    <footer>${onward} ${laneTemplate(stock.theme, { solved, current: stock }, t)}</footer>
  </section>`;
}
