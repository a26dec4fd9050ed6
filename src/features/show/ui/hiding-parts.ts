// Flash and cover, on the board or on an apparatus.
import { html, type TemplateResult } from 'lit';
import { type BoardView, type Place, seedsAt } from '../../../board/model/board-view.ts';
import type { Apparatus } from '../../../exercises/model/hands/apparatus.ts';
import { addedUp } from '../../../exercises/model/hands/task.ts';
import {
  HOUSES,
  ownerOf,
  type Position,
  seedsIn,
  seedsInPlay,
  seedsInRow,
  SIDES,
} from '../../../rules/index.ts';
import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase, type Translate } from '../../../shared/messages/phrase.ts';
import { control } from '../../../shared/ui/controls.ts';
import { forClass } from '../model/for-class.ts';
import { coveredSentence, termsOf } from '../model/kit-sentence.ts';
import { concealed, toCover, toFlash } from '../model/kit-views.ts';
import type { SendToShow as Send, ShowSnapshot } from '../model/machine.ts';
import { backButton, type ClassParts } from './screen.ts';

const wayOn = (
  name: 'flash' | 'reveal' | 'go-on',
  off: boolean,
  send: Send,
  t: Translate,
): TemplateResult =>
  control({ name, label: t(`show-${name}`), primary: true, off }, () => send({ type: 'forward' }));

/** A house of the board is flashed by itself, as large as the screen allows. */
export function flashParts(show: ShowSnapshot, send: Send, t: Translate): ClassParts {
  const { kit, exhibit, flashed = 0, numerals } = show.context;
  const is = (flashing: 'ready' | 'open' | 'asked' | 'revealed'): boolean =>
    show.matches({ flashing });
  const again = { name: 'back', label: t('show-flash-again'), off: !is('asked') };
  const tools = html`${control(again, () => send({ type: 'back' }))}
  ${wayOn(is('ready') ? 'flash' : is('revealed') ? 'go-on' : 'reveal', is('open'), send, t)}`;
  if (is('ready') && !kit) {
    return {
      say: t('show-flash-choose'),
      scene: { board: forClass({ board: exhibit.position, covered: HOUSES }, numerals) },
      onTap: (place) => send({ type: 'tap', place }),
      tools,
    };
  }

  const apparatus: Apparatus = kit
    ? toFlash(kit.apparatus)
    : { holders: [{ is: 'house', seeds: seedsIn(exhibit.position, flashed) }] };
  const terms = termsOf(apparatus);
  const isWorth = kit?.name === 'worths';
  if (is('revealed')) {
    return {
      say: t(isWorth ? 'show-flash-number' : 'show-flash-answer', { seeds: sum(terms) }),
      scene: { apparatus, sentence: addedUp(terms) },
      tools,
    };
  }
  const asking = isWorth ? 'show-flash-which' : 'show-flash-how-many';
  return {
    say: t(is('ready') ? 'show-flash-ready' : is('open') ? 'show-flash-look' : asking),
    scene: {
      apparatus: concealed(apparatus, false, is('open') ? [] : [...terms.keys()]),
      sentence: '',
    },
    tools,
  };
}

/** The whole that the hidden seeds are part of: their row, if they share one. */
function clueTo(board: Position, covered: readonly Place[]): Phrase {
  const side = SIDES.find((one) =>
    covered.every((place) => typeof place === 'number' && ownerOf(place) === one),
  );
  return side
    ? phrase('show-row-answer', { side, seeds: seedsInRow(board, side) })
    : phrase('show-cover-whole', { seeds: seedsInPlay(board) });
}

export function coverParts(show: ShowSnapshot, send: Send, t: Translate): ClassParts {
  const {
    kit,
    exhibit: { position: board },
    covered,
    numerals,
  } = show.context;
  const isLifted = show.matches({ covering: 'lifted' });
  const holders = covered.map(Number);
  const seeds = sum(
    kit
      ? holders.map((at) => kit.apparatus.holders[at]?.seeds ?? 0)
      : covered.map((place) => seedsAt(board, place)),
  );
  const view: BoardView = isLifted ? { board, ringed: covered } : { board, covered };
  const hidden = isLifted ? [] : holders;
  return {
    say: t(
      covered.length === 0
        ? 'show-cover-choose'
        : isLifted
          ? 'show-cover-answer'
          : 'show-cover-ask',
      { seeds },
    ),
    after: !kit && numerals && covered.length > 0 ? t(clueTo(board, covered)) : '',
    scene: kit
      ? {
          apparatus: {
            ...concealed(toCover(kit.apparatus), numerals, hidden),
            ringed: isLifted ? holders : [],
          },
          sentence: numerals ? coveredSentence(kit, holders, isLifted) : '',
        }
      : { board: forClass(view, numerals) },
    onTap: (place) => send({ type: 'tap', place }),
    toggles: true,
    tools: html`${backButton(!isLifted, () => send({ type: 'back' }), t)}
    ${wayOn(isLifted ? 'go-on' : 'reveal', covered.length === 0, send, t)}`,
  };
}
