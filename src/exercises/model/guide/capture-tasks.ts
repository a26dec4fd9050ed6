import {
  type House,
  houseAfter,
  ownerOf,
  safetyOf,
  seedsIn,
  type Side,
} from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { MoveFrame, Want } from './frame.ts';

interface Check {
  readonly house: House;
  readonly mover: Side;
  /** True where the last seed fell; false further back in a chain. */
  readonly landing: boolean;
}

function walkBackTask(house: House): Want {
  const show = { ringed: [house] };
  const say = phrase('guide-walk-back');
  return {
    by: 'tap',
    place: house,
    hint: { say, tone: 'hint', show },
    why(tapped) {
      const slip =
        tapped === houseAfter(house, 2)
          ? 'chain-forwards'
          : tapped === houseAfter(house, -1)
            ? 'chain-jumps-gap'
            : undefined;
      return { say: slip ? phrase(`slip-${slip}`) : say, tone: 'slip', slip, show };
    },
  };
}

function sideTask({ house, mover }: Check): Want {
  const yes = ownerOf(house) !== mover;
  const slip = yes ? undefined : 'captures-own-side';
  const say = phrase(slip ? `slip-${slip}` : 'guide-far-row');
  const hint = { say: phrase('guide-which-row'), tone: 'hint' } as const;
  return { by: 'answer', yes, hint, why: { say, tone: 'slip', slip } };
}

function countTask({ view }: MoveFrame, { house, mover, landing }: Check): Want {
  const seeds = seedsIn(view.board, house);
  const yes = !safetyOf(view.board, house, mover);
  // Only one seed becoming two, or three becoming four, is judged otherwise before the drop.
  const slip = landing && [2, 4].includes(seeds) ? 'tests-before-drop' : undefined;
  const values = { before: seeds - 1, seeds };
  const say: Phrase = phrase(slip ? `slip-${slip}` : 'guide-count-again', values);
  const show = { counted: { [house]: seeds } };
  const hint = { say: phrase('guide-count-them'), tone: 'hint', show } as const;
  return { by: 'answer', yes, hint, why: { say, tone: 'slip', slip, show } };
}

/** The questions that decide one house: which one, on their side, and two or three? */
export function checkFrames(frame: MoveFrame, check: Check): MoveFrame[] {
  const { house, landing } = check;
  const { sentence } = frame;
  const view = { ...frame.view, starred: [house] };
  const walkBack = { ...frame, title: phrase('guide-ask-walk-back'), wants: walkBackTask(house) };
  const side = {
    ...(landing ? frame : { say: phrase('guide-walked-back'), where: house }),
    view,
    sentence,
    title: phrase(landing ? 'guide-ask-landing-side' : 'guide-ask-side'),
    wants: sideTask(check),
  };
  const count = {
    view,
    sentence,
    title: phrase('guide-ask-count'),
    say: phrase('guide-their-side'),
    wants: countTask(frame, check),
  };
  return [...(landing ? [] : [walkBack]), side, ...(ownerOf(house) === check.mover ? [] : [count])];
}

export function storeTask(side: Side): Want {
  const hint = { say: phrase('guide-tap-store'), tone: 'hint' } as const;
  return { by: 'tap', place: side, hint, why: () => hint };
}
