import type { BoardView } from '../../board/model/board-view.ts';
import { play, type Step, stepsOfKind } from '../../rules/index.ts';
import { itemAt } from '../../shared/lists.ts';
import { unwrap } from '../../shared/result.ts';
import type { GuidedMove } from './showing.ts';

/** A guided move, in whichever mode. */
export type MoveToShow = Omit<GuidedMove, 'mode'>;

const SOWING: readonly Step['kind'][] = ['lift', 'drop', 'skip'];

export const isSowing = (step: Step): boolean => SOWING.includes(step.kind);

export function stepsOf({ game, house, until = 'capture' }: MoveToShow): Step[] {
  const { steps } = unwrap(play(game, house));
  return steps.filter(
    (step) => until === 'end' || (until === 'landing' ? isSowing(step) : step.kind !== 'sweep'),
  );
}

/** The board once some of a move's steps have been shown, with what they point out. */
export function viewAfter({ game, house, aim }: MoveToShow, shown: readonly Step[]): BoardView {
  const ringed = aim === undefined ? undefined : [aim];
  if (shown.length === 0) return { board: game.position, hand: 0, starred: [house], ringed };
  const step = itemAt(shown, -1);
  const { board, hand } = step;
  const drops = stepsOfKind(shown, 'drop');
  const sown = { board, hand, ringed, lifted: house, hops: { from: house, count: drops.length } };
  const tags = Object.fromEntries(
    stepsOfKind(shown, 'gather').map((gather) => [gather.house, gather.seeds]),
  );

  switch (step.kind) {
    case 'lift':
    case 'skip':
      return sown;
    case 'drop':
    case 'no-capture':
      return { ...sown, fresh: { [step.house]: 1 } };
    case 'gather':
      return { board, hand, tags };
    case 'chain-end':
      return { board, hand, tags, starred: [step.house] };
    case 'store':
      return { board, hand, tags, fresh: { [step.side]: stepsOfKind(shown, 'store').length } };
    case 'sweep':
      return { board, hand };
  }
}

/** The board as a guided move leaves it. */
export const finalView = (move: MoveToShow): BoardView => viewAfter(move, stepsOf(move));
