import { ascending, itemAt, range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import { type Apparatus, handleOf, heldIn, sharesIn } from '../../model/hands/apparatus.ts';
import { handsQuestion, heapOf, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { within } from '../../model/positions.ts';

const ranges = {
  1: { whole: [4, 6] },
  2: { whole: [7, 10] },
  3: { whole: [12, 17] },
} as const satisfies Kind['ranges'];

/** So that a large handful has no more ways than a small one. */
const ROOM = 10;

/** A way is known by its smaller part, so 1 + 4 and 4 + 1 are one way. */
const wayOf = (made: Apparatus): number => Math.min(...sharesIn(made));

const waysToSplit = (whole: number): number[] => range(Math.max(1, whole - ROOM), whole / 2);

/** The taps that bring the first house to so many seeds, and the rest to the second. */
function tapsFor(start: Apparatus, whole: number, first: number): number[] {
  const lacking = [first, whole - first].map((part, at) => part - itemAt(sharesIn(start), at));
  return [
    ...lacking.flatMap((seeds, at) => times(Math.max(0, -seeds), handleOf(at + 1))),
    ...lacking.flatMap((seeds, at) => times(Math.max(0, seeds), at + 1)),
  ];
}

/** Asks for a way that is not among those found, and goes on until there is none. */
function nextWay(whole: number, start: Apparatus, found: number[], shown: number): Question {
  const ways = waysToSplit(whole);
  const listed = (known: number[]): string =>
    ways.map((way) => (known.includes(way) ? `${way}+${whole - way}` : '?+?')).join(', ');
  const isLast = found.length + 1 === ways.length;

  const question = handsQuestion({
    prompt: phrase(found.length > 0 ? 'every-way-again' : 'every-way-prompt', { whole }),
    start,
    taps: tapsFor(start, whole, shown),
    writes: (made) => sharesIn(made).join(' + ') + (heldIn(made)[0] ? '' : ` = ${whole}`),
    aim: listed(found),
    flawIn(made) {
      if (heldIn(made)[0]) return { say: phrase('every-way-heap'), ringed: [0] };
      const empty = sharesIn(made).indexOf(0);
      if (empty >= 0)
        return { say: phrase('every-way-both'), ringed: [empty + 1, handleOf(2 - empty)] };
      const [small = 0, large = 0] = ascending(sharesIn(made));
      return found.includes(small)
        ? { say: phrase('every-way-known', { small, large }), ringed: [handleOf(1), handleOf(2)] }
        : undefined;
    },
    think: phrase(found.length > 0 ? 'every-way-move' : 'every-way-think'),
    done: () => ({
      say: phrase(isLast ? 'every-way-all' : 'every-way-new', { whole, ways: ways.length }),
    }),
    followUp(made) {
      const known = [...found, wayOf(made)];
      const [held = 0] = sharesIn(made);
      // The nearest way that is left, so that a hint moves as few seeds as it can.
      const nearest = ways
        .filter((way) => !known.includes(way))
        .flatMap((way) => [way, whole - way])
        .sort((one, other) => Math.abs(one - held) - Math.abs(other - held))[0];
      return nearest === undefined ? undefined : nextWay(whole, made, known, nearest);
    },
    paper: {
      prompt: phrase('every-way-paper', { whole, ways: ways.length }),
      scene: onPaper([heapOf(whole)]),
      answer: listed(ways),
    },
  });
  return { numbers: { whole }, ...question };
}

/** Split a handful between two houses, in every way that it can be. */
export default {
  id: 'every-way',
  editions: { 2: 'number-bonds' },
  lessonOnlyFrom: 2,
  ranges,
  byHand: true,
  generate(random, level) {
    const whole = within(random, ranges[level].whole);
    const houses = times(2, { ...houseToFill(), room: ROOM });
    const way = pick(random, waysToSplit(whole));
    const start = { holders: [heapOf(whole), ...houses] };
    return nextWay(whole, start, [], pick(random, [way, whole - way]));
  },
} satisfies Kind;
