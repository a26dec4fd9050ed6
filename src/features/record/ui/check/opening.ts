import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/ui/words.ts';
import { checkedPupils, checksOnOffer } from '../../model/checking.ts';
import { chooser } from '../choosers.ts';
import { checkTitle, finishButton, hashIn, type OpenCheck, stepHeading, tally } from './parts.ts';
import { checkHash, type CheckRoute } from './route.ts';

/** Which check it is, and the ways to give it. */
export function opening(open: OpenCheck): TemplateResult {
  const { schoolClass, check } = open;
  const checked = checkedPupils(schoolClass, check).length;
  const [isBegun, isWhole] = [checked > 0, checked === schoolClass.pupils.length];
  const offered = checksOnOffer(schoolClass, open.today()).map(
    (each) => [each.id, checkTitle(open, each)] as const,
  );
  const way = (step: NonNullable<CheckRoute['step']>, isFirst = false): TemplateResult =>
    html`<a class="button ${isFirst ? 'primary' : ''}" href=${hashIn(open, { step })}>
      ${t(`check-way-${step}`)} <small>${t(`check-way-${step}-about`)}</small>
    </a>`;
  return html`${stepHeading(t('record-view-check'))}
    ${chooser(t('check-which'), offered, check.id, (id) => location.replace(checkHash({ id })))}
    <div class="check-ways">
      ${way('board', !isBegun)} ${way('slates', isBegun && !isWhole)} ${way('oral')}
    </div>
    ${isBegun ? html`<p class="check-foot">${tally(open)} ${finishButton(open, isWhole)}</p>` : nothing}
    <p>${t('check-rule')}</p>
    <p class="muted">${t('check-our-own')}</p>`;
}
