import type { Place } from '../../board/model/board-view.ts';
import { hundredWindow } from '../../board/model/figures/hundred-chart.ts';
import type { MoveFrame } from '../model/guide/frame.ts';
import { openingTaps } from '../model/hands/pointing.ts';
import type { Exercise } from '../model/kind.ts';
import type { Gesture } from './ghost-hand.ts';

const CHECK = '[data-do=check]';
const STAR = '.numeral.starred';

const placed = (place: Place | string): string => `[data-place="${place}"]`;
const key = (digit: string): string => `[data-key="${digit}"]`;
const nth = (list: string, index: number): string => `${list} > :nth-child(${index + 1})`;

/** Where to look and where to answer, but never which answer. */
export function gestureOf({ kind: sort, entry, scene, refuse }: Exercise): Gesture {
  const rows = (refuse?.([6]) ? [0, 5] : [0, 5, 6, 11]).map(placed);
  switch (entry.by) {
    case 'hands':
      return { sort, taps: [...openingTaps({ entry, scene }).map(placed), CHECK] };
    case 'count':
      // A number that follows the hands is another sort of task than they were.
      return {
        sort: scene.apparatus ? 'how-many' : sort,
        over: [STAR, '.stage :is(.figure, .hands)', key('1'), key('5')],
        taps: [CHECK],
      };
    case 'house':
      return { sort, over: [STAR, ...rows] };
    case 'houses':
      return { sort, over: [STAR, ...rows], taps: [CHECK] };
    case 'choice':
      return { sort, over: entry.choices.map((_, index) => nth('.choices', index)) };
    case 'squares':
      return { sort, over: [nth('.squares', 0), '.squares > :last-child'], taps: [CHECK] };
  }
}

/** The taps that answer a question. */
export function solvingOf({ kind: sort, entry, solution }: Exercise): Gesture {
  switch (entry.by) {
    case 'hands':
      return { sort, taps: [...entry.taps.map(placed), CHECK] };
    case 'count':
      return { sort, over: [STAR], taps: [...[...String(solution)].map(key), CHECK] };
    case 'house':
      return { sort, over: [STAR], taps: solution.map(placed) };
    case 'houses':
      return { sort, over: [STAR], taps: [...solution.map(placed), CHECK] };
    case 'choice':
      return { sort, taps: solution.map((index) => nth('.choices', index)) };
    case 'squares': {
      const squares = hundredWindow(entry.first, entry.rows).flat();
      return {
        sort,
        taps: [...solution.map((one) => nth('.squares', squares.indexOf(one))), CHECK],
      };
    }
  }
}

/** A guided move is no test, so there the hand may tap the very place. */
export function gestureOfMove({ title: { id: sort }, wants }: MoveFrame): Gesture | undefined {
  switch (wants?.by) {
    case 'tap':
      return { sort, taps: [placed(wants.place)] };
    case 'guess':
      return { sort, over: [STAR, ...[5, 6, 11].map(placed)] };
    case 'answer':
      return { sort, over: ['[data-do=yes]', '[data-do=no]'] };
    default:
      return undefined;
  }
}
