import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, heldIn, type Holder, seedOf } from '../../model/hands/apparatus.ts';
import { howMany } from '../../model/hands/how-many.ts';
import { handsQuestion, heapOf, onPaper, times } from '../../model/hands/task.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { within } from '../../model/positions.ts';
import { pairedOff, PARITIES } from './parts/parity.ts';

const ranges = {
  1: { seeds: [3, 10] },
  2: { seeds: [11, 20] },
  3: { seeds: [21, 30] },
} as const satisfies Kind['ranges'];

function pairsIn(made: Apparatus, pairs: number, followUp: Question): Question {
  const pointing = (pair: number): Apparatus => ({
    ...made,
    ringed: [seedOf(1, 2 * pair - 2), seedOf(1, 2 * pair - 1)],
  });
  return howMany({
    prompt: phrase('pair-off-pairs'),
    apparatus: made,
    sentence: '?',
    answer: pairs,
    pointing,
    followUp,
    mistake: {
      answer: 2 * pairs,
      say: phrase('pair-off-seeds'),
      scene: { apparatus: pointing(1), sentence: '?' },
    },
  });
}

/** Half of all guesses at this are right, so it is only ever asked after the pairs are counted. */
function oddOrEven(made: Apparatus, seeds: number): Question {
  const ringed = { apparatus: { ...made, ringed: [0] }, sentence: String(seeds) };
  const told = { ...pairedOff(seeds), scene: ringed };
  return {
    numbers: { seeds },
    prompt: phrase('pair-off-which', { seeds }),
    scene: { apparatus: made, sentence: String(seeds) },
    entry: { by: 'choice', choices: PARITIES.map((parity) => phrase(`parity-${parity}`)) },
    ...expecting(seeds % 2, { right: [told], otherwise: () => [told] }),
    hints: [
      { say: phrase('pair-off-left') },
      { say: phrase('parity-rule'), scene: ringed },
      [told],
    ],
  };
}

/** Pair off a heap across two rows. How many pairs are there, and is the number odd or even? */
export default {
  id: 'pair-off',
  editions: { 2: 'odd-and-even' },
  ranges,
  byHand: true,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const pairs = Math.floor(seeds / 2);
    const frame: Holder = { is: 'frame', to: 'fill', seeds: 0, bundle: 2, room: 10 * level };

    return {
      numbers: { seeds },
      facts: [`parity ${seeds}`],
      ...handsQuestion({
        prompt: phrase('pair-off-prompt', { seeds }),
        start: { holders: [heapOf(seeds), frame] },
        taps: times(pairs, 1),
        writes: (made) => `${seeds} = ${heldIn(made).reverse().join(' + ')}`,
        flawIn: (made) =>
          heldIn(made)[1] === 2 * pairs ? undefined : { say: phrase('pair-off-more'), ringed: [1] },
        think: phrase('pair-off-think'),
        done: () => ({ say: phrase('pair-off-done', { left: seeds % 2 }) }),
        followUp: (made) => pairsIn(made, pairs, oddOrEven(made, seeds)),
        paper: {
          prompt: phrase('pair-off-paper'),
          scene: {
            ...onPaper([heapOf(seeds)]),
            boxNames: [phrase('pair-off-box-pairs'), phrase('pair-off-box-left')],
          },
          answer: `${pairs} ; ${seeds % 2}`,
        },
      }),
    };
  },
} satisfies Kind;
