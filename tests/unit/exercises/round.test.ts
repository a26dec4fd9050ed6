import { expect, it } from 'vitest';
import { KINDS } from '../../../src/exercises/model/catalogue.ts';
import { roundOf } from '../../../src/exercises/model/round.ts';
import { range } from '../../../src/shared/lists.ts';

it('does not ask about the same numbers twice in a short round', () => {
  const slot = { kind: KINDS.find(({ id }) => id === 'left-over'), level: 2 };
  for (const seed of range(1, 50)) {
    const round = roundOf([slot, slot, slot], String(seed));
    const asked = range(0, 2).map((done) => round.deal(Array(done)).numbers.seeds);
    expect(new Set(asked).size).toBe(3);
  }
});
