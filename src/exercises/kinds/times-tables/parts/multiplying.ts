import { range } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { countFrame } from '../../../model/count-along.ts';
import type { Misstep, Worked } from '../../../model/number-question.ts';
import type { Scene } from '../../../model/showing.ts';
import { asked, type Counted, stated, type TableFact, tableFact } from './fact.ts';

const sceneAt = (groups: number, each: number, counted: Counted): Scene => ({
  ...counted(groups),
  sentence: stated(tableFact(groups, each)),
});

export const oneGroupOut = ({ groups, each, total }: TableFact, counted: Counted): Misstep[] => [
  {
    answer: total - each,
    slip: 'one-group-out',
    say: phrase('times-one-short', { each, fewer: groups - 1 }),
    scene: sceneAt(groups - 1, each, counted),
  },
  {
    answer: total + each,
    slip: 'one-group-out',
    say: phrase('times-one-over', { groups, each, more: groups + 1 }),
    scene: sceneAt(groups, each, counted),
  },
];

/** Counts in the table's steps, up or down from the groups that are known. */
export function multiplying(
  fact: TableFact,
  counted: Counted,
  known = 1,
): Worked & { readonly mistakes: readonly Misstep[] } {
  const { groups, each, total } = fact;
  const steps = known < groups ? range(known, groups) : range(groups, known).reverse();

  return {
    answer: total,
    working: steps.map((step) => countFrame(step * each, sceneAt(step, each, counted))),
    solved: { say: phrase('times-solved', fact), scene: sceneAt(groups, each, counted) },
    mistakes: [
      {
        answer: groups + each,
        slip: 'adds-for-times',
        say: phrase('times-added', fact),
        scene: { ...counted(0), sentence: asked(fact) },
      },
      ...oneGroupOut(fact, counted),
    ],
    think: phrase('times-think', fact),
    first: { say: phrase('times-first', fact), scene: { ...counted(1), sentence: asked(fact) } },
  };
}

/** The same, when a neighbouring fact is given. */
export function fromKnown(fact: TableFact, counted: Counted, known: TableFact): Worked {
  const worked = multiplying(fact, counted, known.groups);
  const { each } = fact;
  const gain = fact.groups - known.groups;
  const told = { each, from: known.total, gap: Math.abs(gain), way: gain > 0 ? 'more' : 'fewer' };
  const start = counted(known.groups);
  const onward = `${known.total}${` ${gain > 0 ? '+' : '−'} ${each}`.repeat(told.gap)} = ?`;
  const scene = { ...start, sentence: onward };

  return {
    ...worked,
    mistakes: [
      ...worked.mistakes,
      { answer: known.total + gain, say: phrase('times-by-ones', told), scene },
    ],
    think: phrase('times-known-think', told),
    first: { say: phrase('times-known-first', told), scene },
  };
}
