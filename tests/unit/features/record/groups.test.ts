import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankOf, STANDINGS } from '../../../../src/exercises/model/standing.ts';
import { COURSE, SKILLS_OF } from '../../../../src/exercises/model/units.ts';
import { finishing } from '../../../../src/features/record/model/checking.ts';
import { MARKS } from '../../../../src/features/record/model/facts.ts';
import { gapsOf, skillNeededBy } from '../../../../src/features/record/model/group-needs.ts';
import {
  freshGrouping,
  groupingFact,
  groupingFor,
  groupOf,
  groupsOf,
} from '../../../../src/features/record/model/groups.ts';
import { nextUndo } from '../../../../src/features/record/model/log.ts';
import {
  moving,
  placingByMarks,
  standingByMarks,
  suggestedMoves,
} from '../../../../src/features/record/model/moves.ts';
import { standingAt, standingOf } from '../../../../src/features/record/model/placings.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { helperOf, isOutdated, seatingOf } from '../../../../src/features/record/model/seating.ts';
import { classOf, DAY_MS, marked, NOON, tableFrom, withChange } from './school.ts';

const SEEDED = { seed: 58, numRuns: 60 };
const anyStanding = fc.constantFrom(...STANDINGS);
const anyClass = fc.array(anyStanding, { minLength: 1, maxLength: 60, size: 'max' });
const anyWanted = fc.integer({ min: 1, max: 4 });

const placing = (pupil, standing, check = null) => ({ type: 'placing', pupil, check, standing });
const after = (log, ...facts) => facts.reduce((log, fact) => withChange(log, [fact].flat()), log);
const regrouped = (log, wanted) => after(log, groupingFact(freshGrouping(classFrom(log), wanted)));
const many = (count, standing) => Array(count).fill(standing);
const names = (pupils) => pupils.map(({ id }) => id);
const tablesIn = (log) => seatingOf(classFrom(log)).map(({ tables }) => tables.map(names));
const inUnit = (pupil, unit, ...marks) =>
  marks.map((mark, index) => marked(pupil, SKILLS_OF[unit][index], mark));

/** Pupils p0, p1… in these units. */
function placed(standings) {
  const pupils = standings.map((_, index) => `p${index}`);
  return after(
    classOf(pupils),
    pupils.map((pupil, index) => placing(pupil, standings[index], 'first')),
  );
}

describe('placings', () => {
  const check = (id) => [placing('Ama', 'add', id), { type: 'check', check: id, form: 'start' }];
  const ama = (...facts) => classFrom(after(classOf(['Ama']), ...facts)).pupils[0];

  test('a pupil stands where the latest check or move put them, and each check keeps its result', () => {
    const pupil = ama(placing('Ama', 'count', 'a'), placing('Ama', 'tens'));
    expect(standingOf(pupil)).toBe('tens');
    expect(standingAt(pupil, { id: 'a' })).toBe('count');
    expect(standingAt(pupil, { id: 'b' })).toBeUndefined();
    expect(standingOf(ama())).toBeUndefined();
  });

  test('correcting an old check outweighs no later one, and clearing a result brings back the last', () => {
    const both = [placing('Ama', 'count', 'a'), placing('Ama', 'tens', 'b')];
    const corrected = ama(...both, placing('Ama', 'add', 'a'));
    expect(corrected.placings.map(({ standing }) => standing)).toEqual(['add', 'tens']);
    expect(standingOf(ama(...both, placing('Ama', null, 'b')))).toBe('count');
  });

  test('checks are dated and in order, and the latest grouping and term stand until undone', () => {
    const term = (gone) => ({ type: 'term', address: 'weeks=6', gone });
    const grouping = (wanted) => ({ type: 'grouping', wanted, starts: ['count'] });
    const first = after(classOf(['Ama']), [...check('a'), grouping(2), term(0)]);
    const log = withChange(first, [...check('b'), grouping(3), term(5)], NOON + DAY_MS);
    expect(classFrom(log)).toMatchObject({
      checks: [
        { id: 'a', day: '2026-03-09' },
        { id: 'b', day: '2026-03-10' },
      ],
      grouping: { wanted: 3 },
      term: { gone: 5, day: '2026-03-10' },
    });
    expect(classFrom(after(log, nextUndo(log).fact))).toEqual(classFrom(first));
  });
});

describe('groups', () => {
  test('neighbouring units are joined where it holds the fewest pupils back', () => {
    const standings = [...many(20, 'count'), ...many(3, 'add'), ...many(30, 'tens'), 'multiply'];
    expect([1, 2, 3, 4].map((wanted) => groupingFor(standings, wanted).starts)).toEqual([
      ['count'],
      ['count', 'tens'],
      ['count', 'add', 'tens'],
      ['count', 'add', 'tens', 'multiply'],
    ]);
    expect(groupsOf(classFrom(classOf(['Ama'])))).toEqual([]);
  });

  test('a running group is closed only for a clear gain', () => {
    const startsFor = (counts, running?) =>
      groupingFor(
        STANDINGS.flatMap((standing, rank) => many(counts[rank], standing)),
        3,
        running,
      ).starts;
    const running = ['count', 'add', 'tens'];
    expect(startsFor([10, 14, 12, 7, 2])).toEqual(['count', 'add', 'multiply']);
    expect(startsFor([10, 14, 12, 7, 2], running)).toEqual(running);
    expect(startsFor([1, 5, 12, 30, 2], running)).toEqual(['count', 'tens', 'multiply']);
  });

  test('there are as many as wanted or as there are units, none empty, and nobody works too high', () => {
    const holds = (standings, wanted) => {
      const groups = groupsOf(classFrom(regrouped(placed(standings), wanted)));
      expect(groups).toHaveLength(Math.min(wanted, new Set(standings).size));
      expect(groups.flatMap(({ pupils }) => pupils)).toHaveLength(standings.length);
      for (const { start, pupils } of groups) {
        expect(Math.min(...pupils.map((pupil) => rankOf(standingOf(pupil))))).toBe(rankOf(start));
      }
    };
    fc.assert(fc.property(anyClass, anyWanted, holds), SEEDED);
  });

  test('the first group takes a pupil who falls below it', () => {
    expect(STANDINGS.map((own) => groupOf(own, ['add', 'multiply']))).toEqual([0, 0, 0, 1, 1]);
  });

  test('moving a pupil moves nobody else, even if the groups were never stored', () => {
    const log = placed(['count', 'add', 'add', 'tens', 'multiply']);
    const before = groupsOf(classFrom(log));
    const moved = after(log, moving(classFrom(log), tableFrom(log)[0], 'beyond'));
    const groups = groupsOf(classFrom(moved));
    expect(groups.map(({ start }) => start)).toEqual(before.map(({ start }) => start));
    expect(groups.map(({ pupils }) => names(pupils))).toEqual([
      ['p1', 'p2'],
      ['p0', 'p3', 'p4'],
    ]);
    expect(moving(classFrom(moved), tableFrom(moved)[0], 'beyond')).toEqual([]);
  });
});

describe('tables', () => {
  test('everyone has one seat, at as few tables of four as can be, under its strongest pupil', () => {
    const holds = (standings, wanted) => {
      const schoolClass = classFrom(regrouped(placed(standings), wanted));
      for (const { pupils, tables } of seatingOf(schoolClass)) {
        expect(names(tables.flat()).sort()).toEqual(names(pupils).sort());
        expect(tables).toHaveLength(Math.ceil(pupils.length / 4));
        for (const table of tables) {
          const ranks = table.map((pupil) => rankOf(standingOf(pupil)));
          expect(ranks[0]).toBe(Math.max(...ranks));
          expect(table.length).toBeLessThanOrEqual(4);
          expect(helperOf(table)).toBe(pupils.length > 1 ? table[0] : undefined);
        }
      }
      expect(isOutdated(schoolClass)).toBe(false);
    };
    fc.assert(fc.property(anyClass, anyWanted, holds), SEEDED);
  });

  test('no marks change a group or a seat', () => {
    const anyMarks = fc.array(
      fc.tuple(fc.nat(59), fc.constantFrom(...COURSE), fc.constantFrom(...MARKS)),
      { maxLength: 100, size: 'max' },
    );
    const holds = (standings, wanted, marks) => {
      const log = regrouped(placed(standings), wanted);
      const facts = marks.map(([pupil, ...mark]) =>
        marked(`p${pupil % standings.length}`, ...mark),
      );
      expect(tablesIn(after(log, facts))).toEqual(tablesIn(log));
    };
    fc.assert(fc.property(anyClass, anyWanted, anyMarks, holds), SEEDED);
  });

  test('marks choose the helpers once the groups are made again', () => {
    const log = after(regrouped(placed(many(8, 'add')), 1), [
      marked('p6', 'adding', 'alone'),
      { ...marked('p7', 'adding', 'alone'), level: 2 },
    ]);
    expect(isOutdated(classFrom(log))).toBe(true);
    expect(tablesIn(regrouped(log, 1))[0].map(([helper]) => helper)).toEqual(['p7', 'p6']);
  });

  test('a new check seats the class again, and a late result does not', () => {
    const result = (pupil) => [
      placing(pupil, 'add', 'second'),
      { type: 'check', check: 'second', form: 'middle' },
    ];
    const log = after(regrouped(placed(many(4, 'add')), 1), marked('p2', 'adding', 'alone'));
    const checked = after(log, result('p0'));
    const finished = after(checked, finishing(classFrom(checked)));
    expect(tablesIn(finished)).toEqual([[['p2', 'p0', 'p1', 'p3']]]);
    expect(finishing(classFrom(after(finished, result('p1'))))).toEqual([]);
  });

  test('when one pupil moves or leaves, the others keep their seats', () => {
    const log = regrouped(placed([...many(8, 'count'), ...many(7, 'tens')]), 2);
    const gone = { type: 'presence', pupil: 'p3', present: false };
    expect(tablesIn(after(log, placing('p0', 'tens'), gone))).toEqual([
      [
        ['p2', 'p4', 'p6'],
        ['p1', 'p5', 'p7'],
      ],
      [
        ['p8', 'p10', 'p12', 'p14'],
        ['p9', 'p11', 'p13', 'p0'],
      ],
    ]);
  });

  test('whatever the moves, everyone has one seat, in company and at a table of at most five', () => {
    const anyMoves = fc.array(fc.tuple(fc.nat(59), anyStanding), { maxLength: 20 });
    const holds = (standings, wanted, moves) => {
      const facts = moves.map(([pupil, to]) => placing(`p${pupil % standings.length}`, to));
      const log = after(regrouped(placed(standings), wanted), ...facts);
      for (const { pupils, tables } of seatingOf(classFrom(log))) {
        expect(names(tables.flat()).sort()).toEqual(names(pupils).sort());
        for (const { length } of tables) {
          expect(length).toBeGreaterThanOrEqual(Math.min(2, pupils.length));
          expect(length).toBeLessThanOrEqual(5);
        }
      }
    };
    fc.assert(fc.property(anyClass, anyWanted, anyMoves, holds), SEEDED);
  });
});

describe('who is ready to move', () => {
  const STARTS = ['count', 'add', 'multiply'];
  const log = placed(STARTS);
  const movesAfter = (...facts) =>
    suggestedMoves(tableFrom(after(log, ...facts)), STARTS).map(({ row, way, to, count }) => [
      row.pupil.id,
      way,
      to,
      count,
    ]);
  const secure = (pupil, unit) => inUnit(pupil, unit, ...many(4, 'alone'), 'helped');

  test('up, with four skills alone and none “not yet” in the last unit of the group', () => {
    expect(movesAfter(secure('p0', 'count'))).toEqual([['p0', 'up', 'add', 4]]);
    expect(movesAfter(inUnit('p0', 'count', ...many(3, 'alone')))).toEqual([]);
    expect(movesAfter(inUnit('p0', 'count', ...many(5, 'alone'), 'not-yet'))).toEqual([]);
    expect(movesAfter(secure('p1', 'add'), secure('p2', 'multiply'))).toEqual([]);
    expect(movesAfter(secure('p1', 'tens'))).toEqual([['p1', 'up', 'multiply', 4]]);
  });

  test('work counts as marks do', () => {
    const answers = SKILLS_OF.count.map((skill) => ({ skill, result: 'alone' }));
    const work = { type: 'hand-in', pupil: 'p0', assignment: 'first', answers };
    expect(movesAfter(work)).toEqual([['p0', 'up', 'add', 6]]);
  });

  test('down, with two “not yet” in the group’s unit, and never for help or an earlier gap', () => {
    const stuck = (pupil, unit) => inUnit(pupil, unit, 'not-yet', 'not-yet');
    expect(movesAfter(stuck('p2', 'multiply'))).toEqual([['p2', 'down', 'tens', 2]]);
    expect(movesAfter(stuck('p0', 'count'), stuck('p2', 'count'))).toEqual([]);
    expect(movesAfter(inUnit('p1', 'add', ...many(5, 'helped'), 'not-yet'))).toEqual([]);
  });

  test('a later check or move settles it', () => {
    expect(movesAfter(secure('p0', 'count'), placing('p0', 'count', 'second'))).toEqual([]);
    expect(movesAfter(secure('p0', 'count'), placing('p0', 'add'))).toEqual([]);
  });
});

describe('a class with marks and no check', () => {
  const standingAfter = (...facts) =>
    standingByMarks(tableFrom(after(classOf(['Ama']), ...facts))[0]);
  const ama = (unit, ...marks) => inUnit('Ama', unit, ...marks);

  test('a pupil goes to the first unit that goes badly, or else the furthest reached', () => {
    expect(standingAfter()).toBeUndefined();
    expect(standingAfter(ama('count', 'not-yet'), ama('tens', 'alone'))).toBe('count');
    expect(standingAfter(ama('count', 'alone'), ama('tens', 'alone'))).toBe('tens');
    expect(standingAfter(ama('count', ...many(4, 'alone')))).toBe('add');
    expect(standingAfter(ama('count', 'not-yet'), ama('multiply', ...many(6, 'alone')))).toBe(
      'beyond',
    );
  });

  test('one “with help” sends nobody back, and becomes a warm-up', () => {
    const marks = [marked('Ama', 'comparing', 'helped'), ...ama('tens', 'alone', 'not-yet')];
    const before = after(classOf(['Ama', 'Kofi']), marks);
    const log = after(before, placingByMarks(classFrom(before), tableFrom(before)));
    const [group, ...others] = groupsOf(classFrom(log));
    expect([group.start, names(group.pupils), others]).toEqual(['tens', ['Ama'], []]);
    expect(gapsOf(group)).toMatchObject([{ skill: 'comparing', rows: [{ label: 'Ama' }] }]);
    expect(gapsOf(group, 'place-value').map(({ skill }) => skill)).toEqual([
      'comparing',
      'subtracting',
    ]);
    expect(placingByMarks(classFrom(log), tableFrom(log))).toEqual([]);
  });
});

test('a group needs the first skill that most of it can’t do alone, and a taught one first', () => {
  const needs = (standing, ...facts) => {
    const log = after(placed(many(3, standing)), ...facts);
    return skillNeededBy(groupsOf(classFrom(log))[0], tableFrom(log));
  };
  const most = (skill, mark) => ['p0', 'p1'].map((pupil) => marked(pupil, skill, mark));
  expect(needs('add', marked('p0', 'one-more', 'alone'))).toBe('one-more');
  expect(needs('add', most('one-more', 'alone'))).toBe('doubles-and-halves');
  expect(needs('add', most('adding', 'helped'), most('comparing', 'not-yet'))).toBe('adding');
  expect(needs('beyond', most('equal-groups', 'alone'))).toBe('equal-groups');
});
