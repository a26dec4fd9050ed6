import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { control } from '../../../../shared/ui/controls.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { t } from '../../../../shared/ui/words.ts';
import { type OralQuestion, oralStep } from '../../../check/index.ts';
import { nextToCall, placing } from '../../model/checking.ts';
import type { ClassFact } from '../../model/facts.ts';
import { standingAt } from '../../model/placings.ts';
import type { Pupil } from '../../model/pupil.ts';
import type { Row } from '../../model/table.ts';
import { chooser } from '../choosers.ts';
import { rowOfPupil } from '../open-class.ts';
import {
  finishButton,
  hashIn,
  type OpenCheck,
  standingTitle,
  stepHeading,
  tally,
} from './parts.ts';
import type { CheckRoute } from './route.ts';

type Ticks = readonly boolean[];

/** In place of the last address, so that Back leaves the oral check. */
const go = (open: OpenCheck, pupil?: string, ticks?: Ticks): void =>
  location.replace(hashIn(open, { step: 'oral', pupil, ticks }));

const absence = (open: OpenCheck, pupil: Pupil, absent: boolean): ClassFact[] =>
  pupil.absences.has(open.today()) === absent
    ? []
    : [{ type: 'absence', pupil: pupil.id, day: open.today(), absent }];

function asking(
  open: OpenCheck,
  { pupil, label }: Row,
  ticks: Ticks,
  { say, numeral, answer }: OralQuestion,
): TemplateResult {
  const { check } = open;
  const mark = (isRight: boolean) => (): void => {
    const step = oralStep(check.form, [...ticks, isRight]);
    // A double tap may come before the address has changed.
    if ('standing' in step && step.standing !== standingAt(pupil, check)) {
      open.add([...placing(pupil, check, step.standing), ...absence(open, pupil, false)]);
    }
    go(open, pupil.id, [...ticks, isRight]);
  };
  const undo = (): void => go(open, pupil.id, ticks.length > 0 ? ticks.slice(0, -1) : undefined);
  const right = { name: 'right', label: t('check-right', { answer }), icon: 'yes' } as const;
  return html`<div class="check-asking">
    <header>
      ${stepHeading(verbatim(label))}
      ${control({ name: 'undo', label: t('record-undo'), icon: 'previous' }, undo)}
    </header>
    <div class="check-question" aria-live="polite" aria-atomic="true">
      <p class="muted">${t(numeral ? 'check-show-and-ask' : 'check-ask')}</p>
      <p>${t(say)}</p>
      ${numeral ? html`<p class="numeral" translate="no">${numeral}</p>` : nothing}
    </div>
    <div class="check-pair">
      ${control({ name: 'wrong', label: t('check-wrong'), icon: 'no' }, mark(false))}
      ${control(right, mark(true))}
    </div>
  </div>`;
}

function call(open: OpenCheck, { pupil, label }: Row, isChosen: boolean): TemplateResult {
  const skip = (): void => {
    open.add(absence(open, pupil, true));
    if (isChosen) go(open);
  };
  return html`${stepHeading(html`<small>${t('check-call')}</small> ${verbatim(label)}`)}
    <div class="check-pair">
      ${keyed(pupil.id, control({ name: 'skip', label: t('check-skip') }, skip))}
      ${control({ name: 'begin', label: t('check-begin'), primary: true }, () =>
        go(open, pupil.id, []),
      )}
    </div>`;
}

/** Between two children: how the last one was placed, and who is next. */
function calling(open: OpenCheck, { last, chosen }: { last?: Row; chosen?: Row }): TemplateResult {
  const { table, schoolClass, check } = open;
  const next =
    chosen ?? rowOfPupil(open, nextToCall(schoolClass, check, open.today(), last?.pupil)?.id);
  const standing = last && standingAt(last.pupil, check);
  const names = table.map(({ pupil, label }) => [pupil.id, label, 'name'] as const);
  return html`${
      standing
        ? html`<p class="note good" role="status">
            <b>${verbatim(last.label)}</b><br />${standingTitle(standing)}
          </p>`
        : html`<p>${t('check-oral-how')}</p>`
    }
    <div class="card check-call">
      ${next ? call(open, next, next === chosen) : stepHeading(t('check-nobody-left'))}
    </div>
    ${chooser(t('check-other-child'), [['', '…'], ...names], '', (id) => go(open, id))}
    <p class="check-foot">${tally(open)} ${finishButton(open, !next)}</p>`;
}

export function oral(open: OpenCheck, { pupil, ticks }: CheckRoute): TemplateResult {
  const row = rowOfPupil(open, pupil);
  if (!row || !ticks) return calling(open, { chosen: row });
  const step = oralStep(open.check.form, ticks);
  if ('ask' in step) return asking(open, row, ticks, step.ask);
  // Once the result has been undone, its last question is open again.
  const isStored = standingAt(row.pupil, open.check) === step.standing;
  return isStored ? calling(open, { last: row }) : oral(open, { pupil, ticks: ticks.slice(0, -1) });
}
