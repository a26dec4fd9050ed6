import { expect, it } from 'vitest';
import { STANDINGS } from '../../../../src/exercises/model/standing.ts';
import { SKILLS_OF } from '../../../../src/exercises/model/units.ts';
import { INVESTIGATIONS } from '../../../../src/features/explore/model/catalogue.ts';
import { forChild, forWeek } from '../../../../src/features/explore/model/fitting.ts';

const ALL = [{ skill: 'counting-on' }, { skill: 'adding' }, { skill: 'dividing' }] as const;
const [EASY, MIDDLE, HARD] = ALL;

it('offers a child nothing until a unit is finished, and then what they have learnt for', () => {
  expect(forChild(ALL, SKILLS_OF.count.slice(1), 'tens')).toEqual([]);
  expect(forChild(ALL, SKILLS_OF.count)).toEqual([EASY]);
  expect(forChild(ALL, [...SKILLS_OF.count, 'adding'])).toEqual([MIDDLE, EASY]);
  expect(forChild(ALL, SKILLS_OF.tens)).toEqual([MIDDLE, EASY]);
  expect(forChild(ALL, [], 'beyond')).toEqual([HARD, MIDDLE, EASY]);
});

it('gives a group another each week, from the units below its own, and none again within six', () => {
  const weeks = (group) => [2, 3, 4, 7, 8].map((week) => forWeek(ALL, group, week));
  expect(weeks('beyond')).toEqual([EASY, MIDDLE, HARD, undefined, EASY]);
  expect(weeks('tens')).toEqual([EASY, MIDDLE, undefined, undefined, EASY]);
  expect(weeks('add')).toEqual([EASY, undefined, undefined, undefined, EASY]);
  expect(forWeek(ALL, 'beyond', 1)).toBeUndefined();
  expect(weeks('count').filter(Boolean)).toEqual([]);
});

it('offers each in one week of six, so a pupil who changes group meets none twice', () => {
  const offered = [2, 3, 4, 5, 6, 7].flatMap((week) => [
    ...new Set(STANDINGS.flatMap((group) => forWeek(INVESTIGATIONS, group, week)?.id ?? [])),
  ]);
  expect(offered.sort()).toEqual(INVESTIGATIONS.map(({ id }) => id).sort());
});
