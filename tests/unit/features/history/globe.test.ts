import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readGames } from '../../../../src/features/history/content/facts.ts';
import {
  landOutline,
  pointOf,
  regionOutline,
} from '../../../../src/features/history/content/globe.ts';

const NOWHERE: [number, number] = [0, 0];

test('the outlines of the map stay under 4 KB gzipped', () => {
  const outlines = [landOutline(), ...readGames().map(({ countries }) => regionOutline(countries))];
  expect(gzipSync(outlines.join('')).length).toBeLessThan(4000);
});

test('each dot lies within the bounds of its countries', () => {
  const placed = readGames().filter(({ countries }) => countries.length > 0);
  expect(placed).not.toHaveLength(0);
  for (const { id, place = NOWHERE, countries } of placed) {
    const corners = [...regionOutline(countries).matchAll(/(\d+),(\d+)/g)];
    const { x, y } = pointOf(place);
    const spans = (value: number, axis: number) =>
      corners.some((corner) => Number(corner[axis]) <= value) &&
      corners.some((corner) => Number(corner[axis]) >= value);
    expect([id, spans(x, 1), spans(y, 2)]).toEqual([id, true, true]);
  }
});

test('a misspelt country and a hidden place are named', () => {
  expect(() => regionOutline(['Gahna'])).toThrow('no country named "Gahna"');
  expect(() => pointOf([140, 36])).toThrow('140, 36 is on the far side');
});
