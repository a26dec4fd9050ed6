import { html, nothing, type TemplateResult } from 'lit';
import { type MarkedAnswer, RESULTS } from '../../../exercises/model/marked-answer.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import type { AssignedQuestion } from '../../assignment/index.ts';
import { type HandedIn, type JudgedAnswer, judgedAnswers } from '../model/hand-ins.ts';
import { markShape } from './record-sheet.ts';

const resultShape = (result: MarkedAnswer['result']): TemplateResult =>
  result === 'wrong' ? html`<span class="wrong-shape"></span>` : markShape(result);

const resultName = (t: Translate, result: MarkedAnswer['result']): string =>
  t(result === 'wrong' ? 'work-wrong' : `mark-${result}`);

const topicOf = (t: Translate, { skill, isEvidence }: Omit<AssignedQuestion, 'level'>): string =>
  t(isEvidence ? `skill-${skill}` : 'work-no-evidence');

export const resultKey = (t: Translate): TemplateResult =>
  html`<p class="mark-key">
    ${RESULTS.map((result) => html`<span>${resultShape(result)} ${resultName(t, result)}</span>`)}
  </p>`;

/** Which questions practise which skill, as "1–4 Adding · 5–8 Comparing". */
export function questionKey(t: Translate, questions: readonly AssignedQuestion[]): string {
  const topics = questions.map((question) => topicOf(t, question));
  let first = 1;
  const spans = topics.flatMap((topic, index) => {
    if (topic === topics[index + 1]) return [];
    const ends = new Set([first, index + 1]);
    first = index + 2;
    return `${[...ends].join('–')} ${topic}`;
  });
  return spans.join(' · ');
}

/** How each question went, with the slips that the code carried. */
export function answerList(t: Translate, work: HandedIn): TemplateResult {
  const answers = judgedAnswers(work);
  const item = (answer: JudgedAnswer, index: number): TemplateResult =>
    html`<li title=${topicOf(t, answer)}>
      ${resultShape(answer.result)} <small>${index + 1}</small>
      <span class="visually-hidden">${topicOf(t, answer)}, ${resultName(t, answer.result)}</span>
    </li>`;
  const slips = new Set(answers.flatMap(({ slip }) => (slip ? [t(`slip-name-${slip}`)] : [])));
  return html`<ol class="answer-list">
      ${answers.map(item)}
    </ol>
    ${slips.size > 0 ? html`<p class="muted">${[...slips].join(' · ')}</p>` : nothing}`;
}
