import { html, nothing, type TemplateResult } from 'lit';
import { sum } from '../../../../shared/lists.ts';
import { t } from '../../../../shared/ui/words.ts';
import { standingOf } from '../../model/placings.ts';
import { helperOf, seatingOf, type Table } from '../../model/seating.ts';
import { type OpenClass, rowOfPupil } from '../open-class.ts';
import { groupName, longDay } from '../wording.ts';
import { countedHeading } from './parts.ts';

/** What a page holds in large type. More tables go in smaller type, to keep to one page. */
const ROOMY = { across: 3, rows: 7 };

/** Who sits where, for the wall. It says nothing of marks. */
export function groupsSheet(openClass: OpenClass): TemplateResult {
  const { schoolClass } = openClass;
  const groups = seatingOf(schoolClass);
  const unplaced = openClass.table.filter(({ pupil }) => !standingOf(pupil));
  const isFull =
    sum(groups.map(({ tables }) => Math.ceil(tables.length / ROOMY.across))) > ROOMY.rows;
  const box = (table: Table, place: number): TemplateResult =>
    html`<div>
      <h4>${t('groups-table', { number: place + 1 })}</h4>
      ${table.map(
        (pupil) =>
          html`<p translate="no" class=${pupil === helperOf(table) ? 'helper' : nothing}>
            ${rowOfPupil(openClass, pupil.id)?.label}
          </p>`,
      )}
    </div>`;
  return html`<section class="groups-sheet ${isFull ? 'full' : ''}">
    <h2>
      ${schoolClass.name} · ${longDay(openClass.today())}
      <small>${t('groups-helper-key')}</small>
    </h2>
    ${groups.map(
      ({ start, pupils, tables }, index) =>
        html`${countedHeading(groupName(start, index), pupils.length)}
          <div class="tables">${tables.map(box)}</div>`,
    )}
    ${
      unplaced.length > 0
        ? html`${countedHeading(t('groups-unplaced'), unplaced.length)}
            <p translate="no">${unplaced.map(({ label }) => label).join(', ')}</p>`
        : nothing
    }
  </section>`;
}
