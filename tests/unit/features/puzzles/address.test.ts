import { expect, test } from 'vitest';
import { checkActivity } from '../../../../src/features/lessons/content/page-activities.ts';
import { nameIn, stockNamed } from '../../../../src/features/puzzles/model/address.ts';
import { puzzleOfTheDay } from '../../../../src/features/puzzles/model/path.ts';

const NOW = new Date(2027, 0, 1);

test.each(['#chain-7', '#Chain-7', '#chain%207', '#chain-7.', '#chain-7)'])(
  '%s is read',
  (hash) => {
    expect(stockNamed(nameIn(hash), NOW)).toMatchObject({ theme: 'chain', number: 7 });
  },
);

test.each(['#chain-700', '#%E0%A4%A', '#constructor', ''])('"%s" names no puzzle', (hash) => {
  expect(stockNamed(nameIn(hash), NOW)).toBeUndefined();
});

test('#today is the puzzle of the day', () => {
  expect(stockNamed(nameIn('#today'), NOW)).toBe(puzzleOfTheDay(NOW));
});

test('a lesson that embeds an unknown puzzle fails the build, naming its file', () => {
  const embed = (puzzle) => () => checkActivity('lesson.yaml: try', { type: 'puzzle', puzzle });
  expect(embed('chain-7')).not.toThrow();
  expect(embed('chain-700')).toThrow(/^lesson.yaml: try: .* no puzzle "chain-700"/);
});
