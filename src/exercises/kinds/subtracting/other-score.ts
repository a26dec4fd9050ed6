import { scoreAndSeeds } from '../../../board/model/figures/score-and-seeds.ts';
import { filling } from '../../../board/model/figures/ten-frame.ts';
import { ALL_SEEDS } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { gapQuestion } from './parts/gap.ts';

const ranges = {
  1: { score: [2, 8], seeds: [10, 10] },
  2: { score: [7, 17], seeds: [20, 20] },
  3: { score: [18, 33], seeds: [ALL_SEEDS, ALL_SEEDS] },
} as const satisfies Kind['ranges'];

/** At the end of a game the two scores make all of the seeds. What is the other one? */
export default {
  id: 'other-score',
  editions: { 1: 'subtracting' },
  ranges,
  generate(random, level) {
    const from = within(random, ranges[level].score);
    const [seeds] = ranges[level].seeds;
    const track = { from, rival: seeds, last: seeds };
    return {
      numbers: { score: from, seeds },
      ...gapQuestion({
        from,
        to: seeds,
        prompt: phrase('other-score-prompt', { from, seeds }),
        figureAt: (score) =>
          scoreAndSeeds([{ fill: filling(score, from, seeds) }], seeds, { ...track, score }),
      }),
    };
  },
} satisfies Kind;
