import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Standing, STANDINGS } from '../../../../exercises/model/standing.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { segments } from '../../../../shared/ui/segments.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import { type CheckQuestion, questionsOf } from '../../../check/index.ts';
import { placing } from '../../model/checking.ts';
import { standingAt } from '../../model/placings.ts';
import type { Row } from '../../model/table.ts';
import { finishButton, type OpenCheck, stepHeading, tally } from './parts.ts';

const questionsFor = ({ check }: OpenCheck, standing: Standing): CheckQuestion[] =>
  questionsOf(check.form).filter(({ unit }) => unit === standing);

/** Stays over the list, with each unit's two answers above its column of buttons. */
function answerKey(open: OpenCheck): TemplateResult {
  const column = (standing: Standing): TemplateResult =>
    standing === 'beyond'
      ? html`<li class="all-right">${t('check-all-right')}</li>`
      : html`<li>
          ${questionsFor(open, standing).map(
            ({ letter, answer }) => html`<span translate="no"><i>${letter}</i> ${answer}</span>`,
          )}
        </li>`;
  return html`<ol class="check-key" aria-label=${t('check-key')}>
    ${STANDINGS.map(column)}
  </ol>`;
}

function slate(open: OpenCheck, { pupil, number, label }: Row): TemplateResult {
  const { check } = open;
  const chosen = standingAt(pupil, check);
  const place = (standing: Standing | null): void => open.add(placing(pupil, check, standing));
  const clear = { name: 'clear', label: t('check-clear', { name: label }), icon: 'erase' } as const;
  return html`<div class="slate" role="group" aria-label=${label}>
    <p><small>${number}</small> ${verbatim(pupil.name)}</p>
    <div class="segmented">
      ${segments<Standing>({
        name: `slate-${pupil.id}`,
        options: STANDINGS,
        chosen,
        label: (standing) =>
          questionsFor(open, standing)
            .map(({ letter }) => letter)
            .join(' ') || t('check-none-wrong'),
        choose: place,
      })}
    </div>
    ${chosen ? control({ ...clear, terse: true }, () => place(null)) : nothing}
  </div>`;
}

/** The class down the register, at one tap a pupil. */
export function slates(open: OpenCheck): TemplateResult {
  const { table, check } = open;
  return html`${stepHeading(t('check-way-slates'))}
    <p>${t('check-slates-how')} ${t('check-one-slip')}</p>
    <div>
      ${answerKey(open)}
      ${repeat(
        table,
        ({ pupil }) => pupil.id,
        (row) => guard([row, check.id, standingAt(row.pupil, check)], () => slate(open, row)),
      )}
    </div>
    <p class="check-foot">${tally(open)} ${finishButton(open, true)}</p>
    <p class="muted">${t('check-away')}</p>`;
}
