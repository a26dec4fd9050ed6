import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { growthOf, GROWTHS } from '../../../../src/features/home/model/garden.ts';
import { answer, mastered, times, workFrom } from '../../pupil/work.ts';

test('a plant grows with the level, and flowers with mastery', () => {
  const second = times(3, answer('adding', 'alone'));
  const third = [...second, ...times(3, answer('adding', 'alone', 2))];
  const works = [[], [answer('adding', 'wrong')], second, third, mastered('adding')];
  expect(works.map((work) => growthOf(workFrom(work), 'adding'))).toEqual(GROWTHS);
});

test('no answer makes a plant smaller', async () => {
  const answers = fc
    .tuple(
      fc.constantFrom('alone', 'alone', 'alone', 'helped', 'wrong'),
      fc.constantFrom(1, 2, 3),
      fc.constantFrom('mix', 'practice'),
    )
    .map((parts) => answer('adding', ...parts));
  await fc.assert(
    fc.property(fc.array(answers, { minLength: 30 }), (all) => {
      const sizes = all.map((_, done) =>
        GROWTHS.indexOf(growthOf(workFrom(all.slice(0, done)), 'adding')),
      );
      expect(sizes).toEqual(sizes.toSorted());
    }),
  );
});
