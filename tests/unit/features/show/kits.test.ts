import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { handleOf } from '../../../../src/exercises/model/hands/apparatus.ts';
import { HANDLES, KIT_NAMES } from '../../../../src/features/show/model/kits.ts';
import { open } from './open.ts';

it.each([
  ['split', 0, [1, 1, 2, 2, 2, handleOf(2)], '2 + 2 = 4'],
  ['deal&seeds=14-0-0-0', 2, [], '2 + 2 + 2 = 6'],
  ['deal&seeds=14-0-0-0', 9, [], '14 ÷ 3 = 4 r 2'],
  ['deal&seeds=14-0-0-0', 4, [1], '5 + 4 + 4 = 13'],
  ['groups&seeds=14-0-0-0-0-0-0&size=4', 2, [], '2 × 4 = 8'],
  ['groups&seeds=14-0-0-0-0-0-0&size=4', 9, [], '3 × 4 + 2 = 14'],
  ['pairs', 9, [], '4 × 2 + 1 = 9'],
  ['frames', 13, [], '10 + 3 = 13'],
  ['worths', 0, [0, 0, 2, 2, 2, handleOf(2)], '200 + 2 = 202'],
])('%s after %i clicks and the taps %j writes %s', (kit, clicks, taps, sentence) => {
  const show = open(`apparatus=${kit}`);
  for (let click = 0; click < clicks; click++) show.forward();
  show.tap(...taps);
  expect(show.sentence()).toBe(sentence);
  expect(open(show.query()).sentence()).toBe(sentence);
});

it('a swap keeps the number, and goes on swapping the same way', () => {
  const show = open('apparatus=worths&seeds=1-9-13');
  show.send({ type: 'adjust', settings: { handles: 'pack' } });
  show.tap(handleOf(2), handleOf(2));
  expect(show.said()).toContain('needs ten');
  show.tap(handleOf(1));
  expect(show.sentence()).toBe('200 + 3 = 203');
  show.send({ type: 'adjust', settings: { handles: 'unpack' } });
  show.tap(handleOf(1), handleOf(2));
  expect(show.sentence()).toBe('100 + 90 + 13 = 203');
});

it('every sentence is true, and survives its address', () => {
  const valueOf = (sum: string) =>
    sum
      .split('+')
      .reduce(
        (total, term) =>
          total + term.split('×').reduce((product, factor) => product * Number(factor), 1),
        0,
      );
  const taps = fc.array(fc.tuple(fc.nat(), fc.nat(3)), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom(...KIT_NAMES), taps, (name, moves) => {
      const show = open(`apparatus=${name}`);
      for (const [place, way] of moves) {
        const holder = place % show.context().kit.apparatus.holders.length;
        if (name === 'worths')
          show.send({ type: 'adjust', settings: { handles: HANDLES[place % 7] ?? 'lay' } });
        show.tap(way ? holder : handleOf(holder));
        const [left, right = left] = show
          .sentence()
          .replace(/(\d+) ÷ (\d+) = (\d+)/, '$1 = $2 × $3')
          .replace('r', '+')
          .split('=');
        expect(valueOf(left)).toBe(valueOf(right));
      }
      expect(open(show.query()).sentence()).toBe(show.sentence());
    }),
    { numRuns: 30 },
  );
});

it.each([
  ['frames&seeds=7-8-5&covered=C', '8 + ? = 13', '8 + 5 = 13'],
  ['split&seeds=4-6-0&covered=B', '4 + ? = 10', '4 + 6 = 10'],
  ['split&seeds=0-7-0&covered=B', '?', '7'],
  ['groups&size=4&seeds=2-4-4-0-0-0-0&covered=A', '? + 4 + 4 = 10', '2 + 4 + 4 = 10'],
  ['worths&seeds=2-3-1&covered=B', '200 + ? + 1 = 231', '200 + 30 + 1 = 231'],
])('%s asks %s', (query, asked, answered) => {
  const show = open(`do=cover&apparatus=${query}`);
  expect(show.sentence()).toBe(asked);
  expect(show.everything()).toMatch(/covered(?!, \d)/);
  show.forward();
  expect(show.sentence()).toBe(answered);
});

it.each([
  ['groups&size=7&seeds=5-7-7-0-0-0-0', 3],
  ['deal&seeds=0-7-7-5', 1],
  ['worths&seeds=5-7-7', 0],
])('%s gives no count away with the numerals hidden, or while it is flashed', (query, place) => {
  const show = open(`apparatus=${query}&numerals=hidden`);
  // Houses have numbers for names, and worths are no counts.
  const words = () => show.everything().replace(/House \d|Take 1 out|\b10{0,2}\b/g, '');
  expect(words()).not.toMatch(/\d/);
  show.tap(place);
  expect(words()).not.toMatch(/\d/);
  show.send({ type: 'numerals' });
  show.send({ type: 'choose', routine: 'flash', kit: show.context().kit.name });
  expect(words()).not.toMatch(/\d|\bseed\b/);
  show.forward();
  expect(words()).toMatch(/\bseed\b/);
  expect(words()).not.toMatch(/\d/);
});

it.each([
  'split&seeds=1-2',
  'split&seeds=99-0-0',
  'frames&seeds=9-11-0',
  'frames&seeds=1-1-1',
  'pairs&seeds=2-3',
  'deal&seeds=4-4',
  'groups&seeds=1-0-0-0-0-0-0&size=x',
  'worths&seeds=1-20-1',
  'worths&seeds=1--1',
])('%s is named as a fault, over a fresh apparatus', (query) => {
  const show = open(`apparatus=${query}`);
  expect(show.said()).toContain('“seeds=');
  expect(show.query()).toBe(open(`apparatus=${query.split('&')[0]}`).query());
});
