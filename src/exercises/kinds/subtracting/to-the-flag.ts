import { scoreAndSeeds } from '../../../board/model/figures/score-and-seeds.ts';
import { filling } from '../../../board/model/figures/ten-frame.ts';
import { ALL_SEEDS, majorityOf, PRESETS } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { gapQuestion } from './parts/gap.ts';

const ranges = {
  1: { score: [3, 8] },
  2: { score: [15, 23] },
  3: { score: [4, 18] },
} as const satisfies Kind['ranges'];

/** How many more seeds win the game? Level 1 races to 10. */
export default {
  id: 'to-the-flag',
  editions: { 1: 'subtracting' },
  ranges,
  generate(random, level) {
    const from = within(random, ranges[level].score);
    const flag = level === 1 ? PRESETS['first-to-10'].rules.finish : majorityOf(ALL_SEEDS);
    const track = { from, flag, first: level === 2 ? 10 : 0, last: flag };
    return {
      numbers: { score: from },
      ...gapQuestion({
        from,
        to: flag,
        prompt: phrase('to-the-flag-prompt', { from, flag }),
        figureAt: (score) =>
          scoreAndSeeds([{ fill: filling(score, from, flag) }], flag, { ...track, score }),
      }),
    };
  },
} satisfies Kind;
