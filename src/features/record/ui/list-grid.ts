// A file as a grid. Each row starts with the pupil whom we read in it, and goes on with its cells.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ascending, groupedBy, toggled } from '../../../shared/lists.ts';
import { shortened } from '../../../shared/text.ts';
import { tickBox } from '../../../shared/ui/fields.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Line } from '../model/class-list/listed-pupils.ts';
import { labelOf, type ListChoices, type ListPreview } from '../model/class-list/preview.ts';
import type { SheetRow } from '../model/class-list/sheet.ts';

/** A class of sixty fits whole, even as an export. A whole school comes a part at a time. */
const AT_A_TIME = { rows: 200, cells: 3000 };
const CELL_LENGTH = 40;

@customElement('oware-list-grid')
export class ListGrid extends FocusKeeper {
  @property({ attribute: false }) preview!: ListPreview;
  @property({ attribute: false }) choices!: ListChoices;
  @property({ attribute: false }) choose!: (choices: ListChoices) => void;
  @state() private parts = 1;

  /** A lone column would only repeat the pupils' names. */
  private get columns(): readonly number[] {
    const { columns } = this.preview.sheet;
    return columns.length > 1 ? columns : [];
  }

  protected override render(): TemplateResult {
    const { sheet, layout, lines, pupils } = this.preview;
    const part = Math.min(AT_A_TIME.rows, Math.ceil(AT_A_TIME.cells / sheet.columns.length));
    const rows = sheet.rows.slice(0, this.parts * part);
    const left = sheet.rows.length - rows.length;
    const [linesByRow, taken] = [groupedBy(lines, ({ row }) => row), new Set(pupils)];
    const apart = tickBox(t('list-side-by-side'), layout.sideBySide, () =>
      this.choose({ sideBySide: !layout.sideBySide, ticks: {} }),
    );
    return html`<p class="muted">
        ${this.columns.length > 0 ? t('list-how-columns', { count: this.columns.length }) : t('list-how')}
      </p>
      <button class="button skip-rows" @click=${this.skip}>${t('list-skip')}</button>
      <div class="listed-names" role="region" aria-label=${t('list-grid')} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">${t('list-pupil')}</th>
              <th scope="col" class="row-number">${t('list-first-row')}</th>
              ${this.columns.map((column, index) => this.heading(column, index + 1))}
            </tr>
          </thead>
          <tbody>
            ${rows.map((row, index) => this.row(row, index, linesByRow.get(row) ?? [], taken))}
          </tbody>
        </table>
      </div>
      <div class="after-rows" tabindex="-1" data-focus-fallback="without-scrolling">
        ${left > 0 ? html`<button class="button" @click=${() => this.parts++}>${t('list-more-rows', { count: left })}</button>` : nothing}
        ${layout.nameColumns.length > 1 ? apart : nothing}
      </div>`;
  }

  private skip(): void {
    this.querySelector<HTMLElement>('.after-rows')?.focus();
  }

  private heading(column: number, number: number): TemplateResult {
    const { sheet, layout } = this.preview;
    const label = shortened(labelOf(sheet, layout, column), CELL_LENGTH);
    const isName = layout.nameColumns.includes(column);
    return html`<th scope="col" class=${isName ? 'name-column' : ''}>
      <label class="choice">
        <input
          type="checkbox"
          aria-label=${t('list-name-column', { number, label })}
          .checked=${live(isName)}
          @change=${() => this.choose({ nameColumns: ascending(toggled(layout.nameColumns, column)) })}
        />
        ${layout.headings[column] ? label : nothing}
        ${sheet.hiddenColumns?.includes(column) ? html`<small>${t('list-hidden')}</small>` : nothing}
      </label>
    </th>`;
  }

  private row(
    { number, cells, hidden }: SheetRow,
    index: number,
    lines: readonly Line[],
    taken: ReadonlySet<Line>,
  ): TemplateResult {
    const { firstRow, nameColumns } = this.preview.layout;
    const tick = (line: Line): TemplateResult =>
      tickBox(
        html`${verbatim(line.name)} ${hidden ? html`<small>${t('list-hidden')}</small>` : nothing}`,
        taken.has(line),
        () => this.choose({ ticks: { ...this.choices.ticks, [line.place]: !taken.has(line) } }),
      );
    const cell = (column: number): TemplateResult =>
      html`<td translate="no" class=${nameColumns.includes(column) ? 'name-column' : ''}>
        ${shortened(cells[column] ?? '', CELL_LENGTH)}
      </td>`;
    return html`<tr class=${lines.some((line) => taken.has(line)) ? '' : 'left-out'}>
      <td>${lines.map(tick)}</td>
      <td class="row-number">
        <label>
          <input
            type="radio"
            name="first-row"
            aria-label=${t('list-start-at', { number: String(number) })}
            .checked=${live(index === firstRow)}
            @change=${() => this.choose({ firstRow: index })}
          />
          <span aria-hidden="true">${number}</span>
        </label>
      </td>
      ${this.columns.map(cell)}
    </tr>`;
  }
}
