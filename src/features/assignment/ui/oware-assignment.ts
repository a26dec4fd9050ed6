import '../../../exercises/ui/oware-exercise.ts';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { EVERY_KIND } from '../../../exercises/model/catalogue.ts';
import type { Results, Round } from '../../../exercises/model/round.ts';
import { GUEST } from '../../../pupil/model/facts.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { qrCode } from '../../../shared/ui/qr-code.ts';
import { t } from '../../../shared/ui/words.ts';
import { addressOf, type Assignment, readAssignment } from '../model/assignment.ts';
import { spacedCode, writeCode } from '../model/hand-in-code.ts';
import { handInLink } from '../model/hand-in-link.ts';
import {
  assignedRound,
  NEW_SITTING,
  readSitting,
  type Sitting,
  withQuestionEnded,
  withTry,
} from '../model/sitting.ts';
import { assignmentTitle } from './wording.ts';

/** The pupil's side of an assignment: its questions, and then the code to hand in. */
@customElement('oware-assignment')
export class AssignmentPage extends FocusKeeper {
  private readonly logbook = openLogbook();
  private readonly link = readAssignment(location.search);
  private sitting = NEW_SITTING;
  /** Each profile on a shared phone has a sitting of its own. */
  private settingKey?: string;

  /** The round, and where it stood when this pupil took it up. */
  @state() private start?: { round: Round; results: Results };
  @state() private stage: 'answering' | 'done' | 'asking-to-restart' = 'answering';

  override connectedCallback(): void {
    super.connectedCallback();
    const { link, logbook } = this;
    if (!link.ok) return;
    logbook.subscribe(() => {
      const key = `assignment ${logbook.profile?.id ?? GUEST} ${addressOf(link.value)}`;
      if (key === this.settingKey) return;
      this.settingKey = key;
      this.takeUp(link.value, readSitting(logbook.setting(key)));
    });
  }

  protected override render(): TemplateResult {
    if (!this.link.ok) {
      return html`<p class="note slip">${t(this.link.error)}</p>
        <a class="button" href="practice.html">${t('assignment-practise')}</a>`;
    }
    const assignment = this.link.value;
    return html`<p class="eyebrow">${assignmentTitle(t, assignment)}</p>
      ${this.stage === 'answering' ? this.questions() : this.handIn(assignment)}`;
  }

  private questions(): unknown {
    const { start } = this;
    const exercise = html`<oware-exercise
      data-source="assignment"
      tabindex="-1"
      data-focus-fallback
      .round=${start?.round}
      .results=${start?.results}
      @oware-attempt=${({ detail }: OwareEvent<'oware-attempt'>) =>
        this.keep(withTry(this.sitting, detail))}
      @oware-progress=${() => this.keep(withQuestionEnded(this.sitting))}
      @oware-finished=${() => (this.stage = 'done')}
    ></oware-exercise>`;
    return start && keyed(start, exercise);
  }

  private handIn(assignment: Assignment): TemplateResult {
    const code = writeCode(assignment, this.sitting.answers);
    const link = new URL(handInLink(assignment, this.sitting.answers), location.href).href;
    return html`<section class="card hand-in">
      <h2 tabindex="-1" data-focus-fallback>${t('assignment-done')}</h2>
      <p>${t('assignment-show')}</p>
      <p class="hand-in-code" translate="no">${spacedCode(code)}</p>
      ${qrCode(link, t('assignment-qr'))} ${this.restarting(assignment)}
      <a class="button quiet" href=${link}>${t('assignment-take-in')}</a>
    </section>`;
  }

  private restarting(assignment: Assignment): TemplateResult {
    const isAsking = this.stage === 'asking-to-restart';
    const restart = (): void => {
      this.keep(NEW_SITTING);
      this.takeUp(assignment, NEW_SITTING);
    };
    return html`<p role="status">${isAsking ? t('assignment-sure') : ''}</p>
      <div class="cluster">
        <button
          class="button"
          @click=${() => (this.stage = isAsking ? 'done' : 'asking-to-restart')}
        >
          ${t(isAsking ? 'assignment-sure-no' : 'assignment-next-pupil')}
        </button>
        <button class="button" ?hidden=${!isAsking} @click=${restart}>
          ${t('assignment-sure-yes')}
        </button>
      </div>`;
  }

  private takeUp(assignment: Assignment, sitting: Sitting): void {
    const results = sitting.answers.map(({ result }) => result);
    this.sitting = sitting;
    this.start = { round: assignedRound(assignment, EVERY_KIND), results };
    this.stage = results.length < assignment.questions ? 'answering' : 'done';
  }

  private keep(sitting: Sitting): void {
    this.sitting = sitting;
    if (this.settingKey) void this.logbook.set(this.settingKey, JSON.stringify(sitting));
  }
}
