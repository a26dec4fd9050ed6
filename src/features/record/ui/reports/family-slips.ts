import { html, nothing, type TemplateResult } from 'lit';
import { groupedBy } from '../../../../shared/lists.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import { tableGameFor } from '../../../classwork/index.ts';
import { aheadIn, groupsOf } from '../../model/groups.ts';
import { heldChecks } from '../../model/held-checks.ts';
import { attainmentOf } from '../../model/reports/attainment.ts';
import { type FamilySlip, type SlipPart, slipWords } from '../../model/reports/family-slip.ts';
import type { Row } from '../../model/table.ts';
import type { OpenClass } from '../open-class.ts';
import { longDay } from '../wording.ts';

export const SLIPS_TO_A_PAGE = 6;

export function slipFor({ schoolClass, today }: OpenClass, row: Row): FamilySlip {
  const ahead = groupsOf(schoolClass).flatMap(aheadIn);
  const isAhead = ahead.some(({ id }) => id === row.pupil.id);
  const attainment = attainmentOf(row, heldChecks(schoolClass), isAhead);
  const { skill, level } = attainment.next;
  return {
    name: row.label,
    from: [t('report-title'), schoolClass.name, longDay(today())].join(' · '),
    ...slipWords(t, attainment, tableGameFor(skill, level)),
  };
}

const part = ({ heading, lines }: SlipPart): TemplateResult =>
  html`<section>
    <h4>${heading}</h4>
    ${lines.map(
      ({ words, example }) =>
        html`<p><span>${words}</span> ${example ? html`<b>${example}</b>` : nothing}</p>`,
    )}
  </section>`;

export const familySlip = ({ name, from, opening, parts }: FamilySlip): TemplateResult =>
  html`<article class="family-slip">
    <h3>${verbatim(name)}</h3>
    <small>${from}</small>
    <p>${opening}</p>
    ${parts.map(part)}
  </article>`;

export const slipSheets = (openClass: OpenClass, rows: readonly Row[]): TemplateResult =>
  html`${[
    ...groupedBy(rows, (row) => Math.floor(rows.indexOf(row) / SLIPS_TO_A_PAGE)).values(),
  ].map(
    (page) =>
      html`<div class="slip-sheet">${page.map((row) => familySlip(slipFor(openClass, row)))}</div>`,
  )}`;
