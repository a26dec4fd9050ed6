import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../../shared/lists.ts';
import { t } from '../../../../shared/ui/words.ts';
import { freshGrouping, groupingFact, MOST_GROUPS } from '../../model/groups.ts';
import { mayLackSlips } from '../../model/hand-ins.ts';
import { placingByMarks, standingByMarks } from '../../model/moves.ts';
import { standingOf } from '../../model/placings.ts';
import { isOutdated, seatingOf } from '../../model/seating.ts';
import { lastCheckHash } from '../check/route.ts';
import { segmentedChooser } from '../choosers.ts';
import type { OpenClass } from '../open-class.ts';
import { hashFor } from '../route.ts';
import { groupCard } from './group-card.ts';
import { groupsSheet } from './groups-sheet.ts';
import { movesCard } from './moves.ts';
import { countedHeading, seat, slipList } from './parts.ts';

/** More names than this are folded away, or on a phone they would hide the groups. */
const NAMES_ON_VIEW = 12;

function regroup(openClass: OpenClass, wanted?: number): void {
  openClass.add([groupingFact(freshGrouping(openClass.schoolClass, wanted))]);
}

/** How many groups, why there are no more, and the ways on. */
function topOfGroups(openClass: OpenClass, count: number): TemplateResult {
  const { schoolClass } = openClass;
  const { wanted, starts } = freshGrouping(schoolClass);
  const why = starts.length > count ? t('groups-could-be-more') : t('groups-fewer', { count });
  return html`<div class="groups-top">
      ${segmentedChooser(t('groups-how-many'), {
        name: 'groups',
        options: range(1, MOST_GROUPS),
        chosen: wanted,
        label: String,
        choose: (wanted) => regroup(openClass, wanted),
      })}
      <div class="cluster">
        <a class="button primary" href="term.html">${t('groups-term')}</a>
        <a class="button" href=${hashFor('reports')}>${t('record-view-reports')}</a>
        <a class="button" href=${hashFor('check')}>
          ${t(schoolClass.checks.length > 0 ? 'groups-check-again' : 'groups-check')}
        </a>
        <button class="button" @click=${() => openClass.print(groupsSheet(openClass))}>
          ${t('record-print')}
        </button>
      </div>
    </div>
    <div role="status">${count < wanted ? html`<p class="note">${why}</p>` : nothing}</div>`;
}

function unplacedCard(openClass: OpenClass, hasGroups: boolean): unknown {
  const { table, schoolClass } = openClass;
  const rows = table.filter(({ pupil }) => !standingOf(pupil));
  if (rows.length === 0) return nothing;
  const count = rows.filter(standingByMarks).length;
  const place = (): void => openClass.add(placingByMarks(schoolClass, table));
  // Those who were away join the last check, however long ago it was.
  const check = lastCheckHash(schoolClass);
  return html`<section class="card unplaced">
    ${countedHeading(t('groups-unplaced'), rows.length)}
    ${hasGroups ? nothing : html`<p>${t('groups-begin')}</p>`}
    <div class="cluster">
      <a class="button ${hasGroups ? '' : 'primary'}" href=${check}> ${t('groups-check')} </a>
      ${count > 0 ? html`<button class="button" @click=${place}>${t('groups-by-marks', { count })}</button>` : nothing}
    </div>
    <details ?open=${rows.length <= NAMES_ON_VIEW}>
      <summary>${t('groups-by-hand')}</summary>
      <ul class="seats">
        ${rows.map((row) => seat(openClass, row))}
      </ul>
    </details>
  </section>`;
}

const footOfGroups = (openClass: OpenClass): TemplateResult =>
  html`<p class="muted">${t('groups-steady')}</p>
    ${
      isOutdated(openClass.schoolClass)
        ? html`<button class="button" @click=${() => regroup(openClass)}>
            ${t('groups-again')}
          </button>`
        : nothing
    }`;

/** Who is taught with whom, who sits where, and who is ready to move. */
export function groupsView(openClass: OpenClass): TemplateResult {
  const { table, schoolClass } = openClass;
  const groups = seatingOf(schoolClass);
  const starts = groups.map(({ start }) => start);
  const hasGroups = groups.length > 0;
  const typed = table.flatMap(({ pupil }) => pupil.handIns).filter(mayLackSlips).length;
  return html`<div class="groups">
    ${hasGroups ? topOfGroups(openClass, groups.length) : nothing} ${movesCard(openClass, starts)}
    ${unplacedCard(openClass, hasGroups)}
    ${groups.map((group, index) => groupCard(openClass, group, index))}
    ${groups.length === 1 ? nothing : slipList(t('groups-class-slips'), table)}
    ${typed > 0 ? html`<p class="muted">${t('groups-typed', { count: typed })}</p>` : nothing}
    ${hasGroups ? footOfGroups(openClass) : nothing}
  </div>`;
}
