import { accepted, type ScormApi } from './scorm.ts';

/** Values by their names in SCORM's data model. */
export type Report = Readonly<Record<string, string>>;

/**
 * Sends reports, and knows whether the platform really has the last one.
 *
 * Moodle sends only the values that changed since its last commit, even if that commit was lost.
 * The same report again would send nothing, and succeed. So a retry first commits the last report
 * that arrived, which makes every lost value a change again and never shows work that wasn't done.
 */
export class Reporter {
  /** True from a failed commit until a report has arrived whole. */
  isInDoubt = false;

  private readonly api: ScormApi;
  private arrived: Report;

  constructor(api: ScormApi, held: Report) {
    this.api = api;
    this.arrived = held;
  }

  /** Returns whether the platform has it. */
  send(report: Report): boolean {
    const isNew = Object.entries(report).some(([name, value]) => value !== this.arrived[name]);
    // Moodle's commit stops the page until its server has answered.
    if (!isNew && !this.isInDoubt) return true;

    const isInStep = !this.isInDoubt || (this.set(this.arrived) && this.commit());
    // Set in any case, for the platform's own last try as the page closes.
    const isSet = this.set(report);
    this.isInDoubt = !(isInStep && isSet && this.commit());
    if (!this.isInDoubt) this.arrived = report;
    return !this.isInDoubt;
  }

  private set(report: Report): boolean {
    return Object.entries(report)
      .map(([name, value]) => this.api.LMSSetValue(name, value))
      .every(accepted);
  }

  private commit(): boolean {
    try {
      return accepted(this.api.LMSCommit(''));
    } catch {
      // An older Moodle lets its request's error through.
      return false;
    }
  }
}
