import './oware-match.ts';
import './oware-review.ts';
import './oware-setup.ts';
import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Actor } from 'xstate';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { ignoreDoubleTaps } from '../../../shared/ui/double-taps.ts';
import { announce, type OwareEvent } from '../../../shared/ui/events.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { showOneScreen } from '../../../shared/ui/one-screen.ts';
import { clockWaitingForSpeech } from '../../../shared/ui/speech.ts';
import { t } from '../../../shared/ui/words.ts';
import { friendLink } from '../../puzzles/index.ts';
import type { MatchContext, MatchEvent, Preferences } from '../model/context.ts';
import { type Pace, PACES } from '../model/frames.ts';
import { matchMachine } from '../model/machine.ts';
import { type Match, movesFrom, rewound, startMatch, youIn } from '../model/match.ts';
import { doubtAbout, looksLikeMatch, parseMatch } from '../model/notation.ts';
import { OwnGames } from '../model/own-games.ts';
import { withUsualStart } from '../model/presets.ts';
import { PlayBar } from './bar.ts';
import { consultWorker } from './opponent.ts';
import type { OwareReview } from './oware-review.ts';
import type { OwareSetup } from './oware-setup.ts';
import { panelTemplate } from './panel.ts';
import type { PageNotice } from './parts.ts';
import { scoreboardTemplate } from './scoreboard.ts';
import { shareTemplate } from './share.ts';
import { type Errand, errandButton, type Handles } from './tools.ts';

/** The Play page: joins the match machine to the worker, the saved game and the address. */
@customElement('oware-play')
export class OwarePlay extends LightElement {
  @state() private notice?: PageNotice;
  @state() private isReviewing = false;
  @query('oware-setup') private setup!: OwareSetup;
  @query('.play-panel') private beside!: HTMLElement;
  private readonly logbook = openLogbook();
  private readonly bar = new PlayBar(() => this.requestUpdate());
  /** Until it is touched, a tab that has caught up must not answer for the computer in the other. */
  private isOnlooker = false;
  private readonly own = new OwnGames(this.logbook, newId);

  private readonly actor = new ActorController(this, matchMachine, {
    clock: clockWaitingForSpeech,
    listen: (actor) => this.listen(actor),
    resume: ({ context }) => context,
  });

  private readonly errands: Record<Errand, (context: MatchContext) => void> = {
    new: ({ match }) => void this.setup.open(match.terms),
    again: ({ match }) => this.begin(startMatch(withUsualStart(match.terms))),
    review: () => (this.isReviewing = true),
    watch: ({ match }) => (this.replay(match), this.focusCard()),
    'take-over': ({ match, record = match }) => this.takeOver(match, record),
    own: () => this.play(),
    earlier: () => (this.own.goBack(), this.play()),
  };

  private readonly handles: Handles = {
    send: (event) => this.send(event),
    run: (errand) => {
      this.bar.closeMenu();
      this.errands[errand](this.actor.current.context);
    },
  };

  constructor() {
    super();
    // A game has no other view, whatever its address asks for.
    showOneScreen(true);
    // New game opens a form whose Start button may lie under the same finger.
    ignoreDoubleTaps(this);
    this.own.watch(() => (this.actor.snapshot ? this.catchUp() : this.start()));
  }

  private start(): void {
    this.actor.start({
      match: this.own.match,
      consult: consultWorker,
      ...this.storedPreferences(),
    });
    this.follow();
    if (this.own.isUnreadable) this.notice ??= { text: t('play-saved-unreadable'), tone: 'slip' };
    addEventListener('hashchange', () => looksLikeMatch(location.hash.slice(1)) && this.follow());
    this.requestUpdate();
  }

  private listen(actor: Actor<typeof matchMachine>): void {
    actor.on('attempt', ({ attempt }) => {
      // Between two people, nobody knows which of them has the profile.
      if (!this.own.match.terms.computer) return;
      const question = `${this.own.inHand.id} ${attempt.question}`;
      announce(this, 'oware-attempt', { ...attempt, question });
    });
    let shown: Match | undefined;
    actor.subscribe(({ context: { match, record, seen } }) => {
      if (match !== shown) this.isReviewing = false;
      shown = match;
      if (!record && !this.isOnlooker) this.own.save(match, seen);
    });
  }

  /** Another tab has played on, or another child has the device. */
  private catchUp(): void {
    this.notice = undefined;
    this.isOnlooker = true;
    if (!this.actor.current.context.record) this.takeUp();
  }

  private takeUp(): void {
    this.actor.send({ type: 'begin', match: this.own.match, seen: this.own.inHand.seen });
  }

  private storedPreferences(): Preferences {
    const pace = Object.keys(PACES).find((name) => name === this.logbook.setting('game-pace'));
    const counting = this.logbook.setting('game-counting') === 'true';
    return { pace: (pace as Pace | undefined) ?? 'steady', counting };
  }

  /** Replays the game in the address, if there is one. The saved game is left as it is. */
  private follow(): void {
    const text = location.hash.slice(1);
    const linked = looksLikeMatch(text) ? parseMatch(text) : undefined;
    const doubt = doubtAbout(text);
    const fault =
      linked && !linked.ok ? `${t('play-link-broken')} ${t(linked.error)}` : doubt && t(doubt);
    this.notice = fault ? { text: fault, tone: 'slip' } : undefined;
    if (linked?.ok) this.replay(linked.value);
    else this.takeUp();
  }

  private replay(record: Match): void {
    this.actor.send({ type: 'begin', match: rewound(record, 0), record });
  }

  private begin(match: Match): void {
    this.own.begin(match);
    this.play();
  }

  private takeOver(match: Match, record: Match): void {
    this.own.begin(match, movesFrom(record, match.turns.length));
    this.play();
    if (this.own.hasEarlier) this.notice = { text: t('play-set-aside'), offersEarlier: true };
  }

  private play(): void {
    // A reload must now bring back this game, and not the link's.
    if (looksLikeMatch(location.hash.slice(1))) history.replaceState(null, '', location.pathname);
    this.notice = undefined;
    this.isOnlooker = false;
    this.takeUp();
    this.focusCard();
  }

  private focusCard(): void {
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('oware-match')?.focus());
  }

  private readonly leaveReview = (): void => {
    this.isReviewing = false;
    this.focusCard();
  };

  private send(event: MatchEvent): void {
    this.isOnlooker = false;
    this.actor.send(event);
    if (event.type === 'prefer') return this.keep(event.preferences);
    this.notice = undefined;
    if (event.type !== 'stop') return;
    this.bar.closeMenu();
    this.focusCard();
  }

  private keep(preferences: Partial<Preferences>): void {
    for (const [name, value] of Object.entries(preferences)) {
      void this.logbook.set(`game-${name}`, String(value));
    }
  }

  /** The panel is drawn in one place at a time: beside the board, unless only the menu shows it. */
  private get isPanelInMenu(): boolean {
    return this.bar.isMenuOpen && !this.beside.offsetParent;
  }

  private menuTemplate(): TemplateResult {
    const { handles } = this;
    const { match, record } = this.actor.current.context;
    // An ended game's board is empty, so the link takes the one before.
    const game =
      this.querySelector<OwareReview>('oware-review')?.game ??
      match.games.filter(({ outcome }) => !outcome).pop();
    return html`${this.isPanelInMenu ? panelTemplate(this.actor.current, handles, t) : ''}
    ${record ? '' : errandButton('watch', handles, t, { off: match.turns.length === 0 })}
    ${this.own.hasEarlier && !record ? errandButton('earlier', handles, t) : ''}
    ${game && html`<a class="button" href=${friendLink(game)}>${t('puzzle-for-friend')}</a>`}
    ${shareTemplate(record ?? match)}`;
  }

  private cardTemplate(): TemplateResult {
    const state = this.actor.current;
    const { match, review } = state.context;
    if (this.isReviewing && review?.length) {
      return html`<oware-review
        class="work fills"
        .points=${review}
        .match=${match}
        .leave=${this.leaveReview}
      ></oware-review>`;
    }
    const without = review ? 'none' : review === null ? 'failed' : 'coming';
    return html`<oware-match
      .state=${state}
      .handles=${this.handles}
      .notice=${this.isReviewing ? { text: t(`play-review-${without}`) } : this.notice}
      .you=${youIn(match.terms)}
    ></oware-match>`;
  }

  protected override shouldUpdate(): boolean {
    return this.actor.snapshot !== undefined;
  }

  protected override updated(): void {
    const menu = this.bar.isMenuOpen ? this.menuTemplate() : '';
    this.bar.draw(scoreboardTemplate(this.actor.current.context, t), menu);
  }

  protected override render(): TemplateResult {
    return html`${this.cardTemplate()}
      <div class="play-panel no-print">
        ${this.hasUpdated && this.isPanelInMenu ? '' : panelTemplate(this.actor.current, this.handles, t)}
      </div>
      <oware-setup
        @oware-terms=${({ detail }: OwareEvent<'oware-terms'>) => this.begin(startMatch(detail))}
      ></oware-setup>`;
  }
}
