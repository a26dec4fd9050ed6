import { html, nothing, type TemplateResult } from 'lit';
import { type MarkedAnswer, RESULTS } from '../../../exercises/model/marked-answer.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { markShape } from './record-sheet.ts';

const resultShape = (result: MarkedAnswer['result']): TemplateResult =>
  result === 'wrong' ? html`<span class="wrong-shape"></span>` : markShape(result);

const resultName = (t: Translate, result: MarkedAnswer['result']): string =>
  t(result === 'wrong' ? 'work-wrong' : `mark-${result}`);

export const resultKey = (t: Translate): TemplateResult =>
  html`<p class="mark-key">
    ${RESULTS.map((result) => html`<span>${resultShape(result)} ${resultName(t, result)}</span>`)}
  </p>`;

/** How each question went, with the slips that the code carried. */
export function answerList(t: Translate, answers: readonly MarkedAnswer[]): TemplateResult {
  const item = ({ skill, result }: MarkedAnswer, index: number): TemplateResult =>
    html`<li title=${t(`skill-${skill}`)}>
      ${resultShape(result)} <small>${index + 1}</small>
      <span class="visually-hidden">${t(`skill-${skill}`)}, ${resultName(t, result)}</span>
    </li>`;
  const slips = new Set(answers.flatMap(({ slip }) => (slip ? [t(`slip-name-${slip}`)] : [])));
  return html`<ol class="answer-list">
      ${answers.map(item)}
    </ol>
    ${slips.size > 0 ? html`<p class="muted">${[...slips].join(' · ')}</p>` : nothing}`;
}
