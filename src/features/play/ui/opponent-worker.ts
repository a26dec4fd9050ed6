import { advise, type Query } from '../model/opponent/adviser.ts';

addEventListener('message', ({ data }: MessageEvent<Query>) => {
  postMessage(advise(data, { random: Math.random, now: () => performance.now() }));
});
