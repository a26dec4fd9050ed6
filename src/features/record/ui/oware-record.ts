import './dialog.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { SKILLS } from '../../../exercises/model/skills.ts';
import { newId, openLogbook } from '../../../pupil/ui/logbook.ts';
import { itemAt } from '../../../shared/lists.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { dayOf } from '../model/days.ts';
import { enrol } from '../model/enrol.ts';
import type { Log } from '../model/log.ts';
import { classFrom, classNameFrom } from '../model/school-class.ts';
import { type Row, tableOf, type WorkByProfile } from '../model/table.ts';
import { classBar } from './class-bar.ts';
import type { Desk, Dialog } from './desk.ts';
import { fileCards, storageWarning } from './files.ts';
import { keepTabStop } from './grid.ts';
import type { Enrolling } from './list-import.ts';
import { askToKeepStorage, openMarkbook } from './markbook.ts';
import { Paper } from './paper.ts';
import { hashFor, type Place, readPlace } from './place.ts';
import { readProfiles } from './profiles.ts';
import { undoBar } from './undo-bar.ts';
import { classView, dialogContent, newClassView } from './views.ts';

const currentPlace = (): Place =>
  readPlace(location.hash, matchMedia('(min-width: 60rem)').matches);

/** The recording table: joins the teacher's records and the pupils' work to their views. */
@customElement('oware-record')
export class RecordPage extends FocusKeeper {
  /** The id of the lesson that teaches each skill, as JSON. */
  @property({ type: Object }) lessons: Desk['lessons'] = {};

  @state() private place = currentPlace();
  @state() private dialog?: Dialog;
  @state() private device = readProfiles([]);
  @state() private classId?: string;

  private readonly markbook = openMarkbook(() => this.requestUpdate());
  private readonly paper = new Paper(() => this.desk);
  private skill = itemAt(SKILLS, 0);
  private desk?: Desk;
  private deskSource?: { log: Log; work: WorkByProfile };

  override connectedCallback(): void {
    super.connectedCallback();
    const logbook = openLogbook();
    logbook.subscribe(() => (this.device = readProfiles(logbook.facts)));
    window.addEventListener('hashchange', () => {
      const before = this.place.view;
      this.place = currentPlace();
      this.dialog = undefined;
      if (this.place.scanned) this.classId = this.classOfScan() ?? this.classId;
      if (this.place.view !== before && this.getBoundingClientRect().top < 0) this.scrollIntoView();
    });
  }

  protected override shouldUpdate(): boolean {
    return this.markbook.loaded;
  }

  protected override willUpdate(): void {
    const { logs, settings } = this.markbook.contents;
    this.classId = [this.classId ?? this.classOfScan(), settings.classId, ...logs.keys()].find(
      (id) => id && logs.has(id),
    );
    this.skill = this.place.skill ?? this.skill;

    const log = logs.get(this.classId ?? '');
    const { work } = this.device;
    if (log === this.deskSource?.log && work === this.deskSource?.work) return;
    const before = work === this.deskSource?.work ? this.desk?.table : [];
    this.deskSource = log && { log, work };
    this.desk = log && this.deskFor(log, before);
  }

  protected override render(): TemplateResult {
    const { desk, markbook, place, dialog } = this;
    const view = desk ? place.view : 'new';
    const log = this.deskSource?.log;
    const hasFiles = view === 'files' || view === 'new';
    return html`${storageWarning(markbook)} ${desk ? this.classBar() : nothing}
      <h2 class=${view === 'new' ? '' : 'visually-hidden'} tabindex="-1" data-refuge="quiet">
        ${t(`record-view-${view}`)}
      </h2>
      ${view === 'new' ? this.newClass() : desk && classView(desk, place, this.skill)}
      ${hasFiles ? fileCards(markbook, this.paper.print, view === 'new' ? undefined : desk) : nothing}
      ${desk && log && !hasFiles ? undoBar(desk, log) : nothing}
      <oware-record-dialog
        .content=${desk && dialog && dialogContent(desk, dialog, () => this.erase())}
        @oware-closed=${this.onDialogClosed}
      ></oware-record-dialog>`;
  }

  protected override updated(): void {
    keepTabStop(this.querySelector('[role="grid"]'));
  }

  private classBar(): TemplateResult {
    const classes = [...this.markbook.contents.logs]
      .map(([id, log]) => [id, classNameFrom(log)] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, language, { numeric: true }));
    return classBar(t, {
      classes,
      classId: this.classId ?? '',
      view: this.place.view,
      choose: (classId) => (classId ? this.choose(classId) : location.assign(hashFor('new'))),
    });
  }

  private newClass(): TemplateResult {
    const start = ({ detail }: CustomEvent<Enrolling>): void => {
      const classId = newId();
      void this.markbook.add(classId, [{ type: 'class', name: detail.className }]);
      void this.markbook.add(classId, enrol(detail.pupils, [], newId).facts);
      void askToKeepStorage();
      this.choose(classId);
      window.scrollTo(0, 0);
    };
    return newClassView(this.place, start);
  }

  private deskFor(log: Log, before?: readonly Row[]): Desk {
    const schoolClass = classFrom(log);
    const { classId } = itemAt(log, 0);
    return {
      t,
      schoolClass,
      table: tableOf(schoolClass, this.device.work, before),
      profiles: this.device.profiles,
      lessons: this.lessons,
      today: () => dayOf(Date.now()),
      add: (facts) => void this.markbook.add(classId, facts),
      open: (dialog) => (this.dialog = dialog),
      print: this.paper.print,
    };
  }

  /** A scanned code opens the class that was set its assignment. */
  private classOfScan(): string | undefined {
    const address = this.place.scanned?.replace(/&code=.*/, '');
    if (!address) return undefined;
    const { logs } = this.markbook.contents;
    return [...logs].find(([, log]) => classFrom(log).assignments.has(address))?.[0];
  }

  private choose(classId: string): void {
    this.classId = classId;
    void this.markbook.commit({ settings: { classId } });
    if (this.place.view !== 'new') return;
    history.replaceState(null, '', location.pathname);
    this.place = currentPlace();
  }

  private erase(): void {
    this.dialog = undefined;
    if (this.classId) void this.markbook.erase(this.classId);
  }

  private onDialogClosed(): void {
    this.dialog = undefined;
    this.keepFocus();
  }
}
