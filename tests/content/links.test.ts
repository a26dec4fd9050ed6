import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EVERY_KIND, KINDS } from '../../src/exercises/model/catalogue.ts';
import { kindsIn, LATEST_EDITION } from '../../src/exercises/model/editions.ts';
import { pose } from '../../src/exercises/model/kind.ts';
import { FIRST_EDITION_OF, LEVELS, SKILLS } from '../../src/exercises/model/skills.ts';
import { readAssignment } from '../../src/features/assignment/index.ts';
import { assignedRound } from '../../src/features/assignment/model/sitting.ts';
import { readSettings } from '../../src/features/print/model/settings.ts';
import { versionsOf } from '../../src/features/print/model/worksheet/questions.ts';
import { withHouse } from '../../src/rules/board.ts';
import { range } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { unwrap } from '../../src/shared/result.ts';
import { fingerprint } from './fingerprint.ts';

const fixtureOf = (edition) => `tests/fixtures/questions-${edition}.json`;
const pinned = (edition) => JSON.parse(readFileSync(fixtureOf(edition), 'utf8'));

function questionsOf(link, kinds = EVERY_KIND) {
  const choices = unwrap(readAssignment(link));
  const round = assignedRound(choices, kinds);
  const assigned = range(0, round.length - 1).map((done) => round.deal(Array(done).fill('alone')));
  const { settings } = readSettings(new URLSearchParams(`${link}&versions=2`));
  const printed = versionsOf(settings, kinds).flatMap(({ exercises }) => exercises);
  return { assignment: fingerprint(assigned), worksheet: fingerprint(printed) };
}

// Teachers have printed and sent such links, so the file of a released edition never changes.
describe.each(range(1, LATEST_EDITION - 1))('edition %i', (edition) => {
  it.each(Object.entries(pinned(edition)))(
    '%s gives the questions that it always has',
    (link, known) => {
      expect(questionsOf(link)).toEqual(known);
    },
  );
});

it('the latest edition gives the questions of its fixture', async () => {
  const links = SKILLS.flatMap((skill) =>
    LEVELS.map(
      (level) => `edition=${LATEST_EDITION}&skills=${skill}&level=${level}&questions=6&set=1`,
    ),
  );
  const questions = Object.fromEntries(links.map((link) => [link, questionsOf(link)]));
  await expect(`${JSON.stringify(questions, null, 2)}\n`).toMatchFileSnapshot(
    `../../${fixtureOf(LATEST_EDITION)}`,
  );
});

it('a fingerprint notices one seed more in a house that the answer ignores', () => {
  const exercise = pose(
    KINDS.find(({ id }) => id === 'last-seed'),
    1,
    seededRandom(1),
  );
  const { board } = exercise.scene.board;
  const scene = {
    board: { ...exercise.scene.board, board: withHouse(board, 11, board.houses[11] + 1) },
  };
  expect(fingerprint([{ ...exercise, scene }])).not.toBe(fingerprint([exercise]));
});

describe('a change in a later edition', () => {
  const LINK = 'skills=counting&level=1&questions=6&set=1';
  const changed = (editions) =>
    EVERY_KIND.map((kind) => (kind.id === 'count-row' ? { ...kind, editions } : kind));

  it.each([
    ['adds a kind', [...EVERY_KIND, { ...KINDS[0], id: 'a-new-one', editions: { 2: 'counting' } }]],
    ['moves a kind', changed({ 1: 'counting', 2: 'adding' })],
    ['retires a kind', changed({ 1: 'counting', 2: null })],
  ])('%s for its own links, and not for earlier ones', (_, kinds) => {
    expect(questionsOf(LINK, kinds)).toEqual(pinned(1)[LINK]);
    const [before, after] = [EVERY_KIND, kinds].map((all) => questionsOf(`edition=2&${LINK}`, all));
    expect(after.assignment).not.toBe(before.assignment);
    expect(after.worksheet).not.toBe(before.worksheet);
  });
});

it('every skill has kinds in each edition from its first on', () => {
  for (const edition of range(1, LATEST_EDITION)) {
    expect(new Set(kindsIn(edition, EVERY_KIND).map(({ skill }) => skill))).toEqual(
      new Set(SKILLS.filter((skill) => FIRST_EDITION_OF[skill] <= edition)),
    );
  }
});

it('a link of a later edition says so', () => {
  const link = `edition=${LATEST_EDITION + 1}&skills=juggling&level=1&questions=6&set=1`;
  expect(readAssignment(link).error.id).toBe('assignment-newer');
  expect(readSettings(new URLSearchParams(link)).notices).toContainEqual(
    expect.objectContaining({ setting: 'edition' }),
  );
});

it('a page that is opened with no questions chosen makes links of the latest edition', () => {
  const editionAt = (query) => readSettings(new URLSearchParams(query)).settings.edition;
  expect(['', 'paper=letter', 'set=7'].map(editionAt)).toEqual([LATEST_EDITION, LATEST_EDITION, 1]);
});
