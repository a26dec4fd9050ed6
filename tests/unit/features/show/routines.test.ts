import { describe, expect, it } from 'vitest';
import { SEED_MS } from '../../../../src/features/show/model/reveal-machine.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { CHAIN, open } from './open.ts';

const HOUR = 3_600_000;

describe('with the numerals hidden', () => {
  it.each([
    ['a chain', `${CHAIN}&move=D`],
    ['a lap', '13-1-0-5-2-4-1-2-1-6-0-3-2-8-S&move=A'],
    ['the last move of a game', '3-0-0-0-0-1-1-0-0-5-5-0-23-10-S&move=F'],
  ])('no step of %s shows or speaks a number', (_, position) => {
    const show = open(`position=${position}&numerals=hidden`);
    for (let left = show.context().exhibit.frames.length; left > 0; left--) {
      expect(show.everything()).not.toMatch(/\d/);
      show.forward();
    }
    show.send({ type: 'numerals' });
    expect(show.everything()).toMatch(/\d/);
  });

  it('the hops are still drawn', () => {
    const show = open(`position=${CHAIN}&move=D&numerals=hidden`);
    for (let step = 0; step < 3; step++) show.forward();
    expect(show.view().hops).toEqual({ from: 3, count: 2, unnumbered: true });
  });

  it('setting up and covering give no total', () => {
    expect(open('do=set-up&numerals=hidden').everything()).not.toMatch(/\d+ seeds|48/);
    expect(open('do=cover&covered=A&numerals=hidden').everything()).not.toMatch(/\d/);
  });
});

describe('ask, think, reveal', () => {
  it.each([
    ['', 'South’s row has 15 seeds in all.', '3 + 1 + 5 + 2 + 4 = 15'],
    ['&question=2', 'North’s row has 13 seeds in all.', '1 + 2 + 1 + 6 + 3 = 13'],
    ['&question=3', 'South’s row has 2 more.', '15 − 13 = 2'],
    ['&move=D', 'Seed 5 is the last. It lands in North’s house c.', undefined],
    ['&move=D&question=2', 'South captures 7 seeds.', '2 + 3 + 2 = 7'],
    ['&move=D&question=3', 'South has captured 19 seeds in all.', '12 + 7 = 19'],
    [
      '&move=A&question=2',
      'The last seed is on the sower’s own side, so there is no capture.',
      undefined,
    ],
  ])('%s is answered “%s”', (query, answer, sentence) => {
    const show = open(`position=${CHAIN}&do=ask${query}`);
    for (let click = 0; click < 3; click++) show.forward();
    expect([show.said(), show.sentence()]).toEqual([answer, sentence]);
    for (const language of LANGUAGES) {
      const other = open(`position=${CHAIN}&do=ask${query}`, language);
      for (let click = 0; click < 4; click++) {
        expect(other.said()).not.toMatch(/[{}]/);
        other.forward();
      }
    }
  });

  it('waits for the teacher, then sows a seed at a time and stops at the answer', () => {
    const show = open(`position=${CHAIN}&move=D&do=ask`);
    show.forward();
    show.wait(HOUR);
    expect(show.said()).toBe('Where will the last seed land? Think quietly. There is no hurry.');
    expect(show.line()).toBe(CHAIN);
    show.forward();
    const hands = [];
    for (let step = 0; step < 8; step++) {
      hands.push(show.view().hand);
      show.wait(SEED_MS);
    }
    expect(hands).toEqual([5, 4, 3, 2, 1, 0, 0, 0]);
    expect(show.view().ringed).toEqual([8]);
    show.forward();
    expect(show.query()).toBe(`position=${CHAIN}&move=D&do=ask&question=2`);
    expect(show.line()).toBe(CHAIN);
  });

  it('goes between the board’s questions and a move’s, and says why a house can’t be sown', () => {
    const show = open(`position=${CHAIN}&do=ask&question=3`);
    show.tap(2);
    expect(show.said()).toContain('empty');
    show.forward();
    expect(show.said()).toContain('Which row');
    show.tap(3);
    expect(show.said()).toContain('Where will the last seed land?');
    show.tap(3);
    expect(show.said()).toContain('South’s row?');
  });
});

describe('flashing', () => {
  it('shows a house for two seconds, and never its number until the reveal', () => {
    const show = open(`position=${CHAIN}&do=flash`);
    expect(show.everything().match(/house \w, covered/g)).toHaveLength(12);
    expect(show.seedsDrawn()).toBe(12 + 8);
    show.tap(9);
    const seeds = () => show.everything().match(/\bseed\b/g)?.length ?? 0;
    show.wait(1999);
    expect(seeds()).toBe(6);
    expect(show.everything()).not.toContain('6');
    show.wait(1);
    expect(seeds()).toBe(0);
    show.back();
    expect(seeds()).toBe(6);
    show.wait(2000);
    expect(show.everything()).not.toContain('6');
    show.forward();
    expect(show.said()).toBe('You saw 6 seeds.');
  });

  it('lets a clicker go round the houses that have seeds', () => {
    const show = open('position=0-2-0-0-0-0-0-0-5-0-0-0-0-0-S&do=flash');
    const seen = [1, 2, 3].map(() => {
      show.forward();
      show.wait(2000);
      show.forward();
      const sentence = show.sentence();
      show.forward();
      return sentence;
    });
    expect(seen).toEqual(['2', '5', '2']);
  });
});

it('a cover hides seeds from the eye and the ear, until it is lifted', () => {
  const show = open(`position=${CHAIN}&do=cover`);
  show.tap(3);
  expect(show.said()).toBe('How many seeds are hidden? South’s row has 15 seeds in all.');
  expect(show.everything()).toContain('South’s house D, covered South’s house E');
  expect(show.seedsDrawn()).toBe(48 - 5);
  show.tap('north');
  expect(show.said()).toContain('48 seeds in all');
  expect(show.everything()).not.toMatch(/\b8\b/);
  expect(open(show.query()).everything()).toBe(show.everything());
  show.forward();
  expect(show.said()).toContain('13 seeds were hidden');
  expect(show.seedsDrawn()).toBe(48);
});
