import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDINGS } from '../../../../src/exercises/model/standing.ts';
import { growthOf } from '../../../../src/features/record/model/reports/growth.ts';
import {
  caveats,
  movementSentences,
  skillSentences,
} from '../../../../src/features/record/model/reports/sentences.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { range } from '../../../../src/shared/lists.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { checkedClass, openedFrom, withChange } from './school.ts';

const t = translatorFor('en');

function growthIn(log) {
  const { schoolClass, table } = openedFrom(log);
  return growthOf(schoolClass, table);
}

const said = ({ checks }) => skillSentences(t, checks).map((one) => one.replaceAll('\u00a0', ' '));

const names = (growth, movement) => growth.who(movement).map(({ label }) => label);

test('says how many could add at each check', () => {
  const results = range(1, 58).map((n) => [
    n,
    [19, 41].map((able) => (n <= able ? 'tens' : 'add')),
  ]);
  const growth = growthIn(checkedClass(Object.fromEntries(results)));
  expect(said(growth).slice(0, 3)).toEqual([
    'Can add and take away within 10: 58, then 58, of 58.',
    'Can add within 20: 19, then 41, of 58.',
    'Can calculate with tens and ones: 0, then 0, of 58.',
  ]);
});

test('counts each check out of those who took it', () => {
  const growth = growthIn(checkedClass({ Ama: ['add', 'tens'], Late: [undefined, 'beyond'] }));
  expect(said(growth)[1]).toBe('Can add within 20: 0 of 1, then 2 of 2.');
  expect(movementSentences(t, growth)).toEqual([
    'One pupil has moved up a unit or more.',
    'One has not had two checks, so we can’t say.',
  ]);
  expect(caveats(t, growth, 2)).toContain(t('head-missed'));
});

test('compares each pupil’s own first and latest results, and no move by hand', () => {
  const log = checkedClass({
    Up: ['count', 'add', 'add'],
    Top: ['beyond', 'multiply', 'beyond'],
    Same: [undefined, 'add', 'add'],
    Down: ['tens', 'add', undefined],
    Once: [undefined, undefined, 'count'],
  });
  const byHand = { type: 'placing', pupil: 'Same', check: null, standing: 'tens' };
  const growth = growthIn(withChange(log, [byHand]));
  expect(['up', 'top', 'same', 'down', 'unknown'].map((one) => names(growth, one))).toEqual([
    ['Up'],
    ['Top'],
    ['Same'],
    ['Down'],
    ['Once'],
  ]);
});

test('after one check, nobody has failed to move, and a check with no results is none', () => {
  const growth = growthIn(checkedClass({ Ama: ['add', undefined], Kofi: ['tens', undefined] }));
  expect(said(growth)[1]).toBe('Can add within 20: 1 of 2.');
  expect(movementSentences(t, growth)).toEqual([t('head-one-check')]);
  expect(names(growth, 'same')).toEqual([]);
});

test('a pupil who has left is in no count, and the page says so', () => {
  const log = checkedClass({ Ama: ['add', 'tens'], Left: ['count', 'count'], Never: [] });
  const leaving = ['Left', 'Never'].map((pupil) => ({ type: 'presence', pupil, present: false }));
  const growth = growthIn(withChange(log, leaving));
  expect(said(growth)[1]).toBe('Can add within 20: 0, then 1, of 1.');
  expect(caveats(t, growth, 1).at(-1)).toBe(
    'One pupil who has left the class is not counted at any check.',
  );
});

test('of many checks, the first and the latest three are shown', () => {
  const growth = growthIn(checkedClass({ Ama: ['count', 'add', 'add', ...Array(4).fill('tens')] }));
  expect(growth.checks.map(({ results }) => results.get('Ama'))).toEqual([
    'count',
    ...Array(3).fill('tens'),
  ]);
  expect(caveats(t, growth, 1).at(-1)).toBe(
    'For room, the 3 checks after the first are not shown.',
  );
});

test.each(LANGUAGES)(
  'in %s, any class adds up, and nobody at the top is called unmoved',
  (language) => {
    const say = translatorFor(language);
    const results = fc.array(fc.constantFrom(...STANDINGS, undefined), { maxLength: 7 });
    fc.assert(
      fc.property(fc.array(results, { maxLength: 8 }), (others) => {
        const pupils = { ...others, Ama: ['add'] };
        const growth = growthIn(checkedClass(pupils));
        const everyone = ['up', 'top', 'same', 'down', 'unknown'].flatMap((one) =>
          names(growth, one),
        );
        expect(everyone.sort()).toEqual(Object.keys(pupils).sort());
        for (const name of names(growth, 'same'))
          expect(pupils[name].find(Boolean)).not.toBe('beyond');
        expect(movementSentences(say, growth)).not.toEqual([]);
        expect(skillSentences(say, growth.checks)).toHaveLength(4);
        expect(caveats(say, growth, everyone.length)[0]).toBe(say('head-our-own'));
      }),
      { seed: 18 },
    );
  },
);
