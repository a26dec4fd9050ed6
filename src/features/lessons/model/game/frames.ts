import type { BoardView } from '../../../../board/model/board-view.ts';
import type { MoveFrame } from '../../../../exercises/model/guide/frame.ts';
import { watchFrames } from '../../../../exercises/model/guide/narration.ts';
import { type House, seedsIn, type Side } from '../../../../rules/index.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import type { Ply } from './course.ts';
import type { ShortGame } from './terms.ts';
import { scored, taken } from './turns.ts';

type Shown = Pick<MoveFrame, 'view' | 'count' | 'say'>;

/** One screenful of a turn. It says something only to explain what the child may not expect. */
export interface RaceFrame extends Shown {
  readonly mover: Side;
  /** The house that they chose. */
  readonly house: House;
  /** The mover's score before the turn. */
  readonly from: number;
  /** How long it stays, in seeds. */
  readonly length: number;
  /** On the last frame: what the turn has won, such as `2 + 3 = 5`. */
  readonly won?: string;
}

/** One house is counted seed by seed, and equal houses are counted house by house. */
function taking({ equal }: ShortGame, [{ position }, { house, prizes }]: Ply): Shown[] {
  const { turn } = position;
  const seeds = seedsIn(position, house);
  const handful = equal ? seeds : 1;
  let view: BoardView = { board: position };
  return (equal ? prizes : range(1, seeds).map(() => house)).map((from, index) => {
    const board = taken(view.board, from, turn, handful);
    const count = handful * (index + 1);
    view = { board, ringed: prizes, fresh: { [turn]: count } };
    return { view, count };
  });
}

/** The stars that a sowing has won are counted off the board, one by one. */
function starring([{ position, stars }, { prizes }]: Ply, sown: BoardView): Shown[] {
  return prizes.map((_, index) => {
    const ringed = prizes.slice(0, index + 1);
    const starred = stars.filter((star) => !ringed.includes(star));
    const board = scored(sown.board, position.turn, ringed.length);
    return {
      view: { ...sown, board, starred, ringed, hand: undefined },
      count: board.stores[position.turn],
    };
  });
}

/** All that is shown of one player's turn. */
export function raceFrames(game: ShortGame, ply: Ply): RaceFrame[] {
  const [{ position, stars: starred }, { house, move, prizes, gain }] = ply;
  const mover = position.turn;
  const frame =
    (length: number) =>
    (shown: Shown): RaceFrame => ({
      ...shown,
      mover,
      house,
      from: position.stores[mover],
      length,
    });
  const watched = move ? watchFrames(move).slice(1) : [];
  const sown = watched.map(({ view, count }) =>
    frame(count ? 1 : 1.5)({ view: { ...view, starred }, count }),
  );
  const counted = move ? starring(ply, itemAt(sown, -1).view) : taking(game, ply);
  const frames = [...sown, ...counted.map(frame(move || game.equal ? 2 : 1.5))];

  const sum = game.equal
    ? `${prizes.length} × ${seedsIn(position, house)} = ${gain}`
    : watched.flatMap(({ sentence }) => sentence ?? []).pop();
  const isMissed = game.goal === 'capture' && gain === 0 && mover === 'south';
  const result = {
    ...frame(isMissed ? 7 : 4)({ view: { ...itemAt(frames, -1).view, hand: undefined } }),
    say: isMissed ? itemAt(watched, -1).say : undefined,
    won: sum ?? String(gain),
  };
  // The child knows which house they chose, but must be shown the animal's.
  const choice = frame(3)({ view: { board: position, starred, ringed: [house] } });
  return [...(mover === 'north' ? [choice] : []), ...frames, result];
}
