import { html, type TemplateResult } from 'lit';
import { houseSeeds } from '../../../board/ui/seeds.ts';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { forClass } from '../model/for-class.ts';
import {
  frameIn,
  hasFollowUp,
  hasNext,
  isRevealed,
  questionIn,
  type RevealEvent,
  type RevealSnapshot,
} from '../model/reveal-machine.ts';
import { backButton, type ClassParts } from './screen.ts';

/** A seed breathes slowly. Nothing runs out. */
const thinking = (t: Translate): TemplateResult =>
  html`<span class="show-thinking">${houseSeeds(1, () => true)}${t('show-thinking')}</span>`;

function toolsOf(
  state: RevealSnapshot,
  send: (event: RevealEvent) => void,
  t: Translate,
): TemplateResult {
  const { context } = state;
  const isOver = isRevealed(state);
  const onward = isOver && !hasFollowUp(context) ? 'next-question' : 'go-on';
  const name = ({ asking: 'think', thinking: 'reveal', revealing: onward } as const)[state.value];
  const isLast = !hasNext(context);
  return html`${backButton(state.matches('asking') && context.at === 0, () => send({ type: 'back' }), t)}
  ${control({ name, label: t(`show-${name}`), primary: true, off: isOver && isLast }, () => send({ type: 'forward' }))}
  ${control({ name: 'skip', label: t('show-skip'), off: isLast }, () => send({ type: 'skip' }))}`;
}

/** Ask, think, reveal. With the numerals hidden, only the answer itself has any. */
export function revealParts(
  state: RevealSnapshot,
  numerals: boolean,
  send: (event: RevealEvent) => void,
  t: Translate,
): ClassParts {
  const question = questionIn(state.context);
  const { say = question.prompt, scene } = state.matches('revealing')
    ? frameIn(state.context)
    : { scene: question.scene };
  // Room is kept for whatever the answer will bring, so that the seeds stay still.
  const scenes = [question, ...question.answer].map((one) => one.scene);
  const isWritten = scenes.some(({ sentence }) => sentence);
  const hand = scenes.some(({ board }) => board?.hand !== undefined) ? 0 : undefined;
  return {
    say: t(say),
    after: state.matches('thinking') ? thinking(t) : '',
    scene: {
      ...scene,
      board: scene.board && forClass({ hand, ...scene.board }, numerals),
      sentence: scene.sentence ?? (isWritten ? '' : undefined),
    },
    tools: toolsOf(state, send, t),
  };
}
