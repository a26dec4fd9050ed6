import { sum } from '../../../shared/lists.ts';
import {
  type Backend,
  type Batch,
  type Replaces,
  StorageFault,
  type Stored,
} from '../../../shared/log/backend.ts';
import { type Places, textBackend } from '../model/text-backend.ts';
import { type Report, Reporter } from './reporter.ts';
import { accepted, type ScormApi, timeSpan } from './scorm.ts';

const PLACE = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';
const EXIT = 'cmi.core.exit';

const PLACE_LIMIT = 4096;
const RETRY_MS = 15_000;

interface Lesson {
  readonly id: string;
  readonly activities: readonly string[];
}

/** What the platform holds at launch, in values that a lesson is allowed to set again. */
function heldBy(api: ScormApi): Report {
  const get = (name: string): string => String(api.LMSGetValue(name) ?? '');
  const status = ['', 'not attempted'].includes(get(STATUS)) ? 'browsed' : get(STATUS);
  return { [PLACE]: get(PLACE), [SCORE]: get(SCORE) || '0', [STATUS]: status, [EXIT]: '' };
}

/** The share completed, from 0 to 100. */
function percentOf({ activities }: Lesson, places: Places): number {
  const shares = activities
    .map((activity) => places.get(activity) ?? { done: 0, of: 1 })
    .map(({ done, of }) => Math.min(1, done / of));
  return Math.floor((100 * sum(shares)) / shares.length);
}

/** One pupil's visit to one lesson on a learning platform, which keeps their place. */
export class PlatformVisit implements Backend {
  /** Undefined when there is no platform, or once the visit is over. */
  private platform?: { readonly api: ScormApi; readonly reporter: Reporter };
  private readonly log: Backend;
  private place = '';
  private score = 0;

  constructor(api: ScormApi | undefined, lesson: Lesson) {
    const set = (text: string, places: Places, isFinished: boolean): boolean => {
      if (text.length > PLACE_LIMIT) return false;
      this.place = text;
      this.score = isFinished ? 100 : Math.max(this.score, percentOf(lesson, places));
      return this.report();
    };
    this.log = textBackend({ get: () => this.place, set }, lesson.id);
    if (!api || !accepted(api.LMSInitialize(''))) return;

    const held = heldBy(api);
    this.platform = { api, reporter: new Reporter(api, held) };
    this.place = held[PLACE] ?? '';
    this.score = Number(held[SCORE]) || 0;
    api.LMSSetValue('cmi.core.score.min', '0');
    api.LMSSetValue('cmi.core.score.max', '100');
    // Kolibri calls an item done after five minutes unless it has been given a score.
    this.report();
  }

  async read(): Promise<Stored> {
    if (!this.platform) throw new StorageFault('blocked');
    return this.log.read(() => undefined);
  }

  write(batches: readonly Batch[], replaces: Replaces): Promise<void> {
    return this.log.write(batches, replaces);
  }

  /** After the last answer, no later change would try again. */
  watch(retry: () => void): void {
    setInterval(() => this.platform?.reporter.isInDoubt && retry(), RETRY_MS);
  }

  finish(milliseconds: number): void {
    if (!this.platform) return;
    const { api } = this.platform;
    api.LMSSetValue('cmi.core.session_time', timeSpan(milliseconds));
    this.report();
    this.platform = undefined;
    api.LMSCommit('');
    api.LMSFinish('');
  }

  private report(): boolean {
    const report = {
      [PLACE]: this.place,
      [SCORE]: String(this.score),
      // Moodle's default rule accepts only `completed`. Kolibri goes by the score.
      [STATUS]: this.score >= 100 ? 'completed' : 'incomplete',
      // Said from the start, since a closed tab may never get to say that it means to come back.
      [EXIT]: 'suspend',
    };
    return this.platform?.reporter.send(report) ?? false;
  }
}
