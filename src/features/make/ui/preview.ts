import { html, nothing, type TemplateResult } from 'lit';
import { hundredWindow } from '../../../board/model/figures/hundred-chart.ts';
import { figureTemplate } from '../../../board/ui/figure.ts';
import { boardTemplate } from '../../../board/ui/template.ts';
import type { Entry, Exercise } from '../../../exercises/model/kind.ts';
import { choiceWords } from '../../../exercises/model/paper-words.ts';
import { apparatusTemplate } from '../../../exercises/ui/hands/template.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../../shared/messages/signs.ts';
import type { Result } from '../../../shared/result.ts';
import { verbatim } from '../../../shared/ui/verbatim.ts';
import { t } from '../../../shared/ui/words.ts';
import { screenAnswers } from '../model/screen-answer.ts';
import { slipNote } from './parts.ts';

export const askedIn = ({ words, prompt }: Exercise): TemplateResult =>
  html`${words ? html`${verbatim(words)}<br />` : nothing} ${t(prompt)}`;

export const answerLine = (answer: string): TemplateResult =>
  html`<span class="make-answer">${t('make-answer', { answer })}</span>`;

/** It follows the first prompt, and each further one stands beside its own answer. */
export const answersTo = (exercise: Exercise): TemplateResult[] =>
  screenAnswers(exercise, t).map(
    ([prompt, answer], step) =>
      html`${step > 0 ? t('make-follow-up', { prompt }) : nothing} ${answerLine(answer)}`,
  );

function choicesIn(entry: Entry): unknown {
  const choices =
    entry.by === 'squares'
      ? hundredWindow(entry.first, entry.rows).flat()
      : entry.by === 'choice' && entry.choices.map((choice) => choiceWords(choice, t));
  return choices
    ? html`<ul class="make-choices" data-by=${entry.by}>
        ${choices.map((choice) => html`<li>${choice}</li>`)}
      </ul>`
    : nothing;
}

/** The board has its letters, since answers name them. */
export function pictureOf({
  scene: { board, figure, apparatus, sentence },
  entry,
}: Exercise): TemplateResult {
  return html`${board && html`<div class="still-board">${boardTemplate({ ...board, letters: true, hand: board.hand || undefined }, t)}</div>`}
  ${figure && figureTemplate(figure, t)}
  ${apparatus && html`<div class="hands">${apparatusTemplate(apparatus, t)}</div>`}
  ${sentence && html`<p class="sentence" translate="no">${withLocalSigns(sentence, t)}</p>`}
  ${choicesIn(entry)}`;
}

/** A question as a pupil will meet it, or why there is none. */
export function preview(posed: Result<Exercise, Phrase>, { isAnswered = true } = {}): unknown {
  if (!posed.ok) return slipNote(posed.error);
  const exercise = posed.value;
  return html`<div class="card make-preview">
    <p aria-live="polite" aria-atomic="true">
      <b>${askedIn(exercise)}</b> ${isAnswered ? answersTo(exercise) : nothing}
    </p>
    ${pictureOf(exercise)}
  </div>`;
}
