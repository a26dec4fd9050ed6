import type { Viewer } from '../../../board/model/board-view.ts';
import { stretchFor } from '../../../board/model/figures/score-track.ts';
import {
  ALL_SEEDS,
  goalOf,
  houseAfter,
  majorityOf,
  mustFeed,
  ownerOf,
  seedsIn,
  type Side,
  type Step,
  type StepOf,
  stepsOfKind,
} from '../../../rules/index.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { type MoveToShow, stepsOf, viewAfter } from '../move-views.ts';
import type { MoveFrame } from './frame.ts';

type Telling = Omit<MoveFrame, 'view'>;

function tellDrop({ house, hop, hand, board }: StepOf<'drop'>, earlier: readonly Step[]): Telling {
  const corner = ownerOf(house) !== ownerOf(houseAfter(house, -1));
  const plain = itemAt(earlier, -1).kind === 'skip' || !corner;
  const id = hand === 0 ? 'guide-last-drop' : plain ? 'guide-drop' : 'guide-corner-drop';
  const say = phrase(id, { hop, seeds: seedsIn(board, house) });
  return { title: phrase('guide-title-sowing'), say, where: house, count: hop };
}

/** The hand's seeds are counted on from the score that the mover had. */
function tellCounting(
  { game }: MoveToShow,
  { board, hand }: Step,
): Pick<Telling, 'track' | 'title'> {
  const { turn, stores } = game.position;
  const [from, score] = [stores[turn], board.stores[turn]];
  // A lesson's board has few seeds and no winning score, but its track is the real one.
  const flag = game.rules.finish === 'last-seed' ? majorityOf(ALL_SEEDS) : goalOf(game);
  return {
    title: phrase('guide-title-count-on', { from, won: score + hand - from }),
    track: { from, score, flag, ...stretchFor(from, score + hand) },
  };
}

function tell(move: MoveToShow, step: Step, earlier: readonly Step[], mine: string): Telling {
  const sowing = phrase('guide-title-sowing');
  const title = phrase('guide-title-capture');
  const seeds = 'house' in step ? seedsIn(step.board, step.house) : 0;

  switch (step.kind) {
    case 'lift':
      return { title: sowing, say: phrase('guide-lift', { seeds: step.seeds }), where: step.house };
    case 'drop':
      return tellDrop(step, earlier);
    case 'skip':
      return { title: sowing, say: phrase('guide-skip'), where: step.house };
    case 'no-capture':
      return { title, say: phrase(`guide-safe-${step.why}`, { before: seeds - 1, seeds, mine }) };
    case 'gather': {
      const id = itemAt(earlier, -1).kind === 'gather' ? 'guide-gather-more' : 'guide-gather';
      const say = phrase(id, { before: step.seeds - 1, seeds: step.seeds });
      const won = stepsOfKind([...earlier, step], 'gather').map((gather) => gather.seeds);
      const sentence = won.length > 1 ? `${won.join(' + ')} = ${step.hand}` : undefined;
      return { title, say, sentence, where: step.house };
    }
    case 'chain-end': {
      const say = phrase(`guide-stop-${step.why}`, { seeds, mine });
      return { ...tellCounting(move, step), say, where: step.house };
    }
    case 'store': {
      const score = step.board.stores[step.side];
      const from = move.game.position.stores[step.side];
      const values = { from, won: score - from, score, counted: range(from, score).join(', ') };
      const say = phrase(step.hand > 0 ? 'guide-store' : 'guide-stored', values);
      return { ...tellCounting(move, step), say, count: score };
    }
    case 'sweep':
      return tellSweep(step);
  }
}

/** Also for a game that ends by agreement, where there is no move. */
export function tellSweep({ house, seeds, board }: StepOf<'sweep'>): Telling {
  const score = board.stores[ownerOf(house)];
  const say = phrase('guide-sweep', { seeds, from: score - seeds, score });
  return { title: phrase('guide-title-sweep'), say, where: house, count: score };
}

/** A move as it is watched: the board before it, then one frame for each step. */
export function watchFrames(move: MoveToShow, you: Viewer = 'south'): MoveFrame[] {
  const steps = stepsOf(move);
  const mine = you === move.game.position.turn ? 'yes' : 'no';
  const opening: MoveFrame = {
    view: viewAfter(move, []),
    title: move.intro ?? phrase('guide-title-watch'),
    say: mustFeed(move.game) ? phrase('guide-must-feed') : undefined,
    where: move.house,
  };
  return [
    opening,
    ...steps.map((step, index) => ({
      view: viewAfter(move, steps.slice(0, index + 1)),
      ...tell(move, step, steps.slice(0, index), mine),
    })),
  ];
}

/** Who has won a game, and by how much. */
export const resultOf = (
  side: Side | 'draw',
  { south, north }: Readonly<Record<Side, number>>,
  you: Viewer,
): Phrase =>
  phrase('guide-outcome', {
    winner: you === 'both' || side === 'draw' ? side : side === you ? 'you' : 'them',
    most: Math.max(south, north),
    fewest: Math.min(south, north),
  });
