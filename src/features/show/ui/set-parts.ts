import { html, type TemplateResult } from 'lit';
import { hundredWindow } from '../../../board/model/figures/hundred-chart.ts';
import { answerInWords } from '../../../exercises/model/answer-words.ts';
import type { Answer, Entry } from '../../../exercises/model/kind.ts';
import { choiceWords } from '../../../exercises/model/paper-words.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { icon } from '../../../shared/ui/icons.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import type { QuestionSet } from '../../sets/index.ts';
import {
  hasNext,
  isRevealed,
  questionIn,
  type RevealEvent,
  type RevealSnapshot,
} from '../model/reveal-machine.ts';
import { revealParts } from './reveal-parts.ts';
import { backButton, type ClassParts } from './screen.ts';

/** The choices, or the window of the hundred chart, with a tick on those that are `right`. */
function choicesOf(entry: Entry, right: Answer, t: Translate): TemplateResult | undefined {
  const item = (words: string | number, at: number): TemplateResult =>
    right.includes(at)
      ? html`<li class="right">
          ${words}<span role="img" aria-label=${t('show-right')}>${icon('yes')}</span>
        </li>`
      : html`<li>${words}</li>`;
  if (entry.by === 'choice') {
    return html`<ul class="show-choices">
      ${entry.choices.map((choice, at) => item(choiceWords(choice, t), at))}
    </ul>`;
  }
  if (entry.by !== 'squares') return undefined;
  const squares = hundredWindow(entry.first, entry.rows).flat();
  return html`<ul class="show-choices chart">
    ${squares.map((square) => item(square, square))}
  </ul>`;
}

const closing = (send: (event: RevealEvent) => void, t: Translate): TemplateResult =>
  html`${backButton(false, () => send({ type: 'back' }), t)}
    <b class="show-over" role="status">${t('show-set-over')}</b>`;

/** A question of a set, under its place in the set and its maker's words. */
export function setParts(
  { title, questions }: QuestionSet,
  state: RevealSnapshot,
  send: (event: RevealEvent) => void,
  t: Translate,
): ClassParts {
  const parts = revealParts(state, true, send, t);
  const { inSet } = questionIn(state.context);
  if (!inSet) return parts;
  const { number, words, question } = inSet;
  const { entry, solution, alsoRight = [] } = question;
  const isOver = isRevealed(state);
  const choices = choicesOf(entry, isOver ? [solution, ...alsoRight].flat() : [], t);
  // Choices are ticked, and an arrangement is there to be seen.
  const answer =
    isOver &&
    !choices &&
    entry.by !== 'hands' &&
    t('show-answer', { answer: answerInWords({ ...question, paperAnswer: undefined }, t) });
  const place = t('show-question', { number, of: questions.length });
  return {
    ...parts,
    you: 'south',
    before: html`<span class="muted">${title && html`${verbatim(title)} · `}${place}</span>
      ${words && html`<b class="show-words">${verbatim(words)}</b>`}`,
    after: answer ? html`<b class="show-answer">${answer}</b>` : parts.after,
    choices,
    tools: isOver && !hasNext(state.context) ? closing(send, t) : parts.tools,
  };
}
