// What a teacher can ask of the board on show, or of the move that is chosen on it.
import type { BoardView } from '../../../board/model/board-view.ts';
import { countHouses } from '../../../exercises/model/count-along.ts';
import { watchFrames } from '../../../exercises/model/guide/narration.ts';
import { addedUp } from '../../../exercises/model/hands/task.ts';
import {
  letterOf,
  ownerOf,
  type Position,
  rowOf,
  seedsIn,
  seedsInRow,
  type Side,
  SIDES,
} from '../../../rules/index.ts';
import { moveOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { type AnswerFrame, type ClassQuestion, played } from './class-question.ts';
import type { ChosenMove, Exhibit } from './exhibit.ts';

/** Each house of a row turns gold as it is counted on. */
const counting = (board: Position, side: Side): BoardView[] =>
  countHouses({ board }, rowOf(side)).flatMap(({ scene }) => scene?.board ?? []);

/** Views that pass, the last of which stays for the answer. */
const leadingTo = (views: readonly BoardView[], say: Phrase, sentence?: string): AnswerFrame[] =>
  views.map((board, at) =>
    at < views.length - 1 ? { scene: { board } } : { say, scene: { board, sentence } },
  );

function rowQuestion(board: Position, side: Side): ClassQuestion {
  const say = phrase('show-row-answer', { side, seeds: seedsInRow(board, side) });
  const sentence = addedUp(rowOf(side).map((house) => seedsIn(board, house)));
  return {
    prompt: phrase('show-row', { side }),
    scene: { board: { board, ringed: rowOf(side) } },
    answer: leadingTo(counting(board, side), say, sentence),
  };
}

function fullerRow(board: Position): ClassQuestion {
  const [south, north] = [seedsInRow(board, 'south'), seedsInRow(board, 'north')];
  const [most, fewest] = [Math.max(south, north), Math.min(south, north)];
  const side = south === north ? 'neither' : south > north ? 'south' : 'north';
  const near = counting(board, 'south');
  const { tags, counted } = itemAt(near, -1);
  const far = counting(board, 'north').map((view) => ({
    ...view,
    tags: { ...tags, ...view.tags },
    counted: { ...counted, ...view.counted },
  }));
  const say = phrase('show-fuller-answer', { side, seeds: most - fewest });
  return {
    prompt: phrase('show-fuller'),
    scene: { board: { board } },
    answer: leadingTo([...near, ...far], say, `${most} − ${fewest} = ${most - fewest}`),
  };
}

function moveQuestions(move: ChosenMove): ClassQuestion[] {
  const { game, house } = move;
  const { seeds, last, chain, captured } = moveOf(game, house);
  const { turn: side, stores } = game.position;
  const score = stores[side] + captured;
  const sowing = watchFrames({ ...move, until: 'landing' }, 'both');
  const whole = watchFrames(move, 'both');
  const ask = (
    prompt: Phrase,
    frames: typeof whole,
    say: Phrase,
    sentence?: string,
    ringed?: number[],
  ): ClassQuestion => ({
    prompt,
    scene: { board: itemAt(frames, 0).view },
    answer: [
      ...played(frames.slice(1, -1)),
      { say, scene: { board: { ...itemAt(frames, -1).view, ringed }, sentence } },
    ],
  });
  // The narration knows why nothing is captured.
  const capture =
    captured > 0
      ? phrase('show-captured-answer', { side, seeds: captured })
      : itemAt(whole, -1).say;
  return [
    ask(
      phrase('show-predict'),
      sowing,
      phrase('show-landing-answer', {
        seeds,
        side: ownerOf(last),
        owner: ownerOf(last),
        letter: letterOf(last),
      }),
      undefined,
      [last],
    ),
    ask(
      phrase('show-captured'),
      whole,
      capture ?? phrase('show-ask-after'),
      chain.length > 1 ? addedUp(chain) : undefined,
    ),
    ask(
      phrase('show-score', { side }),
      whole,
      phrase('show-score-answer', { side, seeds: score }),
      `${stores[side]} + ${captured} = ${score}`,
    ),
  ];
}

/** An address holds a question's place in these lists, so only append. */
export const questionsAbout = ({ position, move }: Exhibit): ClassQuestion[] =>
  move
    ? moveQuestions(move)
    : [...SIDES.map((side) => rowQuestion(position, side)), fullerRow(position)];
