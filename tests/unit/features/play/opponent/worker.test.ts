import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleAlone } from '../../../../../src/build/bundler.ts';

test('the worker weighs no more than 15 KB gzipped', async () => {
  const code = await bundleAlone('src/features/play/ui/opponent-worker.ts');
  expect(gzipSync(code).length).toBeLessThanOrEqual(15_000);
});
