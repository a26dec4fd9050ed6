import { html, nothing, type TemplateResult } from 'lit';
import { type Standing, STANDINGS } from '../../../../exercises/model/standing.ts';
import { groupedBy, itemAt, sum } from '../../../../shared/lists.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import type { HeldCheck } from '../../model/held-checks.ts';
import { type ClassGrowth, countIn, growthOf } from '../../model/reports/growth.ts';
import { caveats, movementSentences, skillSentences } from '../../model/reports/sentences.ts';
import { standingTitle } from '../check/parts.ts';
import type { OpenClass } from '../open-class.ts';
import { longDay, shortDay } from '../wording.ts';

/** With more letters than these in its names, the page is printed smaller, so that it stays one. */
const ROOM_FOR_NAMES = 500;

/** A table with a bar in each cell, so that it reads aloud too. The highest unit is at the top. */
function chart(checks: readonly HeldCheck[], pupils: number): TemplateResult {
  const placed = [...STANDINGS].reverse().map((standing) => ({
    title: standingTitle(standing),
    counts: checks.map((check) => countIn(check, standing)),
  }));
  const missed = {
    title: t('head-unchecked'),
    counts: checks.map(({ results }) => pupils - results.size),
  };
  const lines = missed.counts.some(Boolean) ? [...placed, missed] : placed;
  const most = Math.max(...lines.flatMap(({ counts }) => counts));
  // The longest bar stops short of the next check's.
  const widthOf = (count: number): number => (90 * count) / most;
  const bar = (count: number): TemplateResult =>
    html`<td>
      <b>${count}</b>
      ${count > 0 ? html`<span class="bar" style="width: ${widthOf(count)}%"></span>` : nothing}
    </td>`;
  return html`<table class="growth-chart">
    <caption>
      ${t('head-chart')}
    </caption>
    <thead>
      <tr>
        <td></td>
        ${checks.map(({ day }) => html`<th scope="col">${shortDay(day)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        (line) =>
          html`<tr class=${line === missed ? 'unchecked' : ''}>
            <th scope="row">${line.title}</th>
            ${line.counts.map(bar)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** By the unit that they are in, lowest first. */
function namesOf(growth: ClassGrowth, movement: 'same' | 'down'): unknown {
  const rows = growth.who(movement);
  if (rows.length === 0) return nothing;
  const byStanding = groupedBy(rows, growth.latestOf);
  const line = (standing: Standing): unknown => {
    const names = byStanding.get(standing)?.map(({ label }) => html` ${verbatim(label)}`);
    return names && html`<p><b>${standingTitle(standing)}</b>${names}</p>`;
  };
  return html`<h4>${t(`head-names-${movement}`, { count: rows.length })}</h4>
    <div class="unmoved">${STANDINGS.map(line)}</div>`;
}

const list = (sentences: readonly string[]): TemplateResult =>
  html`<ul>
    ${sentences.map((sentence) => html`<li>${sentence}</li>`)}
  </ul>`;

/** Nothing until a check has a result. */
export function headReport(openClass: OpenClass): TemplateResult | undefined {
  const { schoolClass, table } = openClass;
  const growth = growthOf(schoolClass, table);
  const { checks } = growth;
  if (checks.length === 0) return undefined;
  const [first, last] = [longDay(itemAt(checks, 0).day), longDay(itemAt(checks, -1).day)];
  const named = [...growth.who('same'), ...growth.who('down')];
  const isCrowded = sum(named.map(({ label }) => label.length)) > ROOM_FOR_NAMES;
  return html`<article class="head-report ${isCrowded ? 'crowded' : ''}">
    <h3>${t('report-title')} · ${verbatim(schoolClass.name)}</h3>
    <p>
      ${t('record-pupils', { count: table.length })} ·
      ${t('head-dates', { count: checks.length + growth.checksLeftOut, first, last })}
    </p>
    ${chart(checks, table.length)}
    <div class="findings">
      <section>
        <h4>${t('head-can')}</h4>
        ${list(skillSentences(t, checks))}
      </section>
      <section>
        <h4>${t('head-moved')}</h4>
        ${list(movementSentences(t, growth))}
      </section>
    </div>
    ${namesOf(growth, 'same')} ${namesOf(growth, 'down')}
    <p class="caveats">${caveats(t, growth, table.length).join(' ')}</p>
  </article>`;
}
