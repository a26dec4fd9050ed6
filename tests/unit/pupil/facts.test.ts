import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { GUEST, isFact, mergeFacts, type PupilFact } from '../../../src/pupil/model/facts.ts';
import { profilesIn, workOf } from '../../../src/pupil/model/profiles.ts';
import FORMAT_1 from '../../fixtures/pupils-format-1.json' with { type: 'json' };

const FACTS = FORMAT_1.facts as PupilFact[];
const later = { id: 'later', at: 2e12 };

it('refuses a fact with any one field spoilt', () => {
  for (const fact of FACTS) {
    expect(isFact(fact)).toBe(true);
    for (const field of Object.keys(fact)) {
      for (const spoilt of [null, NaN, -1, {}, [7]]) {
        expect(isFact({ ...fact, [field]: spoilt }), `${fact.type}.${field}`).toBe(false);
      }
    }
  }
});

it('refuses anything else without throwing', () => {
  expect(isFact({ ...later, profile: GUEST, type: 'constructor' })).toBe(false);
  fc.assert(fc.property(fc.anything(), (row) => !isFact(row)));
});

it('merges to the same facts whatever their order and overlap', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(FACTS), fc.shuffledSubarray(FACTS), (one, other) => {
      const expected = FACTS.filter((fact) => one.includes(fact) || other.includes(fact));
      expect(mergeFacts(one, other)).toEqual(expected);
    }),
  );
});

it("gives the guest's work only to the first who claimed it", () => {
  const facts: PupilFact[] = [
    ...FACTS,
    { ...later, profile: 'second', type: 'claim', facts: ['a1'] },
  ];
  const has = (profile: string) => workOf(facts, profile).some(({ id }) => id === 'a1');
  expect([GUEST, 'ama', 'second'].map(has)).toEqual([false, true, false]);
});

it('brings a removed profile back', () => {
  const back: PupilFact = {
    ...later,
    profile: 'third',
    type: 'profile',
    picture: 'cat',
    name: 'Gyo',
  };
  expect(profilesIn(FACTS)[2]).toMatchObject({ id: 'third', removed: true });
  expect(profilesIn([...FACTS, back])[2]).toMatchObject({ name: 'Gyo', removed: false });
});
