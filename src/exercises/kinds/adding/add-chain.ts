import { withHouse } from '../../../rules/index.ts';
import { itemAt, range, sum } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { countingHouses, numberQuestion } from '../../model/number-question.ts';
import type { Scene } from '../../model/showing.ts';
import { drawChain, seedsOf } from './parts/chain.ts';

const ranges = {
  1: { houses: [2, 3], total: [4, 9] },
  2: { houses: [3, 4], total: [6, 12] },
  3: { houses: [4, 5], total: [8, 15] },
} as const satisfies Kind['ranges'];

/** Work out a chain's number sentence. */
export default {
  id: 'add-chain',
  editions: { 1: 'adding' },
  // Twos and threes alone are too little to show that a child can add.
  lessonOnlyFrom: 2,
  ranges,
  generate(random, level) {
    const chain = drawChain(random, ranges[level].houses);
    const seeds = seedsOf(chain, chain.houses);
    const [houses, total] = [seeds.length, sum(seeds)];
    /** The first houses have gone into the hand, and the sentence is added up that far. */
    const gathered = (count: number): Scene => {
      const [taken, left] = [chain.houses.slice(0, count), chain.houses.slice(count)];
      const board = taken.reduce((so, house) => withHouse(so, house, 0), chain.view.board);
      const hand = sum(seeds.slice(0, count));
      const terms = count === 0 ? seeds : [hand, ...seeds.slice(count)];
      const sentence =
        count < houses ? `${terms.join(' + ')} = ?` : `${seeds.join(' + ')} = ${total}`;
      return { board: { board, hand, starred: left, stores: false }, sentence };
    };

    return {
      numbers: { houses, total },
      prompt: phrase('add-chain-prompt'),
      scene: gathered(0),
      ...numberQuestion({
        answer: total,
        working: range(1, houses).map((taken) =>
          countFrame(sum(seeds.slice(0, taken)), gathered(taken)),
        ),
        solved: { say: phrase('chain-won', { total }), scene: gathered(houses) },
        mistakes: [countingHouses(houses)],
        together: 'add-chain-together',
        think: phrase('add-chain-think'),
        first: { say: phrase('add-chain-first', { first: itemAt(seeds, 0) }), scene: gathered(1) },
      }),
    };
  },
} satisfies Kind;
