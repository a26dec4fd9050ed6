import '../../../exercises/ui/hands/oware-hands.ts';
import '../../../exercises/ui/oware-exercise.ts';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Round } from '../../../exercises/model/round.ts';
import { joinRounds, roundBegun, type RoundState } from '../../../exercises/model/round-state.ts';
import type { OwareExercise } from '../../../exercises/ui/oware-exercise.ts';
import { readRound } from '../../../exercises/ui/voice.ts';
import { GUEST } from '../../../pupil/model/facts.ts';
import { InProgress } from '../../../pupil/model/in-progress.ts';
import { showQuestionSeeds } from '../../../pupil/ui/bar-seeds.ts';
import { keepingOfRound } from '../../../pupil/ui/kept-cards.ts';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import type { Profiles } from '../../../pupil/ui/profiles.ts';
import type { StoredRow } from '../../../shared/log/backend.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
import { qrCode } from '../../../shared/ui/qr-code.ts';
import { t } from '../../../shared/ui/words.ts';
import { openedSet } from '../../sets/index.ts';
import { type Assignment, readAssignment } from '../model/assignment.ts';
import { spacedCode, writeCode } from '../model/hand-in-code.ts';
import { handInLink } from '../model/hand-in-link.ts';
import { answersOf, keyOfSitting } from '../model/sitting.ts';
import { Questions } from './questions.ts';
import { assignmentTitle } from './wording.ts';

/** Has the answers of guests who have handed the device on, so that nobody can claim them. */
const EARLIER_GUESTS = 'earlier-guests';

const refusal = (reason: Phrase): TemplateResult =>
  html`<p class="note slip">${t(reason)}</p>
    <a class="button" href="practice.html">${t('assignment-practise')}</a>`;

/** The pupil's side of an assignment: its questions, and then the code to hand in. */
@customElement('oware-assignment')
export class AssignmentPage extends FocusKeeper {
  private readonly logbook = openLogbook();
  private readonly link = readAssignment(openedSet() ? location.hash : location.search);
  private readonly questions = new Questions(() => this.requestUpdate());
  private inProgress?: InProgress<RoundState>;
  /** Where the sitting of whoever is playing stood when it was last read, or at its end. */
  @state() private sitting?: RoundState;
  @state() private isAskingToRestart = false;

  constructor() {
    super();
    showOneScreen(this.link.ok);
    if (!this.link.ok) return;
    this.inProgress = new InProgress(this.logbook, {
      ...keepingOfRound(keyOfSitting(this.link.value)),
      // Only guests start again, so a sitting that a child claims must not replace their own.
      join: (earlier, later) =>
        joinRounds(earlier, this.logbook.profile ? { ...later, go: earlier.go } : later),
    });
    this.inProgress.watch((stored) => {
      this.sitting = stored ?? roundBegun();
      this.isAskingToRestart = false;
    });
  }

  protected override render(): TemplateResult {
    if (!this.link.ok) return refusal(this.link.error);
    const assignment = this.link.value;
    return html`<h2>${assignmentTitle(t, assignment)}</h2>
      ${this.sitting && this.body(assignment, this.sitting)}`;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.querySelector('.hand-in')) readRound(this);
    if (!this.link.ok || !this.sitting || !changed.has('sitting')) return;
    showQuestionSeeds(this.sitting.results, this.link.value.questions);
    // Enlarged text makes even one screen scroll.
    scrollTo(0, 0);
  }

  private body(assignment: Assignment, sitting: RoundState): unknown {
    if (sitting.results.length >= assignment.questions) return this.handIn(assignment, sitting);
    if (this.isAskingToRestart) {
      return html`<section class="hand-in fills">${this.restarting(assignment, sitting)}</section>`;
    }
    return this.questions.whenPosed(assignment, (round) =>
      round.ok ? keyed(sitting, this.card(assignment, round.value, sitting)) : refusal(round.error),
    );
  }

  private card(assignment: Assignment, round: Round, sitting: RoundState): unknown {
    const stateOf = ({ target }: Event): RoundState => (target as OwareExercise).state;
    const keep = (now: RoundState): void => {
      this.inProgress?.keep(now);
      showQuestionSeeds(now.results, assignment.questions);
    };
    return guard(
      [sitting],
      () =>
        html`<oware-exercise
          data-source="assignment"
          tabindex="-1"
          data-focus-fallback
          .name=${keyOfSitting(assignment)}
          .round=${round}
          .opening=${sitting}
          @oware-state=${(event: Event) => keep(stateOf(event))}
          @oware-finished=${(event: Event) => (this.sitting = stateOf(event))}
        ></oware-exercise>`,
    );
  }

  private handIn(assignment: Assignment, sitting: RoundState): TemplateResult {
    const answers = answersOf(assignment, sitting);
    const code = writeCode(assignment, answers);
    const link = new URL(handInLink(assignment, answers), location.href).href;
    return html`<section class="hand-in fills">
      <h3 tabindex="-1" data-focus-fallback>${t('assignment-done')}</h3>
      <p class="said" ?hidden=${this.isAskingToRestart}>${t('assignment-show')}</p>
      <p class="hand-in-code" translate="no">${spacedCode(code)}</p>
      <div class="hand-in-scan">${qrCode(link, t('assignment-qr'))}</div>
      <a class="button quiet" href=${link} ?hidden=${this.isAskingToRestart}
        >${t('assignment-take-in')}</a
      >
      ${this.restarting(assignment, sitting)}
    </section>`;
  }

  private restarting(assignment: Assignment, sitting: RoundState): TemplateResult {
    const isAsking = this.isAskingToRestart;
    const isFinished = sitting.results.length >= assignment.questions;
    const toggle = (): unknown => (isAsking ? (this.isAskingToRestart = false) : this.handOn());
    return html`<p class="said" role="status">
        ${isAsking ? t(isFinished ? 'assignment-sure' : 'assignment-sure-begun') : ''}
      </p>
      <div class="cluster">
        <button class="button" ?data-focus-fallback=${isAsking} @click=${toggle}>
          ${t(isAsking ? 'assignment-sure-no' : 'assignment-next-pupil')}
        </button>
        <button
          class="button"
          ?hidden=${!isAsking}
          @click=${() => this.restart(assignment, sitting)}
        >
          ${t('assignment-sure-yes')}
        </button>
      </div>`;
  }

  /** A child with a picture has a sitting of their own. Guests share one, so the last one's must go. */
  private async handOn(): Promise<void> {
    const next = await document.querySelector<Profiles>('oware-profiles')?.askWhoIsNext();
    await this.updateComplete;
    const { results = [], helped = false, taps } = this.inProgress?.value ?? {};
    this.isAskingToRestart = next === GUEST && (results.length > 0 || helped || !!taps);
  }

  private restart(assignment: Assignment, { go }: RoundState): void {
    const isOfSitting = ({ question }: StoredRow): boolean =>
      String(question).startsWith(`${keyOfSitting(assignment)} `);
    void this.logbook.add({ type: 'disclaimer', upTo: this.logbook.work.at(-1)?.order ?? 0 });
    void this.logbook.giveTo(EARLIER_GUESTS, isOfSitting);
    this.sitting = roundBegun([], go + 1);
    this.inProgress?.keep(this.sitting);
    this.isAskingToRestart = false;
  }
}
