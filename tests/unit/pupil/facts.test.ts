import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { factSchema } from '../../../src/pupil/model/facts.ts';
import { profilesIn } from '../../../src/pupil/model/profiles.ts';
import FORMAT_2 from '../../fixtures/pupils-format-2.json';

const FACTS = FORMAT_2.facts;
const later = { id: 'later', at: 2e12, order: 2e12 };
const read = (row) => v.safeParse(factSchema, row);

it('refuses a fact with any one field spoilt', () => {
  for (const fact of FACTS) {
    expect(read(fact).output).toEqual(fact);
    for (const field of Object.keys(fact)) {
      for (const spoilt of [null, NaN, -1, {}, [7]]) {
        expect(read({ ...fact, [field]: spoilt }).success, `${fact.type}.${field}`).toBe(false);
      }
    }
  }
});

it('refuses anything else without throwing', async () => {
  await fc.assert(fc.property(fc.anything(), (row) => !read(row).success));
});

it.each([{ type: 'garden' }, { type: 'constructor' }, { skill: 'juggling' }, { source: 'today' }])(
  'passes over a fact with %j',
  (change) => {
    expect(read({ ...FACTS[0], ...change })).toMatchObject({ success: true, output: undefined });
  },
);

it('counts an answer whose slip it does not know', () => {
  const { output } = read({ ...FACTS[0], slip: 'drops-all' });
  expect(output).toEqual({ ...FACTS[0], slip: undefined });
});

it('keeps a profile whose picture it does not know', () => {
  const profile = { ...later, profile: 'new', type: 'profile', picture: 'lion', name: 'Yaw' };
  expect(profilesIn([read(profile).output])).toMatchObject([{ name: 'Yaw' }]);
});

it('brings a removed profile back', () => {
  const back = { ...later, profile: 'third', type: 'profile', picture: 'cat', name: 'Gyo' };
  expect(profilesIn(FACTS)[2]).toMatchObject({ id: 'third', removed: true });
  expect(profilesIn([...FACTS, back])[2]).toMatchObject({ name: 'Gyo', removed: false });
});
