import { html, type TemplateResult } from 'lit';
import type { BoardView } from '../../board/model/board-view.ts';
import { hundredWindow } from '../../board/model/figures/hundred-chart.ts';
import type { Phrase, Translate } from '../../shared/messages/phrase.ts';
import { withLocalSigns } from '../../shared/messages/signs.ts';
import { type Control, control } from '../../shared/ui/controls.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import type { IconName } from '../../shared/ui/icons.ts';
import type { Answer, Entry } from '../model/kind.ts';
import type { ExerciseEvent } from '../model/machine.ts';
import { cueTemplate } from './template.ts';
import { checkButton } from './way-on.ts';

type Send = (event: ExerciseEvent) => void;

export const isOnBoard = ({ by }: Entry): boolean => by === 'house' || by === 'houses';

/** Houses tapped so far have a ring, and their place in the order if that matters. */
export function withPicked(view: BoardView, entry: Entry, picked: Answer): BoardView {
  if (entry.by !== 'houses' || picked.length === 0) return view;
  const order = Object.fromEntries(picked.map((house, index) => [house, index + 1]));
  return { ...view, ringed: picked, tags: entry.inOrder ? order : view.tags };
}

export const chartTemplate = (
  { first, rows }: Extract<Entry, { by: 'squares' }>,
  picked: Answer,
  send: Send,
  t: Translate,
): TemplateResult =>
  html`<div class="squares" role="group" aria-label=${t('card-chart')}>
    ${hundredWindow(first, rows)
      .flat()
      .map(
        (item) =>
          html`<button
            type="button"
            translate="no"
            aria-pressed=${picked.includes(item)}
            @click=${() => send({ type: 'pick', item })}
          >
            ${item}
          </button>`,
      )}
  </div>`;

/** Yes and no have pictures, for a child who can't read them. */
const PICTURES: Partial<Record<string, IconName>> = { 'guide-yes': 'yes', 'guide-no': 'no' };

const choiceControl = (choice: Phrase | string, t: Translate): Control =>
  typeof choice === 'string'
    ? { name: 'sign', label: withLocalSigns(choice, t) }
    : { name: 'choice', label: t(choice), icon: PICTURES[choice.id] };

/** What stands in the tray while a question waits for its answer. */
export function entryTemplate(
  entry: Entry,
  { problem, sentence }: { problem: string; sentence: string },
  send: Send,
  t: Translate,
): TemplateResult | undefined {
  const answer = (given: Answer | string): void => send({ type: 'answer', given });
  switch (entry.by) {
    case 'house':
    case 'hands':
      return undefined;
    case 'count':
      return html`<oware-pad
        .problem=${problem}
        .sentence=${sentence}
        @oware-typed=${({ detail }: OwareEvent<'oware-typed'>) => answer(detail)}
      ></oware-pad>`;
    case 'choice':
      return html`<div class="choices">
        ${entry.choices.map((choice, index) => control(choiceControl(choice, t), () => answer([index])))}
      </div>`;
    case 'houses':
    case 'squares':
      // With both the cue and a refusal, the board would shrink under the finger.
      if (problem) return undefined;
      return html`<div class="several">${cueTemplate(t('card-tap-several'))}</div>`;
  }
}

/** The pad has a Check of its own, and a tap on a house or a choice needs none. */
export const checkTemplate = (
  { by }: Entry,
  picked: Answer,
  send: Send,
  t: Translate,
): TemplateResult | undefined =>
  by === 'houses' || by === 'squares'
    ? checkButton(() => send({ type: 'answer', given: picked }), t, picked.length > 0)
    : undefined;
