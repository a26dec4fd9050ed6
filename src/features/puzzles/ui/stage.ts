import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { type Entry, idOf } from '../model/entry.ts';
import { nextPuzzle } from '../model/path.ts';
import { laneTemplate, type Solved, themePicture, titleOf } from './lane.ts';

/** One puzzle, with the way back to the path, its theme's other puzzles, and the way on. */
export function stageTemplate(
  { entry, solved, card }: { entry: Entry; solved: Solved; card: TemplateResult },
  t: Translate,
): TemplateResult {
  const next = nextPuzzle(solved, entry);
  const onward =
    next &&
    html`<a
      class="button puzzle-onward ${solved.has(idOf(entry)) ? 'primary' : ''}"
      href="#${idOf(next)}"
    >
      ${t('puzzles-next', { title: titleOf(next, t) })}${icon('next')}
    </a>`;
  return html`<section class="puzzle-stage">
    <header>
      <a
        class="button"
        href="#${entry.theme}"
        aria-label=${t('puzzles-all')}
        title=${t('puzzles-all')}
      >
        ${icon('next')}
      </a>
      <h2 tabindex="-1">${titleOf(entry, t)}</h2>
      <span class="muted">${t('puzzles-level', { level: entry.level })}</span>
      ${themePicture(entry.theme)}
    </header>
    ${card}
    <footer>${onward} ${laneTemplate(entry.theme, { solved, current: entry }, t)}</footer>
  </section>`;
}
