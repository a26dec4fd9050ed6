import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Skill } from '../../../exercises/model/skills.ts';
import { workOf } from '../../../exercises/model/standing.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import { type Mark, MARKS } from '../model/facts.ts';
import { groupOf, groupsOf, rowsOf } from '../model/groups.ts';
import { marking } from '../model/marking.ts';
import { cellAt, type Row } from '../model/table.ts';
import { isAbsent, isMarked, stillToMark, type Ticket } from '../model/ticket.ts';
import { badges, grid } from './grid.ts';
import { gridKey } from './grid-key.ts';
import { markChoosers } from './mark-choosers.ts';
import type { OpenClass } from './open-class.ts';
import { markShape } from './record-sheet.ts';
import type { Route } from './route.ts';
import { cellInWords, dayAndLevel } from './wording.ts';

function pupilRow(row: Row, ticket: Ticket): TemplateResult {
  const { skill, level } = ticket;
  const cell = cellAt(row, skill);
  const { shown } = cell;
  const { id, name } = row.pupil;
  const choice = (mark: Mark): TemplateResult =>
    html`<td>
      <button
        class="give ${shown && shown.source !== 'teacher' ? 'from-work' : ''}"
        tabindex="-1"
        data-skill=${skill}
        data-give=${mark}
        data-mark=${mark}
        aria-pressed=${shown?.mark === mark}
        aria-label="${row.label}, ${t(`mark-${mark}`)}"
      >
        ${markShape(mark)}
      </button>
    </td>`;
  return html`<tr data-pupil=${id} data-level=${level} ?data-earlier=${!isMarked(row, ticket)}>
    <th scope="row">
      <button class="pupil-name" tabindex="-1" data-skill=${skill} aria-haspopup="dialog">
        <small>${row.number}</small>
        <span>
          ${verbatim(name)}
          <span class="visually-hidden">${cellInWords(cell)}</span>
          <small aria-hidden="true">${shown && dayAndLevel(shown)} ${badges(cell)}</small>
        </span>
      </button>
    </th>
    ${MARKS.map(choice)}
    <td>
      <button
        class="give"
        tabindex="-1"
        data-skill=${skill}
        data-give="absent"
        aria-pressed=${isAbsent(row, ticket)}
        aria-label="${row.label}, ${t('record-absent')}"
      >
        <span class="absent-shape"></span>
      </button>
    </td>
  </tr>`;
}

function headings(rows: readonly Row[], ticket: Ticket): TemplateResult {
  const heading = (words: string, counts: (row: Row) => boolean): TemplateResult =>
    html`<th scope="col"><span>${words}</span> <b>${rows.filter(counts).length}</b></th>`;
  const hasToday =
    (mark: Mark) =>
    (row: Row): boolean =>
      isMarked(row, ticket) && cellAt(row, ticket.skill).shown?.mark === mark;
  const tally = { marked: rows.length - stillToMark(rows, ticket).length, all: rows.length };
  return html`<tr>
    <th scope="col">${t('record-today')} <b>${t('record-tally', tally)}</b></th>
    ${MARKS.map((mark) => heading(t(`mark-${mark}`), hasToday(mark)))}
    ${heading(t('record-absent'), (row) => isAbsent(row, ticket))}
  </tr>`;
}

/** A teacher marks the few exceptions, then everyone else at once. */
function markTheRest(openClass: OpenClass, rows: readonly Row[], ticket: Ticket): TemplateResult {
  const { skill, level, day } = ticket;
  const rest = stillToMark(rows, ticket);
  const isDone = rest.length === 0;
  const again = rest.filter((row) => cellAt(row, skill).shown?.day === day).length;
  const giveAll = (mark: Mark) => (): void =>
    openClass.add(rest.flatMap((row) => marking(row, skill, mark, openClass.today(), level)));
  return html`<fieldset class="mark-rest">
      <legend>
        ${isDone ? t('record-all-marked') : t('record-mark-rest', { count: rest.length })}
      </legend>
      <div class="cell-marks">
        ${MARKS.map(
          (mark) =>
            html`<button class="button" aria-disabled=${isDone} @click=${giveAll(mark)}>
              ${markShape(mark)} ${t(`mark-${mark}`)}
            </button>`,
        )}
      </div>
      ${again > 0 ? html`<p class="note slip">${t('record-other-level', { count: again })}</p>` : nothing}
    </fieldset>
    <a class="button mark-finish ${isDone ? 'primary' : ''}" href="teachers.html">
      ${t('record-finish')}
    </a>`;
}

/** One skill down the class or a group, at one tap or key a pupil. */
export function markView(openClass: OpenClass, skill: Skill, route: Route): TemplateResult {
  const { table, schoolClass } = openClass;
  const groups = groupsOf(schoolClass);
  const starts = groups.map(({ start }) => start);
  // The groups may have changed since the address was made.
  const group = route.group && groups[groupOf(route.group, starts)];
  const level = route.level ?? (group ? workOf(group.start).level : 1);
  const ticket = { skill, level, day: openClass.today() };
  const onView = group ? rowsOf(group, table) : table;
  const head = headings(onView, ticket);
  const rows = onView.map((row) =>
    guard([row, skill, level, ticket.day], () => pupilRow(row, ticket)),
  );
  return html`<div class="mark-view">
    ${markChoosers({ skill, level, group: group?.start }, starts)}
    <div class="mark-list">${grid(openClass, { label: t(`skill-${skill}`), head, rows })}</div>
    ${markTheRest(openClass, onView, ticket)}
    <p class="muted">${t('record-name-hint')}</p>
    ${gridKey('mark')}
  </div>`;
}
