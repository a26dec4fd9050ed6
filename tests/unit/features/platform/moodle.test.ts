import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readLessons } from '../../../../src/features/lessons/content/lessons.ts';
import { PlatformVisit } from '../../../../src/features/platform/ui/visit.ts';
import { Logbook } from '../../../../src/pupil/model/logbook.ts';
import { placesIn } from '../../../../src/pupil/model/places.ts';
import { mockKolibri, mockMoodle } from './mocks.ts';

const SCORE = 'cmi.core.score.raw';

async function launch({ api }, activities = ['check']) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let ids = 0;
  const visit = new PlatformVisit(api, { id: 'sowing', activities });
  const logbook = new Logbook({ backend: visit, now: () => 1, newId: () => String(ids++) });
  await logbook.ready;
  const reach = (done: number, of = 4, activity = 'check') =>
    logbook.add({ type: 'activity', lesson: 'sowing', activity, done, of });
  return { visit, logbook, reach };
}

const waitAMinute = () => vi.advanceTimersByTimeAsync(60_000);

describe('in Moodle', () => {
  it('a finished lesson meets the default completion rule', async () => {
    const moodle = mockMoodle();
    const { reach } = await launch(moodle);
    await reach(3);
    expect(moodle.isComplete()).toBe(false);
    await reach(4);
    expect(moodle.isComplete()).toBe(true);
  });

  it('a lesson that the first release called passed is completed on the next visit', async () => {
    const moodle = mockMoodle({ [SCORE]: '100', 'cmi.core.lesson_status': 'passed' });
    await launch(moodle);
    expect([moodle.isComplete(), moodle.server[SCORE]]).toEqual([true, '100']);
  });

  it('a lost last answer is sent again by itself, and the warning lasts until then', async () => {
    const moodle = mockMoodle();
    const { reach, logbook } = await launch(moodle);
    await reach(3);
    moodle.isOffline = true;
    await reach(4);
    await waitAMinute();
    expect([logbook.fault, moodle.server[SCORE]]).toEqual(['blocked', '75']);
    moodle.isOffline = false;
    await waitAMinute();
    expect([logbook.fault, moodle.server[SCORE]]).toEqual([undefined, '100']);
    expect(moodle.isComplete()).toBe(true);
  });

  it('leaving tries once more', async () => {
    const moodle = mockMoodle();
    const { reach, visit } = await launch(moodle);
    moodle.dropped = [true];
    await reach(4);
    visit.finish(1000);
    expect(moodle.isComplete()).toBe(true);
  });

  it('a commit that throws is a lost one', async () => {
    const moodle = mockMoodle();
    const commit = moodle.api.LMSCommit;
    moodle.dropped = [true];
    moodle.api.LMSCommit = () => {
      if (commit() === 'false') throw new Error('NetworkError');
      return 'true';
    };
    const { reach } = await launch(moodle);
    await reach(1);
    expect(moodle.server).toMatchObject({ [SCORE]: '25', 'cmi.core.exit': 'suspend' });
  });

  it('whichever requests are lost, there is a warning unless the server has the work', async () => {
    const losses = fc.array(fc.boolean(), { maxLength: 20, size: 'max' });
    await fc.assert(
      fc.asyncProperty(losses, async (dropped) => {
        const moodle = Object.assign(mockMoodle(), { dropped });
        const { reach, logbook } = await launch(moodle);
        for (const done of [1, 1, 2, 2, 3, 4, 4, 4]) {
          await reach(done);
          expect(Number(moodle.server[SCORE] ?? 0)).toBeLessThanOrEqual(25 * done);
          if (logbook.fault) continue;
          expect(moodle.server).toMatchObject({
            [SCORE]: String(25 * done),
            'cmi.core.lesson_status': done === 4 ? 'completed' : 'incomplete',
            'cmi.core.exit': 'suspend',
            'cmi.suspend_data': `{"format":1,"places":[["check",${done},4]]}`,
          });
        }
        vi.clearAllTimers();
      }),
    );
  });

  it('work in progress costs no request, and outlasts a lost one', async () => {
    const moodle = mockMoodle();
    const { reach, logbook } = await launch(moodle);
    await reach(1);
    const { requests } = moodle;
    await logbook.add({ type: 'in-progress', key: 'card', value: { hints: 2 } });
    expect(moodle.requests).toBe(requests);
    moodle.dropped = [true];
    await reach(2);
    await waitAMinute();
    expect(logbook.work).toContainEqual(expect.objectContaining({ value: { hints: 2 } }));
  });

  it.each(readLessons().map(({ id, activities }) => [id, Object.keys(activities)]))(
    'all of the lesson %s fits, and is there at the next launch',
    async (_, activities) => {
      const moodle = mockMoodle();
      const { reach, logbook } = await launch(moodle, activities);
      for (const key of activities) {
        await logbook.add({ type: 'in-progress', key, value: { line: Array(999).fill(12) } });
        await reach(20, 20, key);
      }
      expect(logbook.fault).toBeUndefined();
      const next = await launch(mockMoodle(moodle.server), activities);
      expect([...placesIn(next.logbook.work, 'sowing').keys()].sort()).toEqual(
        activities.toSorted(),
      );
    },
  );
});

it('in Kolibri, a lesson goes from no progress to all', async () => {
  const kolibri = mockKolibri();
  const { reach } = await launch(kolibri);
  expect(kolibri.progress()).toBe(0);
  await reach(3);
  expect(kolibri.progress()).toBe(0.75);
  await reach(4);
  expect(kolibri.progress()).toBe(1);
});
