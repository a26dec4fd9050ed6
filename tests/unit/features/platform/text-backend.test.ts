import { expect, it } from 'vitest';
import { textBackend } from '../../../../src/features/platform/model/text-backend.ts';
import { Logbook } from '../../../../src/pupil/model/logbook.ts';
import { placesIn } from '../../../../src/pupil/model/places.ts';
import { answer } from '../../pupil/work.ts';

const FORMAT_1 = '{"format":1,"places":[["count",2,5]]}';
const place = (done: number) =>
  ({ type: 'activity', lesson: 'board', activity: 'count', done, of: 5 }) as const;

async function launch(text: string, accepts = true) {
  const platform = { text };
  const set = (next: string) => {
    if (accepts) platform.text = next;
    return accepts;
  };
  let ids = 0;
  const backend = textBackend({ get: () => platform.text, set }, 'board');
  const logbook = new Logbook({ backend, now: () => 1, newId: () => String(ids++) });
  await logbook.ready;
  return { logbook, platform };
}

it('keeps only the furthest place, however many answers there were', async () => {
  const { logbook, platform } = await launch('');
  for (const entry of [place(1), answer('counting', 'alone'), place(2), place(1)]) {
    await logbook.add(entry);
  }
  expect(platform.text).toBe(FORMAT_1);
});

it('resumes from format 1', async () => {
  const { logbook } = await launch(FORMAT_1);
  expect(placesIn(logbook.work, 'board').get('count')).toEqual({ done: 2, of: 5 });
});

it.each([
  ['damaged', FORMAT_1.slice(0, 20), true],
  ['damaged', '{"format":1}', true],
  ['newer', '{"format":2}', true],
  ['blocked', FORMAT_1, false],
])('reports %s and leaves %s as it is', async (fault, text, accepts) => {
  const { logbook, platform } = await launch(text, accepts);
  await logbook.add(place(3));
  expect([logbook.fault, platform.text]).toEqual([fault, text]);
});
