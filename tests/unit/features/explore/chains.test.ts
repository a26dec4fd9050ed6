import { expect, test } from 'vitest';
import { everyChain } from '../../../../src/features/explore/model/far-row.ts';
import chains from '../../../../src/features/explore/model/investigations/chains/index.ts';
import { range } from '../../../../src/shared/lists.ts';

const [five, ten, totals] = chains.hunts();
const idsIn = ({ shelves }) => shelves.map(({ finds }) => finds.map(({ id }) => id));
/** The bench on which the far houses show these seeds, from the left. */
const showing = (seeds) => [...seeds.padEnd(6, '1')].map((digit) => digit - 1);
const reply = (hunt, seeds) => {
  const { find, show } = hunt.offer(showing(seeds));
  return { find, ...show.at(-1).say };
};

test('the chains are the numbers of one to five digits that have only 2s and 3s', () => {
  const written = range(1, 99_999)
    .map(String)
    .filter((digits) => /^[23]+$/.test(digits));
  expect(everyChain().map((chain) => chain.join(''))).toEqual(written);
});

test('chains of one total are shelved by the place of their first 3', () => {
  expect(idsIn(five)).toEqual([['32'], ['23']]);
  expect(idsIn(ten)).toEqual([['3322', '3232', '3223'], ['2332', '2323'], ['2233'], ['22222']]);
  expect(chains.reason()[2].scene.sentence).toBe('3 + 2 + 1 + 1 = 7');
});

test('the totals are 2 to 15', () => {
  expect(idsIn(totals).flat()).toEqual(range(2, 15).map(String));
});

test('a row that is no find is told why', () => {
  expect(reply(ten, '13322')).toMatchObject({ find: undefined, id: 'chains-no-start' });
  expect(reply(ten, '33122')).toMatchObject({ id: 'chains-gap', values: { made: 6 } });
  expect(reply(ten, '333')).toMatchObject({ id: 'chains-other', values: { made: 9 } });
  expect(reply(totals, '222222')).toMatchObject({ find: undefined, id: 'far-row-slam' });
});

test('seeds beyond a gap make no new chain', () => {
  expect(reply(ten, '332213').find).toBe('3322');
});

test('twelve is four 3s, or two 3s among five houses, but not six 2s', () => {
  expect(chains.halfPage().asks.at(-1).values).toEqual({ total: 12, count: 1 + 10 });
});
