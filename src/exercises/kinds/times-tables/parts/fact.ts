import { inRows, seedArray } from '../../../../board/model/figures/seed-array.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { pick, type Random } from '../../../../shared/random.ts';
import type { Kind } from '../../../model/kind.ts';
import { firstFound, within } from '../../../model/positions.ts';
import type { Scene } from '../../../model/showing.ts';
import { type Level, LEVELS } from '../../../model/skills.ts';

const TABLES: Record<Level, readonly number[]> = { 1: [2, 5, 10], 2: [3, 4], 3: [6, 7, 8, 9] };

export const ranges = {
  1: { groups: [2, 10], each: [2, 10] },
  2: { groups: [2, 10], each: [3, 4] },
  3: { groups: [2, 10], each: [6, 9] },
} as const satisfies Kind['ranges'];

/** So many groups of the table's number. */
export type TableFact = Record<'groups' | 'each' | 'total', number>;

export const tableFact = (groups: number, each: number): TableFact => ({
  groups,
  each,
  total: groups * each,
});

export const drawFact = (
  random: Random,
  level: Level,
  suits: (fact: TableFact) => boolean = () => true,
): TableFact =>
  firstFound(() => {
    const fact = tableFact(within(random, ranges[level].groups), pick(random, TABLES[level]));
    return suits(fact) && fact;
  });

/** A fact is as easy as the easier of its two tables. */
export const levelOfFact = (...factors: number[]): Level =>
  LEVELS.find((level) => factors.some((factor) => TABLES[level].includes(factor))) ?? 3;

export const turned = ({ groups, each }: TableFact): TableFact => tableFact(each, groups);

export const asked = ({ groups, each }: TableFact): string => `${groups} × ${each} = ?`;

export const stated = ({ groups, each, total }: TableFact): string =>
  `${groups} × ${each} = ${total}`;

/** A fact's seeds, with so many of its groups counted. */
export type Counted = (groups: number) => Scene;

export const arrayOf =
  (fact: TableFact): Counted =>
  (counted) => ({
    figure: seedArray(inRows(fact.total, fact.each, counted), phrase('times-array', fact)),
  });
