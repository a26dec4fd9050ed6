import type { TemplateResult } from 'lit';
import { LATEST_EDITION } from '../../../exercises/model/editions.ts';
import { UNITS } from '../../../exercises/model/units.ts';
import { kindsOnPage } from '../../../exercises/ui/kinds-on-page.ts';
import { fetchKinds } from '../../../exercises/ui/later-kinds.ts';
import { between } from '../../../shared/random.ts';
import { Arrivals } from '../../../shared/ui/arrivals.ts';
import { fill, valuesOf } from '../../../shared/ui/form-values.ts';
import { drawIn } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { boardTiling } from '../model/board/board-sheets.ts';
import { type Job, jobAt, jobOfSetting, JOBS, printOf, type Printout } from '../model/jobs.ts';
import type { Sheet } from '../model/paper.ts';
import {
  LIMITS,
  type Notice,
  type PrintSettings,
  queryOf,
  readSettings,
  RENEWING,
} from '../model/settings.ts';
import { showPreview, slipNote } from './preview.ts';
import { openTray } from './print-tray.ts';
import { sheetPages } from './sheet-pages.ts';
import { showSkillsOf, unitToShow } from './skill-units.ts';

const all = <Found extends HTMLElement>(selector: string): Found[] => [
  ...document.querySelectorAll<Found>(selector),
];

const NOTHING: Printout = { sheets: [], remarks: [] };

/** Keeps the forms, the address and the previews of print.html in step. */
export class PrintPage {
  private readonly forms = all<HTMLFormElement>('form.print-settings');
  private readonly tray = openTray();
  private readonly drawn = new Map<Job, Sheet[]>();
  private readonly arrivals = new Arrivals(fetchKinds, () => {
    this.preview('worksheets');
    this.load(this.job);
  });
  private settings!: PrintSettings;
  private job!: Job;
  /** Until then, the skill that is ticked is only the usual one. */
  private areSkillsChosen = new URLSearchParams(location.search).has('skills');

  open(): void {
    this.followAddress();
    addEventListener('popstate', () => this.followAddress());

    for (const form of this.forms) {
      form.addEventListener('submit', (event) => event.preventDefault());
      form.addEventListener('change', ({ target }) => {
        const { name, value } = target as HTMLInputElement;
        if (name === 'unit') showSkillsOf(value);
        else if (name === 'skills') this.changeSkills(value);
        else this.change(valuesOf(this.forms), name);
      });
    }
    for (const job of JOBS) {
      for (const button of all(`[data-print="${job}"]`)) button.onclick = () => this.print(job);
    }
    for (const button of all('[data-new-set]')) button.onclick = () => this.dealNewSet();
  }

  private followAddress(): void {
    const address = new URL(location.href);
    this.take(address.searchParams, JOBS);
    this.load(jobAt(address));
  }

  private change(values: URLSearchParams, setting: string): void {
    const job = jobOfSetting(setting);
    values.set(
      'edition',
      String(RENEWING.includes(setting) ? LATEST_EDITION : this.settings.edition),
    );
    this.take(values, job ? [job] : JOBS);
    this.load(job ?? this.job);
    this.writeAddress();
  }

  /** The usual skill gives way to a first choice in another unit, from where its tick can't be seen. */
  private changeSkills(skill: string): void {
    const values = valuesOf(this.forms);
    if (!this.areSkillsChosen && values.get('unit') !== UNITS[0]) values.set('skills', skill);
    this.areSkillsChosen = true;
    this.change(values, 'skills');
  }

  private dealNewSet(): void {
    const { min, max } = LIMITS.set;
    const other = between(Math.random, min, max - 1);
    const values = valuesOf(this.forms);
    values.set('set', String(other < this.settings.set ? other : other + 1));
    this.change(values, 'set');
  }

  private print(job: Job): void {
    this.load(job);
    this.writeAddress();
    window.print();
  }

  private take(values: URLSearchParams, changed: readonly Job[]): void {
    const { settings, notices } = readSettings(values);
    this.settings = settings;
    const shown = new URLSearchParams(queryOf(settings));
    // A teacher may untick one skill before ticking the next, so it must not tick itself again.
    if (values.getAll('skills').join('') === '' && values.has('skills')) shown.delete('skills');
    const unit = unitToShow(values.get('unit'), settings.skills);
    shown.set('unit', unit);
    fill(this.forms, shown);
    showSkillsOf(unit);
    const { columns } = boardTiling(settings.house, settings.paper);
    document.body.style.setProperty('--sheets-across', String(columns));
    document.body.dataset.paper = settings.paper;
    this.showNotices(notices);
    for (const job of changed) this.preview(job);
  }

  private showNotices(notices: readonly Notice[]): void {
    for (const place of all('[data-notices]')) {
      const own = notices.filter(
        ({ setting }) => (jobOfSetting(setting) ?? 'paper') === place.dataset.notices,
      );
      drawIn(
        place,
        own.map(({ says }) => slipNote(says)),
      );
    }
  }

  private standIn(job: Job): TemplateResult | undefined {
    return job === 'worksheets' ? this.arrivals.standIn(this.settings.skills) : undefined;
  }

  private preview(job: Job): void {
    const standIn = this.standIn(job);
    const printout = standIn ? NOTHING : printOf(job, this.settings, t, kindsOnPage);
    this.drawn.set(job, printout.sheets);
    showPreview(job, printout, this.settings.paper, standIn);
  }

  private load(job: Job): void {
    this.job = job;
    drawIn(this.tray, this.standIn(job) ?? sheetPages(this.drawn.get(job) ?? [], t));
  }

  private writeAddress(): void {
    history.replaceState(null, '', `?${queryOf(this.settings)}#${this.job}`);
  }
}
