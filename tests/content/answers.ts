import { hundredWindow } from '../../src/board/model/figures/hundred-chart.ts';
import { STORE } from '../../src/exercises/model/kind.ts';
import { range } from '../../src/shared/lists.ts';

/** Every single answer, and for a list, the solution with one item more or fewer. */
export function answersTo({ entry, solution }) {
  const near = (items) =>
    items.map((item) =>
      solution.includes(item) ? solution.filter((other) => other !== item) : [...solution, item],
    );
  if (entry.by === 'houses') return [...near(range(0, 11)), solution.toReversed()];
  if (entry.by === 'squares') return near(hundredWindow(entry.first, entry.rows).flat());
  const last = { count: 99, house: STORE, choice: entry.choices?.length - 1 }[entry.by];
  return [...range(0, last), ...(entry.by === 'count' ? [999] : [])].map((answer) => [answer]);
}
