import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type Standing, STANDINGS } from '../../../../exercises/model/standing.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import { groupOf, groupsOf } from '../../model/groups.ts';
import { moving, type SuggestedMove, suggestedMoves } from '../../model/moves.ts';
import { standingOf } from '../../model/placings.ts';
import type { Row } from '../../model/table.ts';
import { cancelButton } from '../fields.ts';
import type { OpenClass } from '../open-class.ts';
import { countedHeading } from './parts.ts';

/** The rest are folded away, or on a phone they would hide the groups. */
const MOVES_ON_VIEW = 3;

export function movesCard(openClass: OpenClass, starts: readonly Standing[]): unknown {
  const { table, schoolClass } = openClass;
  const moves = suggestedMoves(table, starts);
  if (moves.length === 0) return nothing;
  const item = ({ row, way, to, unit, count }: SuggestedMove): TemplateResult =>
    html`<li>
      <p id="move-${row.number}">
        <b>${verbatim(row.label)}</b>
        ${t(`groups-why-${way}`, { count, unit: t(`unit-${unit}`) })}
      </p>
      <button
        class="button"
        aria-describedby="move-${row.number}"
        @click=${() => openClass.add(moving(schoolClass, row, to))}
      >
        ${t(`groups-move-${way}`, { number: groupOf(to, starts) + 1 })}
      </button>
    </li>`;
  const list = (some: readonly SuggestedMove[]): TemplateResult =>
    html`<ul class="moves">
      ${repeat(some, ({ row }) => row.pupil.id, item)}
    </ul>`;
  const more = moves.slice(MOVES_ON_VIEW);
  return html`<section class="card">
    ${countedHeading(t('groups-ready'), moves.length)} ${list(moves.slice(0, MOVES_ON_VIEW))}
    ${
      more.length > 0
        ? html`<details>
            <summary>${t('groups-more', { count: more.length })}</summary>
            ${list(more)}
          </details>`
        : nothing
    }
  </section>`;
}

/** A pupil is moved by their unit, which reports count, and the group follows from it. */
export function moveDialog(openClass: OpenClass, row: Row): TemplateResult {
  const { schoolClass } = openClass;
  const starts = groupsOf(schoolClass).map(({ start }) => start);
  const own = standingOf(row.pupil);
  // Groups that are not stored yet may change with a pupil's first unit.
  const namesGroups = Boolean(own ?? schoolClass.grouping?.starts.length);
  const choice = (standing: Standing): TemplateResult =>
    html`<button
      class="button ${standing === own ? 'primary' : ''}"
      aria-pressed=${standing === own}
      @click=${() => {
        openClass.add(moving(schoolClass, row, standing));
        openClass.open();
      }}
    >
      ${t(`unit-${standing}`)}
      ${namesGroups ? html`<small>${t('group-number', { number: groupOf(standing, starts) + 1 })}</small>` : nothing}
    </button>`;
  return html`<h2 id="record-dialog-title" tabindex="-1" autofocus>
      ${verbatim(row.label)} <small>${t('groups-which-unit')}</small>
    </h2>
    <div class="unit-choices">${STANDINGS.map(choice)}</div>
    ${cancelButton(() => openClass.open())}`;
}
