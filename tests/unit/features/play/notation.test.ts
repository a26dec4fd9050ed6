import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, startMatch } from '../../../../src/features/play/model/match.ts';
import {
  doubtAbout,
  formatMatch,
  looksLikeMatch,
  parseMatch,
} from '../../../../src/features/play/model/notation.ts';
import { formatPosition } from '../../../../src/rules/index.ts';
import released from '../../../fixtures/games-format-1.json' with { type: 'json' };
import { anyPosition, anyRules } from '../../positions.ts';
import { matchOf, prolonged } from './matches.ts';

test.each(released)('format 1 is still read and written: $text', ({ text, position }) => {
  expect(formatPosition(gameOf(matchOf(text)).position)).toBe(position);
  expect(formatMatch(matchOf(text))).toBe(text);
});

test('any match comes back as it was written', async () => {
  const computers = fc.constantFrom(
    undefined,
    { level: 1, side: 'north' },
    { level: 5, side: 'south' },
  );
  await fc.assert(
    fc.property(anyPosition, anyRules, computers, fc.nat(12), (start, rules, computer, length) => {
      const match = prolonged(startMatch({ start, rules, computer }), length);
      expect(matchOf(formatMatch(match))).toEqual(match);
    }),
  );
});

test('a game of 1,000 moves comes back too', () => {
  const match = prolonged(matchOf('game=1&finish=last-seed'), 1000);
  expect(match.turns).toHaveLength(1000);
  expect(gameOf(matchOf(formatMatch(match)))).toEqual(gameOf(match));
});

test.each([
  'moves=FfBe',
  'game=1&length=4&moves=FfBe).',
  'moves=FfBe%20',
  'game%3D1%26length%3D4%26moves%3DFfBe',
  'game%253d1%2526length%253d4%2526moves%253dFfBe',
  'game=1%26amp%3Blength=4%26amp%3Bmoves=FfBe%29',
  'moves=FfBe&from=chat',
  'game=1&amp;length=4&amp;moves=FfBe',
])('a link as people pass it on is the same game: %s', (text) =>
  expect(formatMatch(matchOf(text))).toBe('game=1&length=4&moves=FfBe'),
);

test.each([
  ['game=2&moves=F', 'newer', undefined],
  ['game=x', 'no-game', undefined],
  ['gam', 'cut', undefined],
  ['game=', 'cut', undefined],
  ['game=1&length=', 'cut', undefined],
  ['', 'no-game', undefined],
  ['game=1&length=9&moves=FfB', 'length', { expected: 9, found: 3 }],
  ['game=1&length=9&lev', 'cut', undefined],
  ['game=1&length=9&level=1', 'length', { expected: 9, found: 0 }],
  ['game=1&length=x', 'option', { name: 'length', found: 'x' }],
  ['game=1&level=6', 'option', { name: 'level', found: '6' }],
  ['game=1&finish=0', 'option', { name: 'finish', found: '0' }],
  ['position=4-4-S', 'position-field-count', undefined],
  ['position=9-9-9-9-9-9-0-0-0-0-0-0-0-0-S', 'position-too-many-seeds', undefined],
  ['moves=FX', 'not-a-house', { number: 2, letter: 'X' }],
  ['moves=FF', 'not-your-house', { number: 2, letter: 'F' }],
  ['moves=FaF', 'empty-house', { number: 3, letter: 'F' }],
  ['position=2-0-0-0-3-0-0-0-0-0-0-0-21-22-S&moves=A', 'must-feed', { number: 1, letter: 'A' }],
  ['position=3-0-0-0-0-1-1-0-0-5-5-0-23-10-S&moves=Fd', 'game-over', { number: 2, letter: 'd' }],
])('a broken link says what is wrong: %s', (text, reason, values) => {
  expect(parseMatch(text)).toEqual({ ok: false, error: { id: `play-link-${reason}`, values } });
});

const OPTIONS =
  'level=2&computer=south&position=3-3-3-3-3-3-3-3-3-3-3-3-0-0-S&finish=10&feeding=no';
const LINKS = [
  'game=1',
  `game=1&${OPTIONS}&slam=captured&stopped=yes`,
  `game=1&${OPTIONS}&stopped=yes&moves=Ff`,
  'game=1&level=1&finish=10&moves=EbCdFcDeAaF',
].map((text) => formatMatch(matchOf(text)));

test.each([...LINKS, ...LINKS.map(encodeURIComponent)])(
  'a link opens whole, and says so wherever it is cut: %s',
  (link) => {
    expect([formatMatch(matchOf(link)), doubtAbout(link)]).toEqual([
      decodeURIComponent(link),
      undefined,
    ]);
    const stumps = Array.from(link.slice(1), (_, index) => link.slice(0, index + 1));
    const silent = stumps.filter(
      (stump) => !looksLikeMatch(stump) || (parseMatch(stump).ok && !doubtAbout(stump)),
    );
    expect(silent).toEqual([]);
  },
);

test('a game with no moves is read as it was first written, and as written by hand', () => {
  const links = [
    'game=1&length=0&level=2&computer=north',
    'level=2&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S',
  ];
  for (const link of links) {
    expect([matchOf(link), doubtAbout(link)]).toEqual([matchOf('game=1&level=2'), undefined]);
  }
});

test('the name of a heading is not taken for a game', () => {
  expect(['main', 'the-game', 'moves=F'].map(looksLikeMatch)).toEqual([false, false, true]);
});
