import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { sum } from '../../../shared/lists.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { language, t } from '../../../shared/ui/words.ts';
import { isPdf } from '../model/file-list.ts';
import { inTime } from './download.ts';
import { type SaveActions, saveTemplate, type SaveView, type Stage } from './save-offline.ts';
import { isComplete, SavedCopy, type SurveyedFile } from './saved-copy.ts';
import { NotOurs } from './store.ts';
import { canWorkOffline, siteTop, startWorker } from './web-app.ts';

const bytesOf = (files: readonly SurveyedFile[]): number => sum(files.map(({ bytes }) => bytes));
const isWanting = ({ standing }: SurveyedFile): boolean => standing !== 'current';

function stageAfter(error: Error): Stage {
  if (error instanceof NotOurs) return 'not-ours';
  return error.name === 'QuotaExceededError' ? 'full' : 'stopped';
}

/** "Save for offline": states the size, downloads when asked, and reports what is really stored. */
@customElement('oware-save-offline')
export class SaveOffline extends FocusKeeper implements SaveActions {
  @state() private files: readonly SurveyedFile[] = [];
  @state() private withPdfs = false;
  /** Undefined at rest, when the stage follows from the files alone. */
  @state() private doing: Stage | undefined = 'checking';
  @state() private asking: SaveView['asking'];
  @state() private refused = !canWorkOffline();

  private readonly copy = new SavedCopy(siteTop(), language);

  private get chosen(): SurveyedFile[] {
    return this.files.filter((file) => this.withPdfs || !isPdf(file));
  }

  private get stage(): Stage {
    if (this.doing) return this.doing;
    if (this.files.length === 0 || !isComplete(this.chosen)) return 'part';
    return this.chosen.some(isWanting) ? 'old' : 'ready';
  }

  private get busy(): boolean {
    return this.doing === 'checking' || this.doing === 'saving';
  }

  override firstUpdated(): void {
    if (this.refused) return;
    addEventListener('online', () => this.doing === 'stopped' && this.save());
    void this.attempt('checking', () => this.check());
  }

  save(): void {
    if (this.busy || this.stage === 'ready') return;
    // The list never arrived, so no size has been stated yet and nothing may be downloaded.
    if (this.files.length === 0) return void this.attempt('checking', () => this.check());
    // Asks the browser not to clear the copy when the phone runs short of room.
    void navigator.storage?.persist?.();
    void this.attempt('saving', () => this.download());
  }

  askToForget(isAsking: boolean): void {
    const connection = navigator.onLine ? 'online' : 'offline';
    this.asking = isAsking ? connection : undefined;
  }

  forget(): void {
    this.asking = undefined;
    if (this.busy) return;
    void this.attempt('checking', () => this.copy.remove().then(() => this.check()));
  }

  choosePdfs(wanted: boolean): void {
    this.withPdfs = wanted;
    this.doing = undefined;
  }

  private async check(): Promise<void> {
    // Without a worker, stored pages would never be shown, so nothing may be called ready.
    if (!(await inTime(startWorker().catch(() => undefined)))) {
      // The browser is blamed only if the host is not at fault.
      await this.copy.tryHost();
      this.refused = true;
      return;
    }
    const known = await this.copy.survey();
    this.files = known.length > 0 ? known : await this.copy.surveyAnew();
    const pdfs = this.files.filter(isPdf);
    this.withPdfs = pdfs.length > 0 && isComplete(pdfs);
    if (known.length > 0) void this.lookForUpdate();
  }

  /** What is on the device is shown without waiting for the host, which may never answer. */
  private async lookForUpdate(): Promise<void> {
    const shown = this.files;
    const latest = await this.copy.surveyAnew().catch(() => shown);
    if (this.files === shown) this.files = latest;
  }

  private async download(): Promise<void> {
    this.files = await this.copy.surveyAnew();
    await this.copy.save(this.chosen.filter(isWanting), ({ path }) => {
      this.files = this.files.map((file) =>
        file.path === path ? { ...file, standing: 'current' } : file,
      );
    });
    this.files = await this.copy.survey();
  }

  private async attempt(stage: Stage, work: () => Promise<void>): Promise<void> {
    this.doing = stage;
    try {
      await work();
      this.doing = undefined;
    } catch (error) {
      this.doing = stageAfter(error as Error);
    }
  }

  override render(): TemplateResult {
    if (this.refused) {
      const why = location.protocol === 'file:' ? 'on-stick' : isSecureContext ? 'refused' : 'http';
      return html`<p class="note">${t(`offline-${why}`)}</p>`;
    }
    const view = {
      stage: this.stage,
      language,
      total: bytesOf(this.chosen),
      left: bytesOf(this.chosen.filter(isWanting)),
      pdfBytes: bytesOf(this.files.filter(isPdf)),
      withPdfs: this.withPdfs,
      asking: this.asking,
    };
    return saveTemplate(view, t, this);
  }
}
