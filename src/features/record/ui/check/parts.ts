import { html, type TemplateResult } from 'lit';
import type { Standing } from '../../../../exercises/model/standing.ts';
import { unitTitle } from '../../../../exercises/model/unit-title.ts';
import { control } from '../../../../shared/ui/controls.ts';
import { t } from '../../../../shared/ui/words.ts';
import { checkedPupils, finishing } from '../../model/checking.ts';
import type { Check } from '../../model/placings.ts';
import type { OpenClass } from '../open-class.ts';
import { hashFor } from '../route.ts';
import { longDay } from '../wording.ts';
import { checkHash, type CheckRoute } from './route.ts';

/** What each step of the Check view is given. */
export interface OpenCheck extends OpenClass {
  readonly check: Check;
}

/** An address within this check. */
export const hashIn = ({ check: { id, form } }: OpenCheck, place: CheckRoute): string =>
  checkHash({ id, form, ...place });

export const checkTitle = ({ schoolClass }: OpenClass, check: Check): string =>
  t(schoolClass.checks.includes(check) ? 'check-dated' : 'check-new', {
    form: t(`check-form-${check.form}`),
    day: longDay(check.day),
  });

export const standingTitle = (standing: Standing): string =>
  standing === 'beyond' ? t('unit-beyond') : unitTitle(t, standing);

export const tally = ({ schoolClass, check }: OpenCheck): string =>
  t('check-tally', {
    count: checkedPupils(schoolClass, check).length,
    all: schoolClass.pupils.length,
  });

export function finishButton(open: OpenCheck, primary: boolean): TemplateResult {
  const { schoolClass, check } = open;
  const off = checkedPupils(schoolClass, check).length === 0;
  const endsTerm = check.form === 'end' && schoolClass.term !== undefined;
  const label = t(endsTerm ? 'check-finish-term' : 'check-finish');
  return control({ name: 'finish', label, primary, off }, () => {
    open.add(finishing(schoolClass));
    location.assign(hashFor(endsTerm ? 'reports' : 'next'));
  });
}

export const stepHeading = (words: unknown): TemplateResult =>
  html`<h3 tabindex="-1" data-focus-fallback="without-scrolling">${words}</h3>`;
