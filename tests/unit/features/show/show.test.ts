import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOARD_ROUTINES, KIT_ROUTINES } from '../../../../src/features/show/model/display.ts';
import { KIT_NAMES } from '../../../../src/features/show/model/kits.ts';
import type { ShowEvent } from '../../../../src/features/show/model/machine.ts';
import { SET_UP_TOOLS } from '../../../../src/features/show/model/setting-up.ts';
import {
  ALL_SEEDS,
  HOUSES,
  seedsInPlay,
  SIDES,
  startPosition,
} from '../../../../src/rules/index.ts';
import { CHAIN, open } from './open.ts';

const START = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';

describe('showing a move', () => {
  it('goes on from one move to the next, and all the way back', () => {
    const show = open(`position=${CHAIN}&move=D`);
    show.finish();
    expect(show.line()).toBe('3-1-0-0-3-5-0-0-0-6-0-3-19-8-S');
    show.send({ type: 'tap', place: 11 });
    expect(show.query()).toBe('position=3-1-0-0-3-5-0-0-0-6-0-3-19-8-N&move=f');
    show.send({ type: 'back' });
    expect(show.query()).toBe(`position=${CHAIN}&move=D`);
    while (show.context().exhibit.move) show.send({ type: 'back' });
    expect(show.line()).toBe(CHAIN);
  });

  it('adds the rows to the stores when a whole game ends', () => {
    const show = open('position=3-0-0-0-0-1-1-0-0-5-5-0-23-10-S&move=F');
    show.finish();
    expect(show.view().board.stores).toEqual({ south: 28, north: 20 });
    show.send({ type: 'tap', place: 0 });
    expect(show.said()).toContain('South wins, 28 to 20');
  });

  it('sows a lone house, where a real game would be over', () => {
    const show = open('position=3-0-0-0-0-0-0-0-0-0-0-0-0-0-S&move=A');
    show.finish();
    expect(show.line()).toBe('0-1-1-1-0-0-0-0-0-0-0-0-0-0-S');
  });

  it('says when there are no more seeds to set up with', () => {
    const show = open('position=4-4-4-4-4-4-4-4-4-4-4-2-0-0-S');
    show.send({ type: 'choose', routine: 'set-up' });
    show.send({ type: 'tool', tool: 'add-five' });
    show.send({ type: 'tap', place: 'north' });
    expect(show.line()).toBe('4-4-4-4-4-4-4-4-4-4-4-2-0-2-S');
    expect(show.said()).toContain('All 48 seeds');
  });

  it('keeps its seeds and a sound address, whatever is pressed', async () => {
    const taps = [...HOUSES, ...SIDES].map((place): ShowEvent => ({ type: 'tap', place }));
    const others: ShowEvent[] = [
      ...(['forward', 'back', 'restart', 'numerals'] as const).map((type) => ({ type })),
      ...BOARD_ROUTINES.map((routine) => ({ type: 'choose' as const, routine })),
      ...KIT_NAMES.map((kit, at) => ({
        type: 'choose' as const,
        kit,
        routine: KIT_ROUTINES[at % 3],
      })),
      ...SET_UP_TOOLS.map((tool) => ({ type: 'tool' as const, tool })),
      { type: 'replace', position: startPosition(0) },
    ];
    const event = fc.oneof(fc.constantFrom(...taps), fc.constantFrom(...others));
    await fc.assert(
      fc.property(fc.array(event, { minLength: 40, maxLength: 60 }), (events) => {
        const show = open(`position=${CHAIN}`);
        for (const each of events) {
          const { kit } = show.context();
          if (kit && each.type === 'tap')
            show.tap(taps.indexOf(each) % kit.apparatus.holders.length);
          else show.send(each);
          const { board, hand = 0 } = show.view() ?? { board: show.context().exhibit.position };
          const seeds = seedsInPlay(show.context().exhibit.position);
          expect(seedsInPlay(board) + hand).toBe(seeds);
          expect(seeds).toBeLessThanOrEqual(ALL_SEEDS);
        }
        const reopened = open(show.query());
        expect([reopened.query(), reopened.context().notices]).toEqual([show.query(), []]);
      }),
      { numRuns: 40 },
    );
  });
});

describe('the end of a game', () => {
  const playing = (position: string, moves: number[], numerals: string) => {
    const show = open(`position=${position}&numerals=${numerals}`);
    for (const house of moves) {
      expect(show.said()).not.toContain('over');
      show.tap(house);
      show.finish();
    }
    return show.said();
  };

  it.each([
    [
      '3-0-0-0-0-1-1-0-0-5-5-0-23-10-S',
      [5],
      'South wins',
      ', 28 to 20',
      'South has captured more than half',
    ],
    ['1-0-0-0-0-0-0-0-0-0-0-1-20-26-S', [], 'North wins', '', 'North has captured more than half'],
    ['0-1-0-0-0-0-0-0-0-0-0-1-23-23-N', [11], 'South wins', ', 25 to 23', 'South can’t feed'],
    ['0-0-0-0-0-1-1-0-0-0-0-0-22-24-S', [5], 'North wins', ', 26 to 22', 'North can’t feed'],
    ['0-0-0-0-0-0-1-0-0-0-0-0-24-23-S', [], 'It is a draw', '', 'South has no seeds left'],
    [
      '0-0-0-0-0-1-0-0-0-0-0-1-23-23-S',
      [5, 11, 0, 6, 1, 7, 2, 8, 3, 9, 4, 10],
      'It is a draw',
      ', 24 each',
      'come round again',
    ],
  ])('%s after %j: %s%s', (position, moves, winner, score, why) => {
    expect(playing(position, moves, 'shown')).toContain(`The game is over. ${winner}${score}. `);
    for (const numerals of ['shown', 'hidden'])
      expect(playing(position, moves, numerals)).toContain(why);
    expect(playing(position, moves, 'hidden')).toContain(`The game is over. ${winner}. `);
  });

  it('is not announced while one side can still be shown a move, or in an exercise', () => {
    for (const position of ['0-0-0-0-0-0-0-0-0-0-0-2-23-23-S', '1-0-0-0-0-0-1-0-0-0-0-0-30-0-S']) {
      expect(open(`position=${position}`).said()).toContain('Tap a house');
    }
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
    ['do=dance', START, '“do=dance”'],
    ['do=move&covered=A', START, '“covered=A”'],
    ['apparatus=abacus', START, '“apparatus=abacus”'],
    ['numerals=maybe', START, '“maybe” for the numerals'],
  ])('%s gives the nearest board, and the reason', (query, position, why) => {
    const show = open(query);
    expect(show.query()).toBe(`position=${position}`);
    expect(show.said()).toContain(why);
  });
});
