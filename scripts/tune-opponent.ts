/**
 * Tunes the opponent's evaluation by self-play, from random weights, and writes them to
 * src/features/play/model/opponent/weights.json. It reads no clock, so every run gives the same file.
 */
import { writeFileSync } from 'node:fs';
import { evaluationFrom } from '../src/features/play/model/opponent/evaluation.ts';
import { between, type Random, seededRandom } from '../src/shared/random.ts';
import { Network } from './tuning/network.ts';
import { type Example, selfPlay } from './tuning/self-play.ts';

const ROUNDS = 120;
const GAMES_PER_ROUND = 1000;
const REMEMBERED_EXAMPLES = 1_000_000;
const STEPS_PER_ROUND = 600_000;
const FILE = new URL('../src/features/play/model/opponent/weights.json', import.meta.url);

/** Returns the root mean square error, in seeds. */
function study(network: Network, examples: Example[], rate: number, random: Random): number {
  let squares = 0;
  for (let step = 0; step < STEPS_PER_ROUND; step++) {
    const example = examples[between(random, 0, examples.length - 1)];
    if (example) squares += network.learn(example, rate) ** 2;
  }
  return Math.sqrt(squares / STEPS_PER_ROUND);
}

const random = seededRandom('tuning');
const network = new Network(random);
let examples: Example[] = [];

for (let round = 0; round < ROUNDS; round++) {
  const progress = round / ROUNDS;
  // Early rounds are quick and rough; later ones look further and take smaller steps.
  const depth = progress < 0.25 ? 3 : progress < 0.6 ? 5 : 7;
  const rate = 0.001 * 0.04 ** progress;
  const evaluate = evaluationFrom(network.rounded());
  for (let game = 0; game < GAMES_PER_ROUND; game++) {
    examples.push(...selfPlay(evaluate, depth, random));
  }
  examples = examples.slice(-Math.ceil(REMEMBERED_EXAMPLES * (0.1 + 0.9 * progress)));
  const error = study(network, examples, rate, random);
  console.log(`Round ${round + 1} of ${ROUNDS}: off by ${error.toFixed(2)} seeds`);
  const rows = network.rounded().map((row) => JSON.stringify(row));
  writeFileSync(FILE, `[\n${rows.join(',\n')}\n]\n`);
}
