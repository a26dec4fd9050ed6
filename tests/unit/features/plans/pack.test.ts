import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../../../src/exercises/model/skills.ts';
import {
  grouping,
  materialsFor,
  materialsSentence,
} from '../../../../src/features/plans/model/materials.ts';
import {
  choiceQuery,
  EQUIPMENT,
  readChoice,
  shifted,
} from '../../../../src/features/plans/model/pack-choice.ts';
import { timetable } from '../../../../src/features/plans/model/timetable.ts';
import { PAPERS } from '../../../../src/features/print/model/paper.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { range, sum } from '../../../../src/shared/lists.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';

const t = translatorFor('en');
const translators = LANGUAGES.map(translatorFor);
const IDS = ['board', 'sowing', 'compare', 'landing'];
const read = (query: string) => readChoice(new URLSearchParams(query), IDS);

describe('materials', () => {
  it('are 15 boards and 720 seeds for 60 pupils in fours', () => {
    expect(materialsSentence(60, [{}], t)).toBe('For 60 pupils: 15 boards, 720 seeds.');
    expect(materialsSentence(1, [{}], t)).toBe('For 1 pupil: 1 board, 48 seeds.');
  });

  it('are counted once for lessons that can share them', () => {
    const things = materialsFor(9, [{ markers: 1 }, { markers: 2, charts: 1 }]);
    expect(things.map((thing) => t(thing))).toEqual([
      '3 boards',
      '144 seeds',
      '6 markers (short twigs)',
      '3 hundred charts',
    ]);
  });

  it('have fresh scraps of paper for each lesson', () => {
    const things = materialsFor(60, [{ scraps: 12 }, {}, { scraps: 2 }, { scraps: 2 }]);
    expect(t(things.at(-1))).toBe('240 scraps of paper');
  });

  it('seat every pupil of any class, in groups of two to four', () => {
    for (const pupils of range(2, 200)) {
      const kinds = grouping(pupils);
      expect(sum(kinds.map(({ groups, size }) => groups * size))).toBe(pupils);
      expect(kinds.filter(({ size }) => size < 2 || size > 4)).toEqual([]);
    }
  });
});

describe('the timetable', () => {
  it('fills a period of any length, and gives most of it to play', () => {
    for (const period of range(20, 120)) {
      const minutes = [...timetable(period).values()];
      expect(sum(minutes)).toBe(period);
      expect(Math.min(...minutes)).toBeGreaterThan(0);
      expect(timetable(period).get('play')).toBe(Math.max(...minutes));
    }
  });
});

describe('the planner’s address', () => {
  it('holds the whole choice', async () => {
    const choices = fc.record({
      pupils: fc.integer({ min: 1, max: 200 }),
      levels: fc.subarray([...LEVELS]),
      minutes: fc.integer({ min: 20, max: 120 }),
      have: fc.subarray([...EQUIPMENT]),
      lessons: fc.shuffledSubarray(IDS),
      edition: fc.constantFrom(1, 2),
      paper: fc.constantFrom(...PAPERS),
    });
    await fc.assert(
      fc.property(choices, (choice) => {
        expect(read(choiceQuery(choice))).toEqual({ choice, notices: [] });
      }),
    );
  });

  it.each([
    ['', { pupils: 40, levels: [1], minutes: 30, have: [], lessons: ['board'], paper: 'a4' }],
    ['lessons=Landing, board,landing', { lessons: ['landing', 'board'] }],
    ['have=nothing&minutes=1h', { have: [], minutes: 60 }],
  ])('takes “%s” with no complaint', (query, choice) => {
    expect(read(query)).toMatchObject({ choice, notices: [] });
  });

  it.each([
    ['pupils=0', { pupils: 1 }, 'Pupils: “0” is not a whole number from 1 to 200'],
    ['pupils=1000000', { pupils: 200 }, 'the nearest, 200'],
    ['pupils=many', { pupils: 40 }, '“many” is not a number'],
    ['minutes=', { minutes: 30 }, 'Give one from 20 to 120'],
    ['minutes=44.6', { minutes: 45 }, 'the nearest, 45'],
    ['levels=2,7', { levels: [2] }, 'Levels: “7” in the address'],
    ['levels=7', { levels: [1] }, 'Levels: “7” in the address'],
    ['have=radio,screen', { have: ['screen'] }, '“radio”'],
    ['lessons=chess,sowing', { lessons: ['sowing'] }, '“chess”'],
    ['lessons=constructor', { lessons: ['board'] }, '“constructor”'],
    ['paper=a3', { paper: 'a4' }, 'not one of a4, letter'],
  ])('mends “%s” and says why', (query, nearest, why) => {
    const { choice, notices } = read(query);
    expect(choice).toMatchObject(nearest);
    expect(notices.map((notice) => t(notice))).toEqual([expect.stringContaining(why)]);
    const said = translators.flatMap((say) => notices.map((notice) => say(notice)));
    expect(new Set(said).size).toBe(LANGUAGES.length);
  });

  it('moves a lesson along, but never past an end', () => {
    expect(shifted(['a', 'b', 'c'], 'b', -1)).toEqual(['b', 'a', 'c']);
    expect(shifted(['a', 'b', 'c'], 'b', 1)).toEqual(['a', 'c', 'b']);
    expect(shifted(['a', 'b', 'c'], 'a', -1)).toEqual(['a', 'b', 'c']);
    expect(shifted(['a', 'b', 'c'], 'c', 1)).toEqual(['a', 'b', 'c']);
  });
});
