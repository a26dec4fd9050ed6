import { expect, test } from 'vitest';
import { LEVELS, SKILLS } from '../../../../src/exercises/model/skills.ts';
import { FORMS } from '../../../../src/exercises/model/standing.ts';
import { questionsOf } from '../../../../src/features/check/model/questions.ts';
import { tableGameFor } from '../../../../src/features/classwork/model/table-games.ts';
import { aheadIn, groupsOf } from '../../../../src/features/record/model/groups.ts';
import { heldChecks } from '../../../../src/features/record/model/held-checks.ts';
import { attainmentOf } from '../../../../src/features/record/model/reports/attainment.ts';
import {
  exampleOf,
  UNIT_EXAMPLES,
} from '../../../../src/features/record/model/reports/examples.ts';
import {
  slipAsText,
  slipWords,
} from '../../../../src/features/record/model/reports/family-slip.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { checkedClass, marked, openedFrom, withChange } from './school.ts';

const at = (skill, mark, level) => ({ ...marked('Ama', skill, mark), level });

/** Ama's, after these results and then these facts. Kofi is in her class. */
function attained(results, ...facts) {
  const start = checkedClass({ Ama: results, Kofi: ['beyond'] });
  const { schoolClass, table } = openedFrom(
    facts.reduce((log, fact) => withChange(log, [fact]), start),
  );
  return attainmentOf(table[0], heldChecks(schoolClass));
}

function textOf(attainment, language = 'en') {
  const t = translatorFor(language);
  const game = tableGameFor(attainment.next.skill, attainment.next.level);
  const slip = { name: 'Ama', from: '2B', ...slipWords(t, attainment, game) };
  return slipAsText(t, slip).replaceAll('\u00a0', ' ');
}

test('tells of a move up, of what the check and the marks show, and of a game', () => {
  const attainment = attained(
    ['count', 'add'],
    at('adding-to-20', 'alone', 2),
    at('adding', 'helped', 1),
  );
  const t = translatorFor('en');
  const game = tableGameFor('adding', 1);
  expect(textOf(attainment).split('\n\n')).toEqual([
    'Ama\n2B',
    'Good news: your child has moved up, and is now working on “Adding and taking away”.',
    'Your child can now\n• add and take away within 10, such as 8 − 3 = 5\n• add across ten (level 2), such as 9 + 5 = 14',
    'With a little help, your child can\n• add several numbers (level 1), such as 2 + 3 + 2 = 7',
    `Play at home: ${t(game.name)}\n${t(game.home).replaceAll('\u00a0', ' ')}`,
  ]);
});

test('a child whose group starts lower is ready for their unit, not yet working on it', () => {
  const below = at('counting', 'alone', 1);
  expect(textOf(attained(['add'], below))).toContain('is ready for “Adding and taking away”');
  expect(textOf(attained(['count', 'add'], below))).toContain('has moved up, and is ready for');
  expect(textOf(attained(['add'], below, at('one-more', 'helped', 1)))).toContain('is working on');
});

test('a child in a group that starts lower is ahead of it, whatever their marks', () => {
  const start = checkedClass({ Ama: ['add'], Kofi: ['count'], Esi: ['multiply'], Yaw: ['beyond'] });
  const { schoolClass, table } = openedFrom(withChange(start, [at('one-more', 'alone', 1)]));
  const ahead = groupsOf(schoolClass).flatMap(aheadIn);
  expect(ahead.map(({ name }) => name)).toEqual(['Ama']);
  expect(textOf(attainmentOf(table[0], heldChecks(schoolClass), true))).toContain('is ready for');
});

test.each([
  ['no marks and no check', [], 'We are glad to have your child'],
  ['no growth', ['count', 'count'], 'Each child has their own pace'],
])('a child with %s is told kindly what comes next, and nothing untrue', (_, results, opening) => {
  const text = textOf(attained(results, at('counting', 'not-yet', 1)));
  expect(text).toContain(opening);
  expect(text).toContain('The next goal is to\n• count a set of things');
  expect(text).not.toMatch(/can now|not yet|moved|Kofi/);
});

test.each([
  [
    'a stumble at a harder level',
    [
      ['alone', 1],
      ['not-yet', 2],
    ],
    [1],
  ],
  [
    'a mark that was corrected',
    [
      ['alone', 2],
      ['helped', 2],
    ],
    [],
  ],
  [
    'a stumble at an easier level',
    [
      ['alone', 2],
      ['not-yet', 1],
      ['not-yet', 3],
    ],
    [],
  ],
  ['a mark that was cleared', [['alone', 1], [null], ['helped', 2]], []],
])('after %s, only what still holds is claimed', (_, marks, levels) => {
  const { alone } = attained([], ...marks.map((mark) => at('dividing', ...mark)));
  expect(alone.map(({ level }) => level)).toEqual(levels);
});

test('a move by hand proves no unit, and a move back withdraws the check’s claim', () => {
  const to = (standing) => ({ type: 'placing', pupil: 'Ama', check: null, standing });
  expect(attained(['add'], to('multiply'))).toMatchObject({ passed: 'count' });
  expect(attained(['count', 'add'], to('count'))).toMatchObject({
    passed: undefined,
    hasMovedUp: false,
  });
});

test('the game is for what the child needs next in their own unit', () => {
  expect(attained(['tens'], at('counting', 'not-yet', 1)).next).toEqual({
    skill: 'tens-and-ones',
    level: 1,
  });
  expect(attained(['tens'], at('subtracting', 'alone')).next.skill).toBe('place-value');
  expect(attained([], at('dividing', 'helped', 2)).next).toEqual({ skill: 'dividing', level: 2 });
  expect(attained(['beyond']).next).toEqual({ skill: 'equal-groups', level: 3 });
});

test('a short slip says what comes next, and the game at home is for that', () => {
  expect(
    textOf(attained(['tens']))
      .split('\n\n')
      .slice(2),
  ).toEqual([
    'Your child can now\n• add within 20, such as 9 + 6 = 15',
    'The next goal is to\n• group in tens and ones (level 1), such as 14 = 10 + 4',
    expect.stringContaining('how many tens and ones'),
  ]);
});

test.each(LANGUAGES)('every skill has its words at every level in %s', (language) => {
  const texts = SKILLS.flatMap((skill) =>
    LEVELS.map((level) => textOf(attained([], at(skill, 'alone', level)), language)),
  );
  expect(new Set(texts).size).toBe(72);
});

test('a sum is written with the signs of the family’s school', () => {
  const attainment = attained([], at('dividing', 'alone', 3));
  expect(textOf(attainment, 'fr')).toContain('17 = (5 × 3) + 2');
  expect(textOf(attainment, 'hu')).toContain('17 : 5 = 3, marad 2');
});

const EXAMPLES = [
  ...SKILLS.flatMap((skill) => LEVELS.map((level) => exampleOf(skill, level))),
  ...Object.values(UNIT_EXAMPLES),
];

test('every example is true', () => {
  const STEPS = {
    '+': (a, b) => a + b,
    '−': (a, b) => a - b,
    '×': (a, b) => a * b,
    '÷': (a, b) => a / b,
  };
  const worth = (side) =>
    [...side.matchAll(/(\D) (\d+)/g)].reduce(
      (total, [, sign, n]) => STEPS[sign](total, Number(n)),
      parseInt(side),
    );
  const sums = EXAMPLES.filter((example) => example.includes('='));
  expect(sums).toHaveLength(64);
  for (const sum of sums) {
    const [left, right] = sum.replace(/ ÷ (\d+) = (\d+) r /, ' = $1 × $2 + ').split(' = ');
    expect(worth(left), sum).toBe(worth(right));
  }
});

test('no example gives away a question of the check', () => {
  const asked = FORMS.flatMap(questionsOf).map(({ sum }) => sum);
  expect(EXAMPLES.filter((example) => asked.includes(example.split(' = ')[0]))).toEqual([]);
});

test('sets no goal that the check has shown already', () => {
  const stumbled = [at('one-more', 'not-yet', 1)];
  expect(attained(['add'], ...stumbled).next.skill).toBe('doubles-and-halves');
  const withinTen = attained(['add'], at('adding-to-20', 'helped', 1));
  expect([withinTen.helped, withinTen.next]).toEqual([[], { skill: 'adding-to-20', level: 2 }]);
});

test('does not pad a strong pupil’s slip with the first week’s counting', () =>
  expect(attained(['beyond'], at('counting', 'alone', 1)).alone).toEqual([]));
