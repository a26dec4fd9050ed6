import { expect, test } from 'vitest';
import { HOUSES, letterOf } from '../../src/rules/index.ts';
import { readMessages, topicsOf, translatorFor } from '../../src/shared/content/messages.ts';
import { readLessonPicture } from '../../src/shared/content/pictures.ts';

const t = translatorFor('hu');

/** Bare, “a” and “e” would be read as the words “the” and “this”. */
const NAMES = 'az A,a B,a C,a D,az E,az F,az „a”,a b,a c,a d,az „e”,az f'.split(',');

test.each([
  ['puzzle-solution', 'house'],
  ['puzzle-step-threat', 'from'],
  ['play-hint-only', 'letter'],
  ['play-told', 'from'],
  ['play-told', 'to'],
  ['plan-house', 'letter'],
])('%s gives every $%s its article', (id, name) => {
  const others = { house: 'X', from: 'X', to: 'X', who: 'you', seeds: 4, captured: 0 };
  for (const house of HOUSES) {
    const said = t(id, { ...others, [name]: letterOf(house) }).replaceAll('\u00a0', ' ');
    expect(` ${said}`).toContain(` ${NAMES[house]} mező`);
  }
});

test('a lesson’s picture writes times as a dot', () => {
  expect(readLessonPicture('groups', t)).toContain('>6 · 4<');
});

test('no value follows a fixed article, or takes an ending', () => {
  const lines = readMessages('hu', topicsOf('hu')).split('\n');
  const unchosen = lines.filter((line) => !/\*\[other\] a \{/.test(line));
  expect(unchosen.filter((line) => /(^|\s)az?\s„?\{ \$/i.test(line))).toEqual([]);
  expect(lines.filter((line) => /\{ \$\w+ \}-?\p{Ll}/u.test(line))).toEqual([]);
});
