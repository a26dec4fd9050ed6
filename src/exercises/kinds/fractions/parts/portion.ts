import { pick, type Random } from '../../../../shared/random.ts';
import type { Kind, Question, Range } from '../../../model/kind.ts';
import { firstFound, within } from '../../../model/positions.ts';
import type { Level } from '../../../model/skills.ts';

/** Messages choose their words by these names. */
const FRACTIONS = {
  all: { taken: 1, parts: 1 },
  half: { taken: 1, parts: 2 },
  third: { taken: 1, parts: 3 },
  quarter: { taken: 1, parts: 4 },
  'two-thirds': { taken: 2, parts: 3 },
  'two-quarters': { taken: 2, parts: 4 },
  'three-quarters': { taken: 3, parts: 4 },
} as const;

export type FractionName = keyof typeof FRACTIONS;

const FRACTIONS_AT: Record<Level, readonly FractionName[]> = {
  1: ['half'],
  2: ['third', 'quarter'],
  3: ['three-quarters', 'two-thirds'],
};

export const ranges = {
  1: { whole: [6, 30], each: [3, 15] },
  2: { whole: [6, 36], each: [2, 9] },
  3: { whole: [6, 36], each: [2, 9] },
} as const satisfies Kind['ranges'];

/** A `whole` heap is dealt into `parts` of `each`. So many are `taken`, and they hold the `share`. */
export type Portion = Record<'whole' | 'parts' | 'each' | 'taken' | 'share', number> & {
  readonly name: FractionName;
};

export const nameOf = (taken: number, parts: number): FractionName | undefined =>
  (Object.keys(FRACTIONS) as FractionName[]).find(
    (name) => FRACTIONS[name].taken === taken && FRACTIONS[name].parts === parts,
  );

export function portionOf(name: FractionName, whole: number): Portion {
  const { taken, parts } = FRACTIONS[name];
  return { name, whole, parts, each: whole / parts, taken, share: (whole / parts) * taken };
}

export function drawPortion(
  random: Random,
  level: Level,
  sizes: Range = ranges[level].each,
): Portion {
  const name = pick(random, FRACTIONS_AT[level]);
  return firstFound(() => {
    const portion = portionOf(name, FRACTIONS[name].parts * within(random, sizes));
    // A quarter of 16 would reward taking the name for the size.
    return portion.each !== portion.parts && portion;
  });
}

/** What every question about a portion rests on. */
export const basisOf = ({
  whole,
  parts,
  each,
  taken,
}: Portion): Pick<Question, 'numbers' | 'facts'> => ({
  numbers: { whole, parts, each, taken },
  facts: [`${parts} × ${each} = ${whole}`],
});
