import * as v from 'valibot';
import { factSchema } from '../../../pupil/model/facts.ts';
import { placesIn } from '../../../pupil/model/places.ts';
import { sum } from '../../../shared/lists.ts';
import {
  type Backend,
  type Batch,
  type Replaces,
  StorageFault,
  type Stored,
} from '../../../shared/log/backend.ts';
import { knownOf } from '../../../shared/log/unknown.ts';
import { textBackend } from '../model/text-backend.ts';
import { accepted, type ScormApi, timeSpan } from './scorm.ts';

const SUSPEND_DATA_LIMIT = 4096;

interface Lesson {
  readonly id: string;
  readonly activities: readonly string[];
}

/** One pupil's visit to one lesson on a learning platform, which keeps their place. */
export class PlatformVisit implements Backend {
  /** Undefined when there is no platform, or once the visit is over. */
  private api: ScormApi | undefined;
  private readonly lesson: Lesson;
  private readonly places: Backend;

  constructor(api: ScormApi | undefined, lesson: Lesson) {
    this.api = api && accepted(api.LMSInitialize('')) ? api : undefined;
    this.lesson = lesson;
    const slot = {
      get: () => this.get('cmi.suspend_data'),
      set: (text: string) =>
        text.length <= SUSPEND_DATA_LIMIT && this.set('cmi.suspend_data', text),
    };
    this.places = textBackend(slot, lesson.id);
    if (!this.api) return;

    // Set now, since a closed tab may never get to say that it means to come back.
    this.set('cmi.core.exit', 'suspend');
    this.set('cmi.core.score.min', '0');
    this.set('cmi.core.score.max', '100');
    // Kolibri calls an item done after five minutes unless it has been given a score.
    this.report(0);
  }

  read(): Promise<Stored> {
    return this.places.read(() => undefined);
  }

  async write(batches: readonly Batch[], replaces: Replaces): Promise<void> {
    await this.places.write(batches, replaces);
    const facts = v.parse(knownOf(factSchema), (await this.read()).rows);
    const places = placesIn(facts, this.lesson.id);
    const shares = this.lesson.activities
      .map((activity) => places.get(activity) ?? { done: 0, of: 1 })
      .map(({ done, of }) => Math.min(1, done / of));
    if (!this.report(Math.floor((100 * sum(shares)) / shares.length))) {
      throw new StorageFault('blocked');
    }
  }

  finish(milliseconds: number): void {
    if (!this.api) return;
    this.set('cmi.core.session_time', timeSpan(milliseconds));
    this.api.LMSCommit('');
    this.api.LMSFinish('');
    this.api = undefined;
  }

  /** The score is the share completed, and never falls. Kolibri knows `passed`, not `completed`. */
  private report(percent: number): boolean {
    const score = Math.max(percent, Number(this.get('cmi.core.score.raw')) || 0);
    this.set('cmi.core.score.raw', String(score));
    this.set('cmi.core.lesson_status', score >= 100 ? 'passed' : 'incomplete');
    return accepted(this.api?.LMSCommit(''));
  }

  private get(name: string): string {
    if (!this.api) throw new StorageFault('blocked');
    return String(this.api.LMSGetValue(name) ?? '');
  }

  private set(name: string, value: string): boolean {
    return accepted(this.api?.LMSSetValue(name, value));
  }
}
