import { patternSteps } from '../../../board/model/figures/pattern-steps.ts';
import { landingOf, LAP } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';
import { sequenceQuestion } from './parts/sequence.ts';

const ranges = {
  1: { seeds: [1, 8], rows: [3, 3] },
  2: { seeds: [1, 7], rows: [4, 4] },
  3: { seeds: [1, 6], rows: [4, 4] },
} as const satisfies Kind['ranges'];

/** Mark the counts that all land in one house. They run down a slant, a lap apart. */
export default {
  id: 'same-landing',
  editions: { 1: 'patterns' },
  ranges,
  generate(random, level) {
    const seeds = within(random, ranges[level].seeds);
    const [rows] = ranges[level].rows;
    // Level 3's window begins a row down, so the first count is not in it.
    const down = level === 3 ? 1 : 0;
    const column = within(random, [
      Math.max(1, seeds + down + rows - 5),
      Math.min(6, seeds + down),
    ]);
    const numbers = range(1, (rows + down) * 10).filter(
      (count) => landingOf(0, count) === landingOf(0, seeds),
    );
    const rule = phrase('same-landing-rule');
    const houses = numbers.slice(0, 3);
    const figure = patternSteps(
      {
        houses,
        numbers: [String(seeds)],
        step: level === 1 ? `+ ${LAP}` : phrase('same-landing-lap'),
      },
      phrase('same-landing-picture', { seeds }),
    );
    const question = sequenceQuestion({
      numbers,
      step: LAP,
      first: column + down * 10,
      rows,
      rule,
      figure,
    });
    const others = question.solution.filter((count) => count !== seeds);

    return {
      numbers: { seeds, rows },
      prompt: phrase('same-landing-prompt', { seeds }),
      paperPrompt: phrase('same-landing-paper', { seeds }),
      ...question,
      // The count that the question names may be tapped or left.
      alsoRight: down ? undefined : [others],
      judge: (tapped) =>
        question.judge(down ? tapped : [seeds, ...tapped.filter((count) => count !== seeds)]),
    };
  },
} satisfies Kind;
