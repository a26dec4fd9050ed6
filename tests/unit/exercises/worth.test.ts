import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  afterTap,
  arrangementOf,
  handleOf,
  heldIn,
  obstacleTo,
  reachedBy,
  tapsOfDrag,
} from '../../../src/exercises/model/hands/apparatus.ts';
import { FINGERTIP, layOut, SLAB } from '../../../src/exercises/model/hands/layout.ts';
import { columnFigure } from '../../../src/exercises/model/worth/column-figure.ts';
import { columnsOf } from '../../../src/exercises/model/worth/columns.ts';
import {
  toJoin,
  toLay,
  toPack,
  toTakeFrom,
  toUnpack,
} from '../../../src/exercises/model/worth/houses.ts';
import { holderName } from '../../../src/exercises/ui/hands/names.ts';
import { translatorFor } from '../../../src/shared/content/messages.ts';
import { sum } from '../../../src/shared/lists.ts';
import { placesOn } from '../../content/answers.ts';
import { wordsIn } from '../features/print/reading.ts';

const t = translatorFor('en');
const from = (min, max) => fc.integer({ min, max });
const worthOf = ({ holders }) => sum(holders.map(({ seeds, worth }) => seeds * worth));
const tapped = (start, ...places) => places.reduce(afterTap, start);

const exchanging = fc.oneof(
  fc.tuple(from(10, 499), from(1, 499)).map(([upper, lower]) => toJoin(upper, lower)),
  from(10, 999).map((number) => toTakeFrom(number)),
  from(10, 999).map(toUnpack),
  from(10, 89).map((number) => toPack(number + 10, 1)),
);
const laying = from(10, 999).map(toLay);

/** An apparatus before and after any taps. */
const played = (starts) =>
  fc.tuple(starts, fc.array(fc.nat(), { maxLength: 40, size: 'max' })).map(([start, taps]) => {
    const places = placesOn(start);
    return [start, tapped(start, ...taps.map((tap) => places[tap % places.length]))];
  });

describe('houses worth 100, 10 and 1', () => {
  it('keep their worth through every join, swap, unpacking and taking', async () => {
    await fc.assert(
      fc.property(played(exchanging), ([start, made]) => {
        expect(worthOf(made)).toBe(worthOf(start));
        expect(heldIn(made).filter((seeds) => seeds < 0 || seeds > 19)).toEqual([]);
      }),
    );
  });

  it('gain just its house’s worth from a seed that is laid, and hold nine at most', async () => {
    await fc.assert(
      fc.property(played(laying), ([, made]) => {
        made.holders.forEach(({ to, seeds, worth }, house) => {
          const gained = worthOf(afterTap(made, house)) - worthOf(made);
          expect(gained).toBe(to && seeds < 9 ? worth : 0);
        });
      }),
    );
  });

  it('let one tap undo any other, or say why it did nothing', async () => {
    const state = (apparatus) => String([heldIn(apparatus), apparatus.marked?.toSorted()]);
    await fc.assert(
      fc.property(played(fc.oneof(exchanging, laying)), ([, made]) => {
        for (const place of placesOn(made)) {
          const after = afterTap(made, place);
          if (after === made) expect(t(obstacleTo(made, place))).toMatch(/\.$/);
          else
            expect(placesOn(made).map((at) => state(afterTap(after, at)))).toContain(state(made));
        }
      }),
    );
  });

  it('keep seeds apart and large enough to count, and give each control a fingertip', async () => {
    const overlap = (a, b) =>
      Math.min(a.x + a.width - b.x, b.x + b.width - a.x) > 0.01 &&
      Math.min(a.y + a.height - b.y, b.y + b.height - a.y) > 0.01;
    await fc.assert(
      fc.property(played(fc.oneof(exchanging, laying)), ([, made]) => {
        const laid = layOut(made);
        const boxes = laid.flatMap(({ box, handle }) => [box, handle ?? []].flat());
        const unfit = boxes.filter(
          (box, index) =>
            Math.min(box.width, box.height) < FINGERTIP ||
            Math.min(box.x, box.y, SLAB.width - box.x - box.width) < 0 ||
            box.y + box.height > SLAB.height + 0.01 ||
            boxes.slice(0, index).some((other) => overlap(box, other)),
        );
        expect(unfit).toEqual([]);
        for (const { box, spots, seeds } of laid) {
          expect(spots).toHaveLength(seeds);
          const misplaced = spots.filter(
            ({ x, y, radius }, index) =>
              radius < 7 ||
              Math.abs(x - box.x - box.width / 2) + radius > box.width / 2 ||
              Math.abs(y - box.y - box.height / 2) + radius > box.height / 2 ||
              spots.slice(0, index).some((o) => Math.hypot(x - o.x, y - o.y) < 2 * radius - 0.01),
          );
          expect(misplaced).toEqual([]);
        }
      }),
    );
  });

  it('add 38 and 25 in three taps', () => {
    const joined = tapped(toJoin(38, 25), 3, 2);
    expect([heldIn(joined), reachedBy(joined)]).toEqual([[5, 13, 0, 0], 5]);
    const swapped = afterTap(joined, handleOf(1));
    expect(heldIn(swapped)).toEqual([6, 3, 0, 0]);
    expect(obstacleTo(swapped, 3).id).toBe('worth-swap-back');
    expect(obstacleTo(toJoin(38, 25), handleOf(1)).id).toBe('worth-needs-ten');
  });

  it('unpack across a zero only from the left', () => {
    const start = toTakeFrom(405);
    expect(t(obstacleTo(start, handleOf(2)))).toBe('There are no tens. Unpack a hundred first.');
    expect(obstacleTo(start, 1).id).toBe('worth-run-out');
    expect(heldIn(tapped(start, handleOf(1), handleOf(2), 2))).toEqual([3, 9, 14, 0, 0, 1]);
  });

  it('say that it is the other house which is full', () => {
    const nineTaken = tapped(toTakeFrom(91), handleOf(1), ...Array(9).fill(1));
    expect(obstacleTo(nineTaken, 1).id).toBe('worth-other-full');
  });

  it('take a drag as the tap that moves seeds the same way', () => {
    const dragged = (start, ...ends) => arrangementOf(tapped(start, ...tapsOfDrag(start, ...ends)));
    expect(dragged(toJoin(38, 25), 3, 1)).toEqual([3, 13, 2, 0]);
    expect(dragged(toJoin(38, 25), 3, 0)).toEqual([3, 8, 2, 5]);
    expect(dragged(toTakeFrom(52), 0, 1)).toEqual([4, 12, 0, 0, handleOf(1)]);
    expect(dragged(toTakeFrom(52), 1, 3)).toEqual([5, 1, 0, 1]);
    expect(dragged(tapped(toLay(99), 0, 1, 1), 1, 0)).toEqual([2, 1]);
  });

  it('are named by their worth and their row', () => {
    const start = toJoin(138, 21);
    expect([0, 4, 5].map((house) => holderName(start, house, t))).toEqual([
      'Hundreds, 1 seed',
      'Tens below, 2 seeds',
      'Ones below, 1 seed',
    ]);
    const arrow = (apparatus) => t(apparatus.mechanism.nameOf(apparatus, handleOf(1)));
    expect(arrow(toUnpack(52))).toBe('Unpack 1 ten into 10 ones');
    expect(arrow(afterTap(toUnpack(52), handleOf(1)))).toBe('Swap 10 ones for 1 ten');
  });
});

describe('a sum in columns', () => {
  it('has columns that each add up, or take away, by themselves', async () => {
    await fc.assert(
      fc.property(from(10, 499), from(1, 499), (first, second) => {
        for (const one of columnsOf({ upper: first, sign: '+', lower: second })) {
          expect(one.before + one.upper + one.lower).toBe(10 * one.after + one.digit);
        }
        for (const one of columnsOf({ upper: first + second, sign: '−', lower: second })) {
          expect(one.upper - one.before + 10 * one.after - one.lower).toBe(one.digit);
        }
      }),
    );
  });

  /** What is written, a line at a time. */
  function linesOf(language, ...drawn) {
    const words = wordsIn(columnFigure(...drawn).shapes, translatorFor(language));
    const inOrder = words.toSorted((a, b) => a.bottom - b.bottom || a.left - b.left);
    return [...Map.groupBy(inOrder, ({ bottom }) => bottom).values()].map((line) =>
      line.map(({ text }) => text).join(' '),
    );
  }

  it.each([
    ['en', ['3 8', '+ 2 5', '6 3', '1']],
    ['fr', ['1', '3 8', '+ 2 5', '6 3']],
    ['hu', ['1', '3 8', '+ 2 5', '6 3']],
  ])('has its carry where schools write it, in %s', (language, lines) => {
    expect(linesOf(language, { upper: 38, sign: '+', lower: 25 }, { worked: 2 })).toEqual(lines);
  });

  it('shows what is left above a digit that is unpacked, also across a zero', () => {
    const [short, long] = [
      { upper: 52, sign: '−', lower: 48 },
      { upper: 405, sign: '−', lower: 68 },
    ];
    expect(linesOf('en', short)).toEqual(['5 2', '− 4 8']);
    expect(linesOf('en', short, { worked: 2 })).toEqual(['4', '1', '5 2', '− 4 8', '4']);
    expect(linesOf('fr', long, { exchanged: [1] })).toEqual(['3', '1', '4 0 5', '− 6 8']);
    expect(linesOf('fr', long, { exchanged: [1, 0] })).toEqual(['3 9', '1', '4 0 5', '− 6 8']);
  });
});
