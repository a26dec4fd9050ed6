import { html, type TemplateResult } from 'lit';
import type { Place } from '../../board/model/board-view.ts';
import { range } from '../../shared/lists.ts';
import type { Translate } from '../../shared/messages/phrase.ts';
import { control } from '../../shared/ui/controls.ts';
import { STORE } from '../model/kind.ts';
import { type ExerciseEvent, type ExerciseSnapshot, shownBy } from '../model/machine.ts';
import { choiceWords } from '../model/paper-words.ts';
import { type Frame, isMove, type Scene } from '../model/showing.ts';
import { cheer } from './cheer.ts';
import { chartTemplate, checkTemplate, entryTemplate, isOnBoard, withPicked } from './entries.ts';
import { gestureOf } from './gestures.ts';
import { guideParts, steppingTools } from './guide-parts.ts';
import { withHands } from './hands/parts.ts';
import type { CardParts, Note } from './parts.ts';
import { inSentences, spokenScene } from './spoken.ts';
import { endingParts, nextButton } from './way-on.ts';

type Send = (event: ExerciseEvent) => void;
type Context = ExerciseSnapshot['context'];

const TONES = { hint: 'hint', wrong: 'slip', right: 'good' } as const;

function pips({ state: { results }, round }: Context, t: Translate): TemplateResult | string {
  if (round.length === 1) return '';
  const label = t('card-progress', { done: results.length, of: round.length });
  return html`<span class="pips" role="img" aria-label=${label}>
    ${range(1, round.length).map((pip) => html`<i class=${pip <= results.length ? 'done' : ''}></i>`)}
  </span>`;
}

function frameOf(context: Context): Frame | undefined {
  const shown = shownBy(context);
  return shown && !isMove(shown) ? shown : undefined;
}

function toolsOf(state: ExerciseSnapshot, send: Send, t: Translate): TemplateResult {
  const off = !(state.matches({ replying: 'concluding' }) || state.matches('asking'));
  const hint = { name: 'hint', label: t('guide-hint'), icon: 'hint', terse: true, off } as const;
  return html`${control(hint, () => send({ type: 'hint' }))}${pips(state.context, t)}`;
}

function wayOnFromReply(state: ExerciseSnapshot, send: Send, t: Translate): TemplateResult {
  const concluding = state.matches({ replying: 'concluding' });
  const retry = concluding && state.context.reply?.to === 'wrong';
  const label = t(retry ? 'card-try-again' : concluding ? 'card-my-turn' : 'card-next');
  const next = { name: 'next', label, icon: retry ? 'again' : 'next', primary: true } as const;
  return control(next, () => send({ type: 'next' }));
}

/** An answer has one box, inside its sentence. A count so far leads up to it. */
function sentenceOfPad(shown = '', asked = ''): string {
  if (/^\d+$/.test(shown)) return `${shown} … ?`;
  return [shown, asked].find((sentence) => sentence.includes('?')) ?? '?';
}

function answerTaps({ exercise: { entry } }: Context, send: Send): (place: Place) => void {
  return (place) => {
    const item = typeof place === 'number' ? place : STORE;
    if (entry.by === 'house') send({ type: 'answer', given: [item] });
    else if (item !== STORE) send({ type: 'pick', item });
  };
}

function askingParts(state: ExerciseSnapshot, send: Send, t: Translate): Omit<CardParts, 'title'> {
  const { exercise, picked, unreadable } = state.context;
  const { entry } = exercise;
  const scene = helpfulScene(state.context) ?? exercise.scene;
  const problem = unreadable ? t(unreadable) : '';
  const written =
    entry.by === 'count' ? sentenceOfPad(scene.sentence, exercise.scene.sentence) : undefined;
  const board = scene.board && withPicked(scene.board, entry, picked);
  return {
    scene: { ...scene, board, sentence: written ? undefined : scene.sentence },
    chart: entry.by === 'squares' ? chartTemplate(entry, picked, send, t) : undefined,
    onPick: isOnBoard(entry) ? answerTaps(state.context, send) : undefined,
    tray: entryTemplate(entry, { problem, sentence: written ?? '?' }, send, t),
    wayOn: checkTemplate(entry, picked, send, t),
    gesture: gestureOf(exercise),
    spoken:
      entry.by === 'choice' && entry.listed && !unreadable
        ? {
            task: inSentences(
              [exercise.prompt, ...entry.choices].map((said) => choiceWords(said, t)),
            ),
          }
        : undefined,
    note: unreadable && { text: problem, tone: 'slip', cause: unreadable },
  };
}

const hasSeedsAsAsked = (shown: Scene | undefined, { exercise }: Context): boolean =>
  String(shown?.board?.board.houses) === String(exercise.scene.board?.board.houses);

/**
 * A child who has understood taps the house at once, without pressing the button first. But a tap
 * must act on what is seen: where a reply has moved seeds or hides picks, it only brings them back.
 */
function tapsOnReply(shown: Scene, context: Context, send: Send): (place: Place) => void {
  const isAsAsked = hasSeedsAsAsked(shown, context) && context.picked.length === 0;
  return isAsAsked ? answerTaps(context, send) : () => send({ type: 'next' });
}

/** A reply's picture stays for the next answer, unless it has moved the seeds that are to be tapped. */
function helpfulScene(context: Context): Scene | undefined {
  const { exercise, reply } = context;
  const shown = frameOf(context)?.scene;
  // One that still asks helps. So does a lone picture, but the end of a count has the answer in it.
  const isPicture = exercise.entry.by === 'count' && reply?.show.length === 1;
  const helps = reply?.to === 'hint' || (shown?.sentence?.includes('?') ?? isPicture);
  return helps && (hasSeedsAsAsked(shown, context) || exercise.entry.by === 'count')
    ? shown
    : undefined;
}

/** It changes with each question, so that one is announced even if its prompt is the last one's. */
function heardOfQuestion(context: Context, t: Translate): string {
  const { exercise, round, you } = context;
  const place = { number: context.number, of: round.length };
  const shown = spokenScene(exercise.scene, you, t);
  return inSentences(round.length > 1 ? [...shown, t('card-question', place)] : shown);
}

/** Only what the reply's picture adds to its words and to the question. */
function heardOfReply(
  { say, scene = {} }: Frame,
  { exercise, you }: Context,
  t: Translate,
): string {
  const known = [t(say), ...spokenScene(exercise.scene, you, t)];
  return inSentences(spokenScene(scene, you, t).filter((part) => !known.includes(part)));
}

function replyParts(state: ExerciseSnapshot, send: Send, t: Translate): Omit<CardParts, 'title'> {
  const { context } = state;
  const { entry, scene } = context.exercise;
  const frame = frameOf(context);
  const counting = state.matches({ replying: 'counting' });
  const tone = context.reply && !counting ? TONES[context.reply.to] : undefined;
  const note: Note | undefined = frame && {
    text: t(frame.say),
    tone,
    heard: counting || tone === 'good' ? '' : heardOfReply(frame, context, t),
    cause: context.reply,
  };
  const shown = frame?.scene ?? scene;
  const open = state.matches({ replying: 'concluding' });
  return {
    scene: shown,
    chart: entry.by === 'squares' ? chartTemplate(entry, context.picked, send, t) : undefined,
    onPick: open && isOnBoard(entry) ? tapsOnReply(shown, context, send) : undefined,
    note,
    count: frame?.count,
    wayOn: wayOnFromReply(state, send, t),
  };
}

export function finishedParts(
  { context }: ExerciseSnapshot,
  restart: () => void,
  onward: (() => void) | undefined,
  t: Translate,
): CardParts {
  const { tools, wayOn } = endingParts(restart, onward, t);
  return {
    title: t('card-finished'),
    scene: {},
    chart: cheer(),
    note: { text: t('card-finished-all', { of: context.round.length }), tone: 'good' },
    tools: html`${tools}${pips(context, t)}`,
    wayOn,
  };
}

function partsOfState(
  state: ExerciseSnapshot,
  send: Send,
  t: Translate,
  aside?: TemplateResult,
): CardParts {
  const { guide } = state.children;
  if (guide) {
    const move = guide.getSnapshot();
    const skip = (): void => send({ type: 'next' });
    const parts = guideParts(move, guide.send, skip, t);
    if (move.context.move.mode !== 'watch') return parts;
    return { ...parts, tools: steppingTools(move, guide.send, t), wayOn: nextButton(skip, t) };
  }
  const parts = {
    title: t(state.context.exercise.prompt),
    words: state.context.exercise.words,
    heard: heardOfQuestion(state.context, t),
    question: state.context.exercise,
    ...(state.matches('asking') ? askingParts : replyParts)(state, send, t),
    tools: html`${toolsOf(state, send, t)}${state.matches('asking') ? aside : ''}`,
  };
  return withHands(parts, state, send, t);
}

/** A round's state, as the parts of a card. A maker's own words may name a house by its letter. */
export function exerciseParts(...[state, ...rest]: Parameters<typeof partsOfState>): CardParts {
  const parts = partsOfState(state, ...rest);
  const { board } = parts.scene;
  if (!board || !state.context.exercise.words) return parts;
  return { ...parts, scene: { ...parts.scene, board: { ...board, letters: true } } };
}
