import { expect, it } from 'vitest';
import { keepingOfFindings, unbegun } from '../../../../src/features/explore/model/progress.ts';

const { join } = keepingOfFindings('staircases');

it('keeps the finds of both tabs, each once', () => {
  const one = { ...unbegun(), finds: { stairs: ['1', '2'] }, sorted: ['stairs'] };
  const other = { ...unbegun(), finds: { stairs: ['3', '1'], rectangles: ['2'] } };
  expect(join(one, other)).toEqual({
    ...one,
    finds: { stairs: ['1', '2', '3'], rectangles: ['2'] },
  });
});

it('does not refill a tray that was started again', () => {
  const finished = { ...unbegun(), finds: { stairs: ['1'] }, knowsWhy: true, finished: true };
  expect([join(finished, unbegun(1)), join(unbegun(1), finished)]).toEqual([
    unbegun(1),
    unbegun(1),
  ]);
});
