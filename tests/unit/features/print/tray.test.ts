import { describe, expect, it } from 'vitest';
import { type Face, FOLDED, trayFaces } from '../../../../src/features/print/model/kit/tray-net.ts';

/** The least and greatest x, y and z of a face. */
const extentOf = ({ corners }: Face): number[] =>
  [0, 1, 2].flatMap((axis) => {
    const values = corners.map((corner) => Math.round((corner[axis] ?? NaN) * 100) / 100 + 0);
    return [Math.min(...values), Math.max(...values)];
  });

const folded = (name: Face['name']): string[] =>
  trayFaces(FOLDED)
    .filter((face) => face.name === name)
    .map((face) => extentOf(face).join(' '))
    .sort();

describe('the store tray', () => {
  it('is cut from one flat piece, in which no panel covers another', () => {
    const extents = trayFaces({}).map(extentOf);
    const overlap = (a: number[], b: number[], at: number): boolean =>
      Math.max(a[at] ?? NaN, b[at] ?? NaN) < Math.min(a[at + 1] ?? NaN, b[at + 1] ?? NaN);
    const covering = extents.filter((a) =>
      extents.some((b) => a !== b && overlap(a, b, 0) && overlap(a, b, 2)),
    );
    expect(extents).toHaveLength(13);
    expect(covering).toEqual([]);
    expect(extents.flatMap((extent) => extent.slice(4))).toEqual(Array(26).fill(0));
  });

  it('folds into four walls that meet at the corners', () => {
    expect(folded('floor')).toEqual(['-40 40 -22 22 0 0']);
    expect(folded('side')).toEqual(['-40 40 -22 -22 0 18', '-40 40 22 22 0 18']);
    expect(folded('end')).toEqual(['-40 -40 -22 22 0 18', '40 40 -22 22 0 18']);
  });

  it('has tabs that lie along the ends without meeting', () => {
    expect(folded('tab')).toEqual([
      '-40 -40 -22 -2 0 18',
      '-40 -40 2 22 0 18',
      '40 40 -22 -2 0 18',
      '40 40 2 22 0 18',
    ]);
  });

  it('locks them under flaps that come down to feet on the floor', () => {
    expect(folded('lock')).toEqual(['-40 -40 -22 22 0.5 18', '40 40 -22 22 0.5 18']);
    expect(folded('foot')).toEqual(['-40 -26 -21.5 21.5 0.5 0.5', '26 40 -21.5 21.5 0.5 0.5']);
  });
});
