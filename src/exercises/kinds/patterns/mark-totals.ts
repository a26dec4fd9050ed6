import { patternSteps } from '../../../board/model/figures/pattern-steps.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { sequenceQuestion } from './parts/sequence.ts';

const ranges = {
  1: { each: [2, 4], rows: [2, 2] },
  2: { each: [3, 4], rows: [3, 3] },
  3: { each: [3, 4], rows: [4, 4] },
} as const satisfies Kind['ranges'];

/** Mark the totals that houses of the same size make. */
export default {
  id: 'mark-totals',
  editions: { 1: 'patterns' },
  ranges,
  generate(random, level) {
    // Four is the game's own number, so it comes up most.
    const each = pick(random, [4, within(random, ranges[level].each)]);
    const [rows] = ranges[level].rows;
    const first = within(random, [1, 6]) + (level === 3 ? 10 : 0);
    const foot = Math.ceil(first / 10) * 10 + (rows - 1) * 10;
    const numbers = range(1, Math.floor(foot / each)).map((houses) => houses * each);
    const rule = phrase('mark-totals-rule', { each });
    const figure = patternSteps(
      { houses: [each, each, each], numbers: numbers.slice(0, 2).map(String), step: `+ ${each}` },
      phrase('mark-totals-picture', { each, twice: 2 * each }),
    );

    return {
      numbers: { each, rows },
      prompt: phrase('mark-totals-prompt', { each }),
      paperPrompt: phrase('mark-totals-paper', { each }),
      ...sequenceQuestion({ numbers, step: each, first, rows, rule, figure }),
    };
  },
} satisfies Kind;
