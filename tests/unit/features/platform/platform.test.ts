import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, it, vi } from 'vitest';
import { findApi, timeSpan } from '../../../../src/features/platform/ui/scorm.ts';
import { PlatformVisit } from '../../../../src/features/platform/ui/visit.ts';
import { GUEST, type PupilFact } from '../../../../src/pupil/model/facts.ts';

const LESSON = { id: 'sowing', activities: ['watch', 'do', 'check'] };

function launch(cmi: object = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  const visit = new PlatformVisit(api, LESSON);
  const standing = () => [api.cmi.core.score.raw, api.cmi.core.lesson_status];
  return { api, visit, standing };
}

const place = (activity: string, done: number, of: number): PupilFact[] => [
  {
    type: 'activity',
    id: activity + done,
    at: 1,
    profile: GUEST,
    lesson: 'sowing',
    activity,
    done,
    of,
  },
];

describe('a visit on a learning platform', () => {
  it('reports 0 at launch, then the share done, and completes only at the very end', async () => {
    const { visit, standing } = launch();
    expect(standing()).toEqual(['0', 'incomplete']);
    await visit.write([{ put: [...place('watch', 1, 1), ...place('do', 1, 2)] }]);
    expect(standing()).toEqual(['50', 'incomplete']);
    await visit.write([{ put: [...place('do', 2, 2), ...place('check', 299, 300)] }]);
    expect(standing()).toEqual(['99', 'incomplete']);
    await visit.write([{ put: place('check', 300, 300) }]);
    expect(standing()).toEqual(['100', 'completed']);
  });

  it('takes nothing away from a pupil who comes back', () => {
    const { standing } = launch({ core: { score: { raw: '100' }, lesson_status: 'completed' } });
    expect(standing()).toEqual(['100', 'completed']);
  });

  it.each(['not ours', '{"format":99}'])('leaves the suspend data %s as it is', async (text) => {
    const { api, visit } = launch({ suspend_data: text });
    await expect(visit.write([{ put: place('watch', 1, 1) }])).rejects.toThrow();
    expect(api.cmi.suspend_data).toBe(text);
  });

  it('refuses what would not fit, or was not committed', async () => {
    const { api, visit } = launch();
    const tooLong = [{ put: place('x'.repeat(4096), 1, 1) }];
    await expect(launch().visit.write(tooLong)).rejects.toThrow('blocked');
    vi.spyOn(api, 'LMSCommit').mockReturnValue('false');
    await expect(visit.write([{ put: place('watch', 1, 1) }])).rejects.toThrow('blocked');
  });

  it('finishes once, with the time spent', () => {
    const { api, visit } = launch();
    const finish = vi.spyOn(api, 'LMSFinish');
    const set = vi.spyOn(api, 'LMSSetValue');
    visit.finish(3_725_900);
    visit.finish(4_000_000);
    expect(finish).toHaveBeenCalledOnce();
    expect(set).toHaveBeenCalledExactlyOnceWith('cmi.core.session_time', '0001:02:05');
    expect(timeSpan(0)).toBe('0000:00:00');
  });

  it('says that nothing is saved when there is no platform', async () => {
    await expect(new PlatformVisit(undefined, LESSON).read()).rejects.toThrow('blocked');
  });
});

describe("the search for a platform's API", () => {
  const API = {};
  function frame(own: object, parent?: Window): Window {
    const made = own as Window;
    return Object.assign(made, { parent: parent ?? made, top: parent?.top ?? made });
  }

  it('looks past a window of another origin', () => {
    const foreign = {
      get API() {
        throw new Error('SecurityError');
      },
    };
    expect(findApi(frame({}, frame(foreign, frame({ API }))))).toBe(API);
  });

  it('looks above the opener, and then gives up', () => {
    expect(findApi(frame({}, frame({ opener: frame({}, frame({ API })) })))).toBe(API);
    expect(findApi(frame({}, frame({ opener: null })))).toBeUndefined();
  });
});
