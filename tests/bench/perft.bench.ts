import { FastGame } from '../../src/rules/fast-game.ts';
import { startGame } from '../../src/rules/index.ts';
import { range, sum } from '../../src/shared/lists.ts';
import { perft } from './perft.ts';

const DEPTH = 11;

export default function perftSpeed() {
  const game = new FastGame(startGame());
  // The shallower counts warm the compiler up, and add up to the moves made on the way down.
  const onTheWay = sum(range(1, DEPTH - 1).map((depth) => perft(game, depth)));
  const start = performance.now();
  const sequences = perft(game, DEPTH);
  const millions = (onTheWay + sequences) / (performance.now() - start) / 1000;
  console.log(`${sequences} sequences of ${DEPTH}: ${millions.toFixed(1)} million moves a second`);
}
