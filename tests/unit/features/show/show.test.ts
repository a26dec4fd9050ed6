import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { queryOf, readOpening } from '../../../../src/features/show/model/address.ts';
import {
  isAtEnd,
  type ShowEvent,
  showMachine,
  TOOLS,
} from '../../../../src/features/show/model/machine.ts';
import { viewOf } from '../../../../src/features/show/ui/show-parts.ts';
import {
  ALL_SEEDS,
  formatPosition,
  HOUSES,
  seedsInPlay,
  SIDES,
} from '../../../../src/rules/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';

const t = translatorFor('en');
const START = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';
const CHAIN = '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';

function open(query: string) {
  const input = readOpening(new URLSearchParams(query));
  const actor = createActor(showMachine, { input }).start();
  const context = () => actor.getSnapshot().context;
  return {
    send: actor.send,
    context,
    view: () => viewOf(actor.getSnapshot()),
    line: () => formatPosition({ ...viewOf(actor.getSnapshot()).board, turn: 'south' }),
    query: () => queryOf(context().exhibit, context().numerals),
    said: () =>
      context()
        .notices.map((notice) => t(notice))
        .join(' '),
    finish() {
      while (!isAtEnd(context())) actor.send({ type: 'forward' });
    },
  };
}

describe('showing a move', () => {
  it('goes on from one move to the next, and all the way back', () => {
    const show = open(`position=${CHAIN}&move=D`);
    show.finish();
    expect(show.line()).toBe('3-1-0-0-3-5-0-0-0-6-0-3-19-8-S');
    show.send({ type: 'tap', place: 11 });
    expect(show.query()).toBe('position=3-1-0-0-3-5-0-0-0-6-0-3-19-8-N&move=f');
    show.send({ type: 'back' });
    expect(show.query()).toBe(`position=${CHAIN}&move=D`);
    while (show.context().exhibit.house !== undefined) show.send({ type: 'back' });
    expect(show.line()).toBe(CHAIN);
  });

  it('adds the rows to the stores when a whole game ends', () => {
    const show = open('position=3-0-0-0-0-1-1-0-0-5-5-0-23-10-S&move=F');
    show.finish();
    expect(show.view().board.stores).toEqual({ south: 28, north: 20 });
    show.send({ type: 'tap', place: 0 });
    expect(show.said()).toContain('no move');
  });

  it('sows a lone house, where a real game would be over', () => {
    const show = open('position=3-0-0-0-0-0-0-0-0-0-0-0-0-0-S&move=A');
    show.finish();
    expect(show.line()).toBe('0-1-1-1-0-0-0-0-0-0-0-0-0-0-S');
  });

  it('hides the tags of a chain with the numerals', () => {
    const show = open(`position=${CHAIN}&move=D&numerals=hidden`);
    show.finish();
    expect(show.view()).toMatchObject({ numerals: false, tags: undefined });
  });

  it('says when there are no more seeds to set up with', () => {
    const show = open('position=4-4-4-4-4-4-4-4-4-4-4-2-0-0-S');
    show.send({ type: 'set-up' });
    show.send({ type: 'tool', tool: 'add-five' });
    show.send({ type: 'tap', place: 'north' });
    expect(show.line()).toBe('4-4-4-4-4-4-4-4-4-4-4-2-0-2-S');
    expect(show.said()).toContain('All 48 seeds');
  });

  it('keeps its seeds and a sound address, whatever is pressed', async () => {
    const taps = [...HOUSES, ...SIDES].map((place): ShowEvent => ({ type: 'tap', place }));
    const others: ShowEvent[] = [
      ...(['forward', 'back', 'restart', 'numerals', 'set-up', 'done'] as const).map((type) => ({
        type,
      })),
      ...TOOLS.map((tool) => ({ type: 'tool' as const, tool })),
      { type: 'fill', seedsPerHouse: 0 },
    ];
    const event = fc.oneof(fc.constantFrom(...taps), fc.constantFrom(...others));
    await fc.assert(
      fc.property(fc.array(event, { minLength: 40, maxLength: 60 }), (events) => {
        const show = open(`position=${CHAIN}`);
        for (const each of events) {
          show.send(each);
          const { board, hand = 0 } = show.view();
          const seeds = seedsInPlay(show.context().exhibit.position);
          expect(seedsInPlay(board) + hand).toBe(seeds);
          expect(seeds).toBeLessThanOrEqual(ALL_SEEDS);
        }
        const reopened = open(show.query());
        expect([reopened.query(), reopened.said()]).toEqual([show.query(), '']);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a faulty address', () => {
  it.each([
    [
      'position=1-2-3',
      '1-2-3-0-0-0-0-0-0-0-0-0-0-0-S',
      'needs 15 parts joined by hyphens, and it has 3',
    ],
    ['position=1,2,3,4,5,6,1,2,3,4,5,6,2,4,N', '1-2-3-4-5-6-1-2-3-4-5-6-2-4-N', 'hyphens'],
    ['position=4-x-4-4-4-4-4-4-4-4-4-4-0-0-S', '4-0-4-4-4-4-4-4-4-4-4-4-0-0-S', 'part 2 is “x”'],
    ['position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-W', START, 'ends in “W”'],
    ['position=40-9-4-0-0-0-0-0-0-0-0-0-0-0-S', '40-8-0-0-0-0-0-0-0-0-0-0-0-0-S', 'has 53 seeds'],
    ['position=hello', START, 'could not be read'],
    ['move=G', START, '“G”, which is not a house'],
    [`position=${CHAIN}&move=C`, CHAIN, 'That house is empty'],
    ['position=2-0-0-0-3-0-0-0-0-0-0-0-21-22-S&move=A', '2-0-0-0-3-0-0-0-0-0-0-0-21-22-S', 'feed'],
    ['numerals=maybe', START, '“maybe” for the numerals'],
  ])('%s gives the nearest board, and the reason', (query, position, why) => {
    const show = open(query);
    expect(show.query()).toBe(`position=${position}`);
    expect(show.said()).toContain(why);
  });
});
