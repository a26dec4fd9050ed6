import { html, nothing, type TemplateResult } from 'lit';
import { itemAt } from '../../../shared/lists.ts';
import { shortened } from '../../../shared/text.ts';
import { t } from '../../../shared/ui/words.ts';
import type { ClassListFault, Doubt } from '../model/class-list/faults.ts';
import type { ListSheet } from '../model/class-list/sheet.ts';
import { LONGEST } from '../model/text.ts';
import { chooser } from './choosers.ts';

const EXAMPLES_SHOWN = 4;
const EXAMPLE_LENGTH = 60;

const listed = (texts: readonly string[]): string =>
  [...texts.slice(0, EXAMPLES_SHOWN), ...(texts.length > EXAMPLES_SHOWN ? ['…'] : [])]
    .map((text) => shortened(text, EXAMPLE_LENGTH))
    .join(' · ');

export function doubtList(doubts: readonly Doubt[]): unknown {
  const item = ({ about, examples }: Doubt): TemplateResult =>
    html`<li>${t(`list-doubt-${about}`, { ...LONGEST, examples: listed(examples) })}</li>`;
  if (doubts.length === 0) return nothing;
  return html`<ul class="note slip doubts" aria-live="polite">
    ${doubts.map(item)}
  </ul>`;
}

export function sheetChooser(
  sheets: readonly ListSheet[],
  shown: ListSheet,
  choose: (sheet: ListSheet) => void,
): unknown {
  if (sheets.length < 2) return nothing;
  return chooser(
    t('list-sheet'),
    sheets.map(({ name, hidden }, at) => [at, hidden ? t('list-hidden-sheet', { name }) : name]),
    sheets.indexOf(shown),
    (at) => choose(itemAt(sheets, at)),
  );
}

export const encodingQuestion = (
  spellings: NonNullable<ClassListFault['spellings']>,
  choose: (encoding: string) => void,
): TemplateResult =>
  html`<p tabindex="-1" data-focus-fallback>${t('list-fault-encoding')}</p>
    ${spellings.map(
      ({ encoding, names }) =>
        html`<button class="button spelling" @click=${() => choose(encoding)}>
          ${listed(names)} <small>${t('list-encoding-name', { encoding })}</small>
        </button>`,
    )}`;
