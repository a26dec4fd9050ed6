import { html, nothing, type TemplateResult } from 'lit';
import { LATEST_EDITION } from '../../../../exercises/model/editions.ts';
import { workOf } from '../../../../exercises/model/standing.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import { gapsOf, type SkillGap, skillNeededBy, sureOf } from '../../model/group-needs.ts';
import { aheadIn, rowsOf } from '../../model/groups.ts';
import { helperOf, type SeatedGroup } from '../../model/seating.ts';
import { type OpenClass, rowOfPupil } from '../open-class.ts';
import { hashFor } from '../route.ts';
import { groupName } from '../wording.ts';
import { countedHeading, seat, slipList } from './parts.ts';

const GAPS_ON_VIEW = 3;

/** With more pupils than this, a gap gives only their number. */
const MOST_NAMED = 4;

function warmUps(gaps: readonly SkillGap[]): unknown {
  if (gaps.length === 0) return nothing;
  const who = ({ rows }: SkillGap): unknown =>
    rows.length > MOST_NAMED
      ? t('record-pupils', { count: rows.length })
      : verbatim(rows.map(({ label }) => label).join(', '));
  return html`<div class="note warm-ups">
    <strong>${t('groups-warm-ups')}</strong>
    <ul>
      ${gaps.slice(0, GAPS_ON_VIEW).map((gap) => html`<li>${t(`skill-${gap.skill}`)} (${who(gap)})</li>`)}
    </ul>
  </div>`;
}

function needs(openClass: OpenClass, group: SeatedGroup): TemplateResult {
  const { table, lessons, schoolClass } = openClass;
  const skill = skillNeededBy(group, table);
  const { level } = workOf(group.start);
  const worksheet = `print.html?edition=${LATEST_EDITION}&skills=${skill}&level=${level}#worksheets`;
  const counts = { alone: sureOf(group, skill, table), all: group.pupils.length };
  return html`<p>
      ${t('groups-needs', { skill: t(`skill-${skill}`), ...counts })}
      ${schoolClass.term ? t('groups-beside-calendar') : nothing}
    </p>
    <div class="cluster">
      <a class="button" href="plans/${lessons[skill]}.html">${t('groups-plan')}</a>
      <a class="button" href=${worksheet}>${t('groups-worksheet')}</a>
      <a class="button" href=${hashFor('work', skill)}>${t('groups-work')}</a>
      <a class="button" href=${hashFor('mark', skill, { group: group.start, level })}>
        ${t('record-view-mark')}
      </a>
    </div>
    ${warmUps(gapsOf(group, skill, table))} ${slipList(t('groups-slips'), rowsOf(group, table))}`;
}

export function groupCard(openClass: OpenClass, group: SeatedGroup, index: number): TemplateResult {
  const { start, pupils, tables } = group;
  const ahead = aheadIn(group).length;
  return html`<section class="card group">
    ${countedHeading(groupName(start, index), pupils.length)}
    ${ahead > 0 ? html`<p class="muted">${t('groups-ahead', { count: ahead })}</p>` : nothing}
    <div class="tables">
      ${tables.map(
        (table, place) =>
          html`<div>
            <h4>${t('groups-table', { number: place + 1 })}</h4>
            <ul class="seats">
              ${table.map((pupil) => {
                const row = rowOfPupil(openClass, pupil.id);
                const role = pupil === helperOf(table) ? t('groups-helper') : undefined;
                return row && seat(openClass, row, role);
              })}
            </ul>
          </div>`,
      )}
    </div>
    ${pupils.length > 0 ? needs(openClass, group) : html`<p>${t('groups-empty')}</p>`}
  </section>`;
}
