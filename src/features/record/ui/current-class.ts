import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Translate } from '../../../shared/messages/phrase.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { ClassFact } from '../model/facts.ts';
import type { Markbook } from '../model/markbook.ts';
import { classesByName, classToOpen } from '../model/records.ts';
import { classFrom, type SchoolClass } from '../model/school-class.ts';
import { isBackupOverdue } from '../model/summary.ts';
import { chooser } from './choosers.ts';
import { ClassReader } from './class-reader.ts';
import { openMarkbook } from './markbook.ts';

const playedThrough = remembered(classFrom);

/** For other pages: the class that the recording table last had open, in step with other tabs. */
export class CurrentClass {
  private readonly markbook: Markbook;
  private readonly reader: ClassReader;

  constructor(host: ReactiveControllerHost) {
    this.markbook = openMarkbook(() => {
      this.reader.want(this.classId);
      host.requestUpdate();
    });
    this.reader = new ClassReader(this.markbook, () => host.requestUpdate());
  }

  /** Until then, a missing class may only be unread. */
  get isKnown(): boolean {
    return this.markbook.loaded && !this.reader.isAwaited;
  }

  get schoolClass(): SchoolClass | undefined {
    const log = this.markbook.records.logs.get(this.classId ?? '');
    return log && playedThrough(log);
  }

  get isBackupOverdue(): boolean {
    return isBackupOverdue(this.markbook.records, Date.now());
  }

  /** Says why the class can't be read or changed. The page needs the topic `periods`. */
  faultNote(t: Translate): TemplateResult | undefined {
    const { fault } = this.markbook;
    return (
      fault &&
      html`<p class="note slip no-print" role="alert">${t('periods-unsaved', { fault })}</p>`
    );
  }

  /** Opens another class, on every page. There is nothing to choose with only one. */
  classChooser(label: string, language: string): TemplateResult | undefined {
    const { markbook, classId = '' } = this;
    const classes = classesByName(markbook.records, language);
    if (classes.length < 2) return undefined;
    const options = classes.map((one) => [...one, 'name'] as const);
    return chooser(
      label,
      options,
      classId,
      (classId) => void markbook.commit({ settings: { classId } }),
    );
  }

  /** Await it before leaving the page. */
  async add(facts: ClassFact[]): Promise<void> {
    if (this.classId) await this.markbook.add(this.classId, facts);
  }

  get classId(): string | undefined {
    return classToOpen(this.markbook.records);
  }
}
