import { describe, expect, it } from 'vitest';
import type { NewFact } from '../../../src/pupil/model/facts.ts';
import { isMastered, levelOf } from '../../../src/pupil/model/mastery.ts';
import { answer, mastered, times, workFrom } from './work.ts';

describe('the level', () => {
  const level = (...entries: (NewFact | NewFact[])[]) => levelOf(workFrom(...entries), 'adding');
  const toLevel2 = times(3, answer('adding', 'alone', 1));
  const toLevel3 = [...toLevel2, ...times(3, answer('adding', 'alone', 2))];
  const wrong = answer('adding', 'wrong', 2);
  const helped = answer('adding', 'helped', 2);

  it('rises after three right answers in a row, as far as 3', () => {
    expect(level()).toBe(1);
    expect(level(toLevel2.slice(1))).toBe(1);
    expect(level(toLevel2)).toBe(2);
    expect(level(toLevel3)).toBe(3);
    expect(level(toLevel3, times(6, answer('adding', 'alone', 3)))).toBe(3);
  });

  it('falls after two misses in a row, as far as 1', () => {
    expect(level(toLevel2, wrong, wrong)).toBe(1);
    expect(level(toLevel2, helped, helped)).toBe(1);
    expect(level(toLevel2, wrong, answer('adding', 'alone', 2), wrong)).toBe(2);
    expect(level(times(4, answer('adding', 'wrong', 1)))).toBe(1);
  });

  it.each([
    ['names', 'one'],
    ['does not name', undefined],
  ])('takes any number of tries at a question that it %s as one miss', (_, question) => {
    const tries = [wrong, wrong, wrong, helped].map((one) => ({ ...one, question }));
    expect(level(toLevel2, tries.slice(0, 2))).toBe(2);
    expect(level(toLevel2, tries)).toBe(2);
    expect(level(toLevel2, tries, wrong)).toBe(1);
  });

  it('is not moved by easier or harder questions, guided moves or other skills', () => {
    expect(level(toLevel2, toLevel2)).toBe(2);
    expect(level(toLevel2, times(2, answer('adding', 'wrong', 3)))).toBe(2);
    expect(level(toLevel2.map((entry) => ({ ...entry, kind: 'guided-move' })))).toBe(1);
    expect(level(times(3, answer('counting', 'alone')))).toBe(1);
  });
});

describe('mastery', () => {
  const has = (...entries: (NewFact | NewFact[])[]) => isMastered(workFrom(...entries), 'adding');
  const right = answer('adding', 'alone', 2, 'mix');

  it('takes three unaided right answers in a row in mixed rounds', () => {
    expect(has(right, right)).toBe(false);
    expect(has(right, answer('counting', 'wrong', 1, 'mix'), right, right)).toBe(true);
    expect(has(right, right, answer('adding', 'helped', 2, 'mix'), right)).toBe(false);
  });

  it.each(['lesson', 'practice', 'game'] as const)('is not earned in a %s', (source) => {
    expect(has(times(9, answer('adding', 'alone', 3, source)))).toBe(false);
  });

  it('needs its last answer to be above level 1', () => {
    const easy = times(3, answer('adding', 'alone', 1, 'mix'));
    expect(has(easy)).toBe(false);
    expect(has(easy, right)).toBe(true);
  });

  it('is never taken away', () => {
    expect(has(mastered('adding'), times(5, answer('adding', 'wrong', 2, 'mix')))).toBe(true);
  });
});
