import './dialog.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Skill } from '../../../exercises/model/skills.ts';
import { COURSE } from '../../../exercises/model/units.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { itemAt } from '../../../shared/lists.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { dayOf } from '../model/days.ts';
import { enrol } from '../model/enrol.ts';
import type { ClassLog } from '../model/log.ts';
import { classesByName, classToOpen } from '../model/records.ts';
import { classOfScan } from '../model/scans.ts';
import { classFrom } from '../model/school-class.ts';
import { type Row, tableOf, type WorkByProfile } from '../model/table.ts';
import { skillInHand } from '../model/what-next.ts';
import { classBar } from './class-bar.ts';
import { ClassReader } from './class-reader.ts';
import { fileCards } from './files.ts';
import { Filing } from './filing.ts';
import { keepTabStop } from './grid.ts';
import type { Enrolling } from './list-import.ts';
import { askToKeepStorage, openMarkbook } from './markbook.ts';
import { recoverNotes } from './note-drafts.ts';
import type { Dialog, OpenClass } from './open-class.ts';
import { Printer } from './printer.ts';
import { readProfiles } from './profiles.ts';
import { hashFor, readRoute, type Route } from './route.ts';
import { storageWarning } from './storage-warning.ts';
import { undoBar } from './undo-bar.ts';
import { classView, dialogContent, newClassView } from './views.ts';

const currentRoute = (): Route =>
  readRoute(location.hash, matchMedia('(min-width: 60rem)').matches);

/** The recording table: joins the teacher's records and the pupils' work to their views. */
@customElement('oware-record')
export class RecordPage extends FocusKeeper {
  /** The id of the lesson that teaches each skill, as JSON. */
  @property({ type: Object }) lessons: OpenClass['lessons'] = {};

  @state() private route = currentRoute();
  @state() private dialog?: Dialog;
  @state() private device = readProfiles([]);
  @state() private classId?: string;

  private readonly logbook = openLogbook();
  private readonly markbook = openMarkbook(() => this.requestUpdate());
  private readonly reader = new ClassReader(this.markbook, () => this.requestUpdate());
  private readonly filing = new Filing(this, { markbook: this.markbook, logbook: this.logbook });
  private readonly printer = new Printer(() => this.openClass);
  /** The skill on view, once the teacher has chosen one or the class has a mark. */
  private skill?: Skill;
  private skillsClass?: string;
  private openClass?: OpenClass;
  private source?: { log: ClassLog; work: WorkByProfile };

  override connectedCallback(): void {
    super.connectedCallback();
    const { logbook } = this;
    logbook.subscribe(() => (this.device = readProfiles(logbook.facts)));
    window.addEventListener('hashchange', () => {
      const before = this.route.view;
      this.route = currentRoute();
      this.dialog = undefined;
      this.filing.clearReply();
      if (this.route.scanned) this.classId = this.classOfScan() ?? this.classId;
      if (this.route.view !== before) this.showView();
    });
  }

  protected override shouldUpdate(): boolean {
    if (!this.markbook.loaded) return false;
    this.classId = classToOpen(this.markbook.records, this.classId ?? this.classOfScan());
    this.reader.want(this.classId);
    // The screen stays as it is until the class has been read.
    return !this.reader.isAwaited;
  }

  protected override willUpdate(): void {
    const { logs } = this.markbook.records;
    const log = logs.get(this.classId ?? '');
    const { work } = this.device;
    if (log !== this.source?.log || work !== this.source?.work) {
      const before = work === this.source?.work ? this.openClass?.table : [];
      this.source = log && { log, work };
      this.openClass = log && this.opened(log, before);
    }
    const isOtherClass = this.skillsClass !== this.classId;
    this.skillsClass = this.classId;
    this.skill =
      this.route.skill ??
      (isOtherClass ? undefined : this.skill) ??
      skillInHand(this.openClass?.table ?? []);
  }

  protected override render(): TemplateResult {
    const { openClass, filing, route, dialog } = this;
    const view = openClass ? route.view : 'new';
    const log = this.source?.log;
    const hasFiles = view === 'files' || view === 'new';
    return html`${storageWarning(filing)} ${this.classId ? this.classBar() : nothing}
      ${hasFiles ? nothing : filing.template()}
      <h2
        class=${view === 'new' ? '' : 'visually-hidden'}
        tabindex="-1"
        data-focus-fallback="without-scrolling"
      >
        ${t(`record-view-${view}`)}
      </h2>
      ${view === 'new' ? this.newClass() : openClass && classView(openClass, route, this.skill ?? itemAt(COURSE, 0))}
      ${hasFiles ? fileCards(filing, this.printer.print, view === 'new' ? undefined : openClass, this.classId) : nothing}
      ${openClass && log && !hasFiles ? undoBar(openClass, log, view) : nothing}
      <oware-record-dialog
        .content=${openClass && dialog && dialogContent(openClass, dialog, () => this.erase())}
        @oware-closed=${this.onDialogClosed}
      ></oware-record-dialog>`;
  }

  protected override firstUpdated(): void {
    // A teacher who comes from a lesson wants the names, not the tabs.
    if (this.route.level) this.querySelector('.mark-view')?.scrollIntoView();
  }

  protected override updated(): void {
    keepTabStop(this.querySelector('[role="grid"]'));
    if (this.openClass) recoverNotes(this.openClass);
  }

  /** A new view's top may be above the screen, or pushed to its foot by a warning. */
  private showView(): void {
    const tabsEnd = this.querySelector('.class-bar')?.getBoundingClientRect().bottom ?? 0;
    if (this.getBoundingClientRect().top < 0 || tabsEnd > innerHeight * 0.75) this.scrollIntoView();
  }

  private classBar(): TemplateResult {
    return classBar({
      classes: classesByName(this.markbook.records, language),
      classId: this.classId ?? '',
      view: this.route.view,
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
    return newClassView(this.route, start);
  }

  private opened(log: ClassLog, before?: readonly Row[]): OpenClass {
    const schoolClass = classFrom(log);
    const { classId } = itemAt(log, 0);
    void this.logbook.load(schoolClass.pupils.flatMap(({ profile }) => profile ?? []));
    return {
      classId,
      schoolClass,
      table: tableOf(schoolClass, this.device.work, before),
      profiles: this.device.profiles,
      lessons: this.lessons,
      today: () => dayOf(Date.now()),
      add: (facts) => void this.markbook.add(classId, facts),
      open: (dialog) => (this.dialog = dialog),
      print: this.printer.print,
    };
  }

  /** A scanned code opens the class that was set its assignment. */
  private classOfScan(): string | undefined {
    const { scanned } = this.route;
    return scanned ? classOfScan(this.markbook.records, scanned, this.classId) : undefined;
  }

  private choose(classId: string): void {
    this.classId = classId;
    this.filing.clearReply();
    void this.markbook.commit({ settings: { classId } });
    if (this.route.view !== 'new') return;
    history.replaceState(null, '', location.pathname);
    this.route = currentRoute();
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
