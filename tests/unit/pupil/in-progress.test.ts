import { describe, expect, it } from 'vitest';
import { guideStateSchema } from '../../../src/exercises/model/guide/state.ts';
import {
  afterHint,
  joinRounds,
  roundBegun,
  roundStateSchema,
} from '../../../src/exercises/model/round-state.ts';
import { readAssignment } from '../../../src/features/assignment/index.ts';
import { answersOf, keyOfSitting } from '../../../src/features/assignment/model/sitting.ts';
import { KEEPING_OF_GAMES, matchOf } from '../../../src/features/play/model/saved-games.ts';
import { keepingOfPractice } from '../../../src/features/practice/model/kept-round.ts';
import { GUEST } from '../../../src/pupil/model/facts.ts';
import { InProgress } from '../../../src/pupil/model/in-progress.ts';
import { questionsIn } from '../../../src/pupil/model/questions.ts';
import FORMAT_2 from '../../fixtures/in-progress-format-2.json';
import FORMAT_1 from '../../fixtures/pupils-format-1.json';
import SETTINGS_1 from '../../fixtures/settings-format-1.json';
import { device } from './device.ts';
import { answer, workFrom } from './work.ts';

const roundIn = (logbook, key = 'round') =>
  new InProgress(logbook, { key, schema: roundStateSchema, join: joinRounds });
const FINISHED = roundBegun(['alone', 'alone', 'helped']);

/** Two tabs store these in turn, and neither has heard of the other. */
async function afterTwoTabs(...states) {
  const openTab = device();
  const tabs = [await openTab(), await openTab()];
  for (const [index, tab] of tabs.entries()) {
    roundIn(tab).keep(states[index]);
    await tab.refresh();
  }
  return roundIn(await openTab()).value;
}

describe('a tab that is out of date', () => {
  it.each([
    roundBegun(['wrong']),
    afterHint(roundBegun()),
    roundBegun(['alone', 'alone', 'alone']),
  ])('takes nothing from a finished round by storing %j', async (stale) =>
    expect(await afterTwoTabs(FINISHED, stale)).toEqual(FINISHED),
  );

  it('does not hide a hint that the other gave', async () => {
    const { results } = await afterTwoTabs(afterHint(roundBegun()), roundBegun(['alone']));
    expect(results).toEqual(['helped']);
  });

  it('does not change a result or its slip by going further', async () => {
    const first = { ...roundBegun(['wrong', 'alone']), slips: { 0: 'drops-two' } };
    const further = {
      ...roundBegun(['alone', 'wrong', 'helped']),
      slips: { 1: 'wrong-way', 2: 'wrong-way' },
    };
    const { results, slips } = await afterTwoTabs(first, further);
    expect(results).toEqual(['wrong', 'alone', 'helped']);
    expect(slips).toEqual({ 0: 'drops-two', 2: 'wrong-way' });
  });
});

it('keeps one row however often it changes, and leaves one that it cannot read', async () => {
  const later = {
    id: 'x',
    at: 0,
    profile: GUEST,
    type: 'in-progress',
    key: 'round',
    value: { v: 9 },
  };
  const logbook = await device({ rows: [later], settings: {} })();
  for (const state of [afterHint(roundBegun()), FINISHED]) roundIn(logbook).keep(state);
  expect(logbook.work.map(({ value }) => value)).toEqual([later.value, FINISHED]);
});

it('takes up a sitting of format 1, with its wrong try', async () => {
  const logbook = await device({ rows: FORMAT_1.facts, settings: SETTINGS_1 })();
  const assignment = readAssignment('skills=counting&level=1&questions=3&set=4821').value;
  const sitting = roundIn(logbook, keyOfSitting(assignment));
  expect(sitting.value).toBeUndefined();
  await logbook.become('second');
  expect(sitting.value).toMatchObject({ wrongs: 1, helped: true });
  expect(answersOf(assignment, sitting.value)).toEqual([
    { skill: 'counting', result: 'helped', slip: 'counts-houses' },
  ]);
});

it('takes up each kind of work in progress of format 2', async () => {
  const logbook = await device()();
  await logbook.commit({ put: FORMAT_2 });
  expect(logbook.work).toEqual(FORMAT_2);
  expect(questionsIn(logbook.work)).toMatchObject([{ result: 'helped' }]);

  const schemas = {
    lesson: guideStateSchema,
    puzzle: roundStateSchema,
    assignment: roundStateSchema,
    practice: keepingOfPractice('counting').schema,
    game: KEEPING_OF_GAMES.schema,
  };
  for (const { key, value } of FORMAT_2.filter(({ type }) => type === 'in-progress')) {
    const schema = schemas[key.split(' ')[0]];
    expect(new InProgress(logbook, { key, schema }).value, key).toEqual(value);
  }
  const { games } = new InProgress(logbook, KEEPING_OF_GAMES).value;
  expect(games.map((game) => matchOf(game).turns.length)).toEqual([2, 1]);
});

it('counts a question once, though format 1 had its first try and format 2 its second', () => {
  const tried = (result, question) => ({
    ...answer('counting', result, 1, 'assignment'),
    question,
  });
  const work = workFrom(tried('wrong'), tried('helped', 'first'), tried('helped', 'second'));
  expect(questionsIn(work).map(({ result }) => result)).toEqual(['helped', 'helped']);
});
