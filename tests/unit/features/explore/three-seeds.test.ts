import { expect, it } from 'vitest';
import threeSeeds from '../../../../src/features/explore/model/investigations/three-seeds/index.ts';
import { benchAfter } from '../../../../src/features/explore/model/tray.ts';

const [hunt] = threeSeeds.hunts();

it('lists what dropping three seeds every way makes, in order', () => {
  const worths = [100, 10, 1];
  const dropped = worths.flatMap((a) => worths.flatMap((b) => worths.map((c) => a + b + c)));
  const listed = hunt.shelves.map(({ finds }) => finds.map(({ text }) => Number(text)));
  expect(listed.flat()).toEqual([...new Set(dropped)].sort((a, b) => a - b));
  expect(listed.map(({ length }) => length)).toEqual([4, 3, 2, 1]);
  expect(threeSeeds.reason().at(-1).scene.sentence).toBe('1 + 2 + 3 + 4 = 10');
  expect(threeSeeds.halfPage().asks[2].values).toEqual({ seeds: 4, count: 15 });
});

it('takes no number while a seed is in the heap', () => {
  expect(hunt.offer(benchAfter(hunt, [1, 2]))).toEqual({
    show: [{ say: { id: 'three-seeds-left', values: { left: 1 } } }],
  });
});
