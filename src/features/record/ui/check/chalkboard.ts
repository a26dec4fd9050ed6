import { html, type TemplateResult } from 'lit';
import { control } from '../../../../shared/ui/controls.ts';
import { t } from '../../../../shared/ui/words.ts';
import { questionsOf, writtenSum } from '../../../check/index.ts';
import { hashIn, type OpenCheck, stepHeading } from './parts.ts';

const HOW = ['write', 'alone', 'collect'] as const;

/** The eight questions, large enough to copy at arm's length. */
export function chalkboard(
  open: OpenCheck,
  showsAnswers: boolean,
  toggle: () => void,
): TemplateResult {
  const { check } = open;
  const label = t(showsAnswers ? 'check-hide-answers' : 'check-show-answers');
  return html`${stepHeading(t('check-way-board'))}
    <div class="check-board">
      <ol class="check-how">
        ${HOW.map((step) => html`<li>${t(`check-how-${step}`)}</li>`)}
      </ol>
      <ul class="check-sums" translate="no">
        ${questionsOf(check.form).map(
          (question) =>
            html`<li>
              <i>${question.letter}</i> <span>${writtenSum(question, t)} =</span>
              <b>${showsAnswers ? question.answer : ''}</b>
            </li>`,
        )}
      </ul>
      <div class="check-pair">
        ${control({ name: 'answers', label }, toggle)}
        <a class="button primary" href=${hashIn(open, { step: 'slates' })}>
          ${t('check-way-slates')}
        </a>
      </div>
    </div>`;
}
