import { html, nothing, type TemplateResult } from 'lit';
import { groupedBy, itemAt } from '../../../shared/lists.ts';
import { t } from '../../../shared/ui/words.ts';
import { investigationFor } from '../../explore/index.ts';
import type { GroupWork, Period } from '../model/period.ts';
import { groupsAt, type Term } from '../model/term.ts';
import { groupTitle, wholeClassTitle } from './wording.ts';

/** One, two, three or four groups share these evenly. */
const COLUMNS = 12;

const workCell = (
  { does, skill, level }: GroupWork,
  span: number,
  hasTeacher: boolean,
): TemplateResult =>
  html`<td colspan=${span} class=${hasTeacher ? 'with-teacher' : nothing}>
    ${t(`term-short-${does}`)} ${t(`skill-${skill}`)}&nbsp;(${level})
  </td>`;

function groupsRow(term: Term, { number }: Period): TemplateResult {
  const groups = groupsAt(term, number);
  return html`<tr>
    <th scope="col">${t('term-week-short')}</th>
    <th scope="col">${t('term-day-short')}</th>
    ${groups.map(
      (group, index) =>
        html`<th scope="col" colspan=${COLUMNS / groups.length}>${groupTitle(group, index)}</th>`,
    )}
  </tr>`;
}

const periodRow = (period: Period): TemplateResult =>
  html`<tr>
    <th scope="row">${period.week}</th>
    <th scope="row">${period.day}</th>
    ${
      period.is === 'groups'
        ? period.work.map((work) =>
            workCell(work, COLUMNS / period.work.length, work === period.marked),
          )
        : html`<td colspan=${COLUMNS} data-is=${period.is}>${wholeClassTitle(period)}</td>`
    }
  </tr>`;

/** A title, or none, for each group. */
const investigationsOn = (period: Period): (string | undefined)[] =>
  period.is === 'groups'
    ? period.work.map(({ group }) => investigationFor(group, period.week)?.title)
    : [];

function investigationsRow(week: readonly Period[]): unknown {
  const titles = week.map(investigationsOn).find((titles) => titles.some(Boolean));
  if (!titles) return nothing;
  return html`<tr class="term-ahead">
    <th scope="row" colspan="2">+</th>
    ${titles.map((title) => html`<td colspan=${COLUMNS / titles.length}>${title}</td>`)}
  </tr>`;
}

function table(term: Term, first: Period, periods: readonly Period[]): TemplateResult {
  const weeks = [...groupedBy(periods, ({ week }) => week).values()];
  return html`<table class="term-table" data-groups=${groupsAt(term, first.number).length}>
    <colgroup>
      <col class="term-narrow" span="2" />
      <col span=${COLUMNS} />
    </colgroup>
    <thead>
      ${groupsRow(term, first)}
    </thead>
    ${weeks.map(
      (week) =>
        html`<tbody>
          ${week.map(periodRow)} ${investigationsRow(week)}
        </tbody>`,
    )}
  </table>`;
}

/** Periods on paper, a line for each. New groups begin a new table, so that its head names them. */
export function calendarTable(term: Term, periods: readonly Period[]): TemplateResult {
  const stretches = [...groupedBy(periods, ({ number }) => groupsAt(term, number)).values()];
  const hasInvestigations = periods.flatMap(investigationsOn).some(Boolean);
  return html`<p class="term-key">
      ${t('term-key')} ${hasInvestigations ? t('term-key-ahead') : ''}
    </p>
    ${stretches.map((stretch) => table(term, itemAt(stretch, 0), stretch))}`;
}
