import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { type Entry, idOf } from '../model/entry.ts';
import { entriesOf } from '../model/path.ts';
import type { Theme } from '../model/themes.ts';

/** How each solved puzzle was solved, by its id. */
export type Solved = ReadonlyMap<string, 'alone' | 'helped'>;

export const titleOf = ({ theme, number }: Entry, t: Translate): string =>
  t('puzzles-title', { theme: t(`puzzle-theme-${theme}`), number });

/** One of the drawings in content/puzzle-pictures/, which `<Puzzles />` puts on the page. */
export const themePicture = (theme: Theme): TemplateResult =>
  html`<svg class="theme-picture" aria-hidden="true"><use href="#theme-${theme}" /></svg>`;

interface Marks {
  readonly solved: Solved;
  /** The puzzle that is open, or else the one to do next. */
  readonly current?: Entry;
  /** Only on the path. Beside an open puzzle, an id would draw the browser's scroll and focus. */
  readonly anchored?: boolean;
}

function houseTemplate(
  entry: Entry,
  { solved, current, anchored }: Marks,
  t: Translate,
): TemplateResult {
  const id = idOf(entry);
  const state = solved.get(id);
  return html`<li>
    <a
      id=${anchored ? id : nothing}
      href="#${id}"
      data-solved=${state ?? nothing}
      aria-current=${entry === current ? 'step' : nothing}
      aria-label=${t('puzzles-house', { title: titleOf(entry, t), state: state ?? 'open' })}
      >${entry.number}</a
    >
  </li>`;
}

/** A theme's puzzles as the houses of a small board. */
export const laneTemplate = (theme: Theme, marks: Marks, t: Translate): TemplateResult =>
  html`<ol class="puzzle-lane">
    ${entriesOf(theme).map((entry) => houseTemplate(entry, marks, t))}
  </ol>`;
