import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { bundleAlone } from '../../src/build/bundler.ts';
import { play, startGame } from '../../src/rules/index.ts';
import { unwrap } from '../../src/shared/result.ts';
import { levelPlayer, timed } from './matches.ts';

/** Gives a Node thread the two globals that the browser's worker uses. */
const AS_IN_A_BROWSER = `
  const { parentPort } = require('node:worker_threads');
  globalThis.addEventListener = (_, listen) => parentPort.on('message', (data) => listen({ data }));
  globalThis.postMessage = (answer) => parentPort.postMessage(answer);
`;

/** The worker as it is shipped plays a game at level 5 against level 4, then reviews it. */
export default async function workerLimits() {
  const code = await bundleAlone('src/features/play/ui/opponent-worker.ts');
  const worker = new Worker(AS_IN_A_BROWSER + code, { eval: true });
  let memory = 0;
  async function ask(query) {
    worker.postMessage(query);
    const [answer] = await once(worker, 'message');
    const heap = await worker.getHeapStatistics();
    memory = Math.max(memory, heap.total_heap_size + heap.external_memory);
    return answer;
  }

  const expert = timed((game) => ask({ for: 'move', game, level: 5 }));
  const players = { south: expert.player, north: levelPlayer(4, 0) };
  const moves = [];
  for (let game = startGame(); !game.outcome; game = unwrap(play(game, moves.at(-1))).game) {
    moves.push(await players[game.position.turn](game, moves));
  }
  await ask({ for: 'review', start: startGame(), moves, sides: ['south', 'north'] });
  await worker.terminate();

  console.log(`Size: ${(gzipSync(code).length / 1000).toFixed(1)} KB gzipped`);
  console.log(`Memory: at most ${(memory / 1e6).toFixed(1)} MB of heap and tables`);
  console.log(`Level 5's answers: ${expert.describe()}`);
}
