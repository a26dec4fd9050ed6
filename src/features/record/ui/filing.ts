import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Books } from '../model/backup.ts';
import { good, type Reply, slip } from '../model/backup-replies.ts';
import type { Markbook } from '../model/markbook.ts';

const BUSY = good(phrase('backup-busy'));

/** Saves or restores one file at a time. The page keeps it, since a reply may outlast its view. */
export class Filing implements Books {
  readonly markbook: Markbook;
  readonly logbook: Logbook;
  private readonly page: ReactiveElement;
  private reply?: Reply;

  constructor(page: ReactiveElement, { markbook, logbook }: Books) {
    this.page = page;
    this.markbook = markbook;
    this.logbook = logbook;
  }

  /** A second tap while a task runs does nothing. */
  run(task: () => Promise<Reply | undefined>): void {
    if (this.reply === BUSY) return;
    void this.show(BUSY)
      .then(task)
      .catch(() => slip(phrase('backup-failed')))
      .then((reply) => this.show(reply));
  }

  clearReply(): void {
    if (this.reply !== BUSY) this.reply = undefined;
  }

  template(): TemplateResult {
    const { reply } = this;
    return html`<div class="filing-reply" role="status">
      ${
        reply
          ? html`<div class="note ${reply.tone}">
              ${reply.lines.map((line) => html`<p>${t(line)}</p>`)}
            </div>`
          : nothing
      }
    </div>`;
  }

  private async show(reply?: Reply): Promise<void> {
    this.reply = reply;
    this.page.requestUpdate();
    await this.page.updateComplete;
    this.page.querySelector('.filing-reply .note')?.scrollIntoView({ block: 'nearest' });
  }
}
