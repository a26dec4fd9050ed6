import { expect, it } from 'vitest';
import { stretchFor } from '../../../src/board/model/figures/score-track.ts';
import { houseSpots } from '../../../src/board/model/seed-layout.ts';
import { range } from '../../../src/shared/lists.ts';

it('lays any number of seeds inside a house, none on another', () => {
  for (const seeds of range(0, 48)) {
    const spots = houseSpots(seeds);
    const overlaps = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;
    expect(spots).toHaveLength(seeds);
    expect(spots.filter(({ x, y, radius }) => Math.hypot(x, y) + radius > 50)).toEqual([]);
    expect(spots.filter((a) => spots.some((b) => overlaps(a, b)))).toEqual([]);
  }
});

it('finds a stretch of the track for any score and any capture', () => {
  for (const from of range(0, 48)) {
    for (const to of range(from, Math.min(48, from + 18))) {
      const { first, last } = stretchFor(from, to);
      expect([0, first, from, to, last, 48]).toEqual(
        [0, first, from, to, last, 48].sort((a, b) => a - b),
      );
    }
  }
});
