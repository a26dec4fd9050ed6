import { html, nothing, type TemplateResult } from 'lit';
import { ascending, toggled } from '../../../shared/lists.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import type { Doubt } from '../model/class-list/faults.ts';
import type { ListChoices, ListPreview } from '../model/class-list/preview.ts';
import { LONGEST } from '../model/text.ts';
import { chooser } from './fields.ts';

const EXAMPLES_SHOWN = 4;

export function doubtList(t: Translate, doubts: readonly Doubt[]): unknown {
  const item = ({ about, examples }: Doubt): TemplateResult => {
    const shown = examples.slice(0, EXAMPLES_SHOWN).map((text) => text.slice(0, 60));
    const more = examples.length > EXAMPLES_SHOWN ? ['…'] : [];
    return html`<li>
      ${t(`list-doubt-${about}`, { ...LONGEST, examples: [...shown, ...more].join(' · ') })}
    </li>`;
  };
  if (doubts.length === 0) return nothing;
  return html`<ul class="note slip doubts">
    ${doubts.map(item)}
  </ul>`;
}

/** The guesses that the teacher may overrule. */
export function listChoices(
  t: Translate,
  { sheets, sheet, columns, nameColumns, encoding }: ListPreview,
  encodings: readonly string[],
  choose: (choices: ListChoices) => void,
): TemplateResult {
  const column = ({ index, label }: ListPreview['columns'][number]): TemplateResult =>
    tickBox(label, nameColumns.includes(index), () =>
      choose({ nameColumns: ascending(toggled(nameColumns, index)) }),
    );
  return html`
    ${
      sheets.length > 1
        ? chooser(
            t('list-sheet'),
            sheets.map((name, index) => [index, name]),
            sheet,
            (index) => choose({ sheet: index, nameColumns: undefined }),
          )
        : nothing
    }
    <fieldset>
      <legend>${t('list-columns')}</legend>
      <div class="ticks">${columns.map(column)}</div>
    </fieldset>
    ${
      encoding
        ? chooser(
            t('list-encoding'),
            encodings.map((encoding) => [encoding, t('list-encoding-name', { encoding })]),
            encoding,
            (encoding) => choose({ encoding }),
          )
        : nothing
    }
  `;
}
