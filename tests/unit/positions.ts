import * as fc from 'fast-check';
import { houseOf, parsePosition, play, startGame } from '../../src/rules/index.ts';
import { unwrap } from '../../src/shared/result.ts';

const positionOf = (line) => unwrap(parsePosition(line));

export const gameAt = (line, rules?) => startGame(positionOf(line), rules);

export const playAt = (line, letter, rules?) => unwrap(play(gameAt(line, rules), houseOf(letter)));

/** Seeds dropped into houses and stores; some heap up in one house, so that laps happen. */
export const anyPosition = fc
  .record({
    places: fc.array(fc.nat(13), { minLength: 1, maxLength: 48, size: 'max' }),
    heap: fc.record({ house: fc.nat(11), seeds: fc.oneof(fc.constant(0), fc.nat(36)) }),
    turn: fc.constantFrom('south', 'north'),
  })
  .map(({ places, heap, turn }) => {
    const counts = Array(14).fill(0);
    places.forEach((place, seed) => counts[seed < heap.seeds ? heap.house : place]++);
    return { houses: counts.slice(0, 12), stores: { south: counts[12], north: counts[13] }, turn };
  });

export const anyRules = fc.record({
  finish: fc.constantFrom('majority', 'last-seed', 10, 30),
  feeding: fc.boolean(),
  grandSlam: fc.constantFrom('spared', 'captured'),
});
