import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { factSchema, type NewFact } from '../../../src/pupil/model/facts.ts';
import { headwayAt, nextStep, type Stop } from '../../../src/pupil/model/path.ts';
import { placesIn, solvedPuzzles } from '../../../src/pupil/model/places.ts';
import PLACED from '../../fixtures/placed-format-2.json';
import { answer, finished, mastered, started, times, workFrom } from './work.ts';

const COURSE: Stop[] = [
  { lesson: 'board', skill: 'counting' },
  { lesson: 'sowing', skill: 'one-to-one' },
  { lesson: 'compare', skill: 'comparing' },
];

describe('the next step', () => {
  const next = (...entries: NewFact[][]) => nextStep(workFrom(...entries), COURSE);
  const board = [...finished('board'), ...times(3, answer('counting', 'alone'))];
  const sowing = [...finished('sowing'), ...times(3, answer('one-to-one', 'alone'))];

  it('leads from a lesson through practice and a mix to the next lesson', () => {
    expect(next()).toMatchObject({ to: 'start', lesson: 'board' });
    expect(next(started('board'))).toMatchObject({ to: 'carry-on', lesson: 'board' });
    expect(next(finished('board'))).toMatchObject({ to: 'practise', skill: 'counting' });
    expect(next(board)).toMatchObject({ to: 'start', lesson: 'sowing' });
    expect(next(board, sowing)).toEqual({ to: 'mix' });
    expect(next(board, sowing, mastered('counting'), mastered('one-to-one'))).toMatchObject({
      to: 'start',
      lesson: 'compare',
    });
  });

  it('goes on from where a child chose to begin, and comes to the gaps last', () => {
    expect(next(sowing)).toMatchObject({ to: 'start', lesson: 'compare' });
    expect(next(finished('compare'), mastered('comparing'))).toMatchObject({ lesson: 'board' });
  });

  it('starts where the child’s own check placed them, until they work elsewhere', () => {
    const course: Stop[] = [
      ...COURSE,
      { lesson: 'groups', skill: 'equal-groups' },
      { lesson: 'laps', skill: 'remainders' },
    ];
    const after = (...entries: NewFact[][]) => nextStep(workFrom(...entries), course);
    const placed: NewFact[] = [{ type: 'placed', unit: 'multiply' }];
    const stored = v.parse(v.array(factSchema), PLACED);
    expect(nextStep(stored, course)).toMatchObject({ to: 'start', lesson: 'groups' });
    expect(after(started('board'), placed)).toMatchObject({ to: 'start', lesson: 'groups' });
    expect(after(finished('groups'), placed)).toMatchObject({ to: 'start', lesson: 'laps' });
    expect(after(placed, finished('groups'))).toMatchObject({ to: 'practise', lesson: 'groups' });
    expect(after(placed, started('board'))).toMatchObject({ to: 'carry-on', lesson: 'board' });
    expect(after(placed, [{ type: 'placed', unit: 'count' }])).toMatchObject({ lesson: 'board' });
  });

  it('is the lesson in hand, not one that was left earlier', () => {
    expect(next(started('board'), started('compare'))).toMatchObject({ lesson: 'compare' });
  });

  it('is a mix once everything is mastered', () => {
    expect(next(...COURSE.map(({ skill }) => mastered(skill)))).toEqual({ to: 'mix' });
  });
});

it('fills in the path', () => {
  const work = workFrom(mastered('counting'), finished('sowing'), started('compare'));
  const course: Stop[] = [...COURSE, { lesson: 'landing', skill: 'counting-on' }];
  expect(course.map((stop) => headwayAt(work, stop))).toEqual([
    'mastered',
    'done',
    'started',
    'new',
  ]);
});

it('keeps the furthest place in an activity, and lessons apart', () => {
  const place = { type: 'activity', lesson: 'board', activity: 'count', of: 5 } as const;
  const work = workFrom(
    { ...place, done: 3 },
    { ...place, done: 1 },
    { ...place, lesson: 'sowing', done: 5 },
  );
  expect([...placesIn(work, 'board')]).toEqual([['count', { done: 3, of: 5 }]]);
});

it('keeps the best result of a puzzle', () => {
  const puzzle = { type: 'puzzle', puzzle: 'lap-1' } as const;
  const work = workFrom({ ...puzzle, result: 'alone' }, { ...puzzle, result: 'helped' });
  expect([...solvedPuzzles(work)]).toEqual([['lap-1', 'alone']]);
});
