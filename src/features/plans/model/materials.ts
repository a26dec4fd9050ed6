import { ALL_SEEDS } from '../../../rules/index.ts';
import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase, type Translate } from '../../../shared/messages/phrase.ts';

/** What a plan can ask for besides a board and its seeds. */
export const EXTRAS = ['scraps', 'markers', 'tracks', 'charts'] as const;

/** How many of each a group needs. */
export type Extras = Partial<Record<(typeof EXTRAS)[number], number>>;

export type Material = 'boards' | 'seeds' | keyof Extras;

/** Pair against pair, so that partners talk about each move. */
export const GROUP_SIZE = 4;

const groupsFor = (pupils: number): number => Math.ceil(pupils / GROUP_SIZE);

/** Groups as even as they can be, so that nobody is left alone at a board. Larger ones first. */
export function grouping(pupils: number): { groups: number; size: number }[] {
  const groups = groupsFor(pupils);
  const size = Math.floor(pupils / groups);
  const larger = pupils % groups;
  return [
    { groups: larger, size: size + 1 },
    { groups: groups - larger, size },
  ].filter((kind) => kind.groups > 0);
}

/** Scraps are written on. The rest is kept, so the lesson that needs the most of it decides. */
function neededFor(lessons: readonly Extras[], extra: keyof Extras): number {
  const counts = lessons.map((extras) => extras[extra] ?? 0);
  return extra === 'scraps' ? sum(counts) : Math.max(0, ...counts);
}

export function materialCounts(pupils: number, lessons: readonly Extras[]): [Material, number][] {
  const perGroup: [Material, number][] = [
    ['boards', 1],
    ['seeds', ALL_SEEDS],
    ...EXTRAS.map((extra): [Material, number] => [extra, neededFor(lessons, extra)]),
  ];
  return perGroup
    .filter(([, count]) => count > 0)
    .map(([thing, count]) => [thing, count * groupsFor(pupils)]);
}

export const materialsFor = (pupils: number, lessons: readonly Extras[]): Phrase[] =>
  materialCounts(pupils, lessons).map(([thing, count]) => phrase(`material-${thing}`, { count }));

export function materialsSentence(
  pupils: number,
  lessons: readonly Extras[],
  t: Translate,
): string {
  const things = materialsFor(pupils, lessons).map((thing) => t(thing));
  return t('material-list', { pupils, things: things.join(', ') });
}
