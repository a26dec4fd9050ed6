import './oware-match.ts';
import './oware-review.ts';
import './oware-setup.ts';
import './oware-share.ts';
import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Actor } from 'xstate';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { control } from '../../../shared/ui/controls.ts';
import { ignoreDoubleTaps } from '../../../shared/ui/double-taps.ts';
import { announce, type OwareEvent } from '../../../shared/ui/events.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { newId } from '../../../shared/ui/new-id.ts';
import { t } from '../../../shared/ui/words.ts';
import type { MatchEvent, Preferences } from '../model/context.ts';
import { type Pace, PACES } from '../model/frames.ts';
import { matchMachine } from '../model/machine.ts';
import { type Match, movesFrom, rewound, startMatch, youIn } from '../model/match.ts';
import { doubtAbout, looksLikeMatch, parseMatch } from '../model/notation.ts';
import { OwnGames } from '../model/own-games.ts';
import { layoutTemplate } from './layout.ts';
import { consultWorker } from './opponent.ts';
import type { OwareMatch } from './oware-match.ts';
import type { OwareSetup } from './oware-setup.ts';
import type { Handles } from './tools.ts';

/** The Play page: joins the match machine to the worker, the saved game and the address. */
@customElement('oware-play')
export class OwarePlay extends LightElement {
  @state() private notice = '';
  @query('oware-match') private card!: OwareMatch;
  @query('oware-setup') private setup!: OwareSetup;
  private readonly logbook = openLogbook();
  /** Says that the game which Play from here set aside is still there. */
  @state() private hasSetAside = false;
  /** Until it is touched, a tab that has caught up must not answer for the computer in the other. */
  private isOnlooker = false;
  private readonly own = new OwnGames(this.logbook, newId);

  private readonly actor = new ActorController(this, matchMachine, {
    listen: (actor) => this.listen(actor),
    resume: ({ context }) => context,
  });

  private readonly handles: Handles = {
    send: (event) => this.send(event),
    openSetup: () => this.setup.open(this.actor.current.context.match.terms),
    openReview: () => this.querySelector<HTMLElement>('oware-review')?.focus(),
  };

  constructor() {
    super();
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
    if (this.own.isUnreadable) this.notice ||= t('play-saved-unreadable');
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
    actor.subscribe(({ context: { match, record, seen } }) => {
      if (!record && !this.isOnlooker) this.own.save(match, seen);
    });
  }

  /** Another tab has played on, or another child has the device. */
  private catchUp(): void {
    this.hasSetAside = false;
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
    if (linked && !linked.ok) this.notice = `${t('play-link-broken')} ${t(linked.error)}`;
    else this.notice = doubt ? t(doubt) : '';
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
    this.hasSetAside = this.own.hasEarlier;
  }

  private goBack(): void {
    this.own.goBack();
    this.play();
  }

  private play(): void {
    // A reload must now bring back this game, and not the link's.
    if (looksLikeMatch(location.hash.slice(1))) history.replaceState(null, '', location.pathname);
    this.notice = '';
    this.hasSetAside = this.isOnlooker = false;
    this.takeUp();
    this.showCard();
  }

  private showCard(): void {
    void this.updateComplete.then(async () => {
      await this.card.show();
      if (this.hasSetAside) this.querySelector('.replay-bar')?.scrollIntoView();
    });
  }

  private send(event: MatchEvent): void {
    this.isOnlooker = false;
    this.actor.send(event);
    if (event.type === 'stop') this.showCard();
    if (event.type !== 'prefer') return;
    for (const [name, value] of Object.entries(event.preferences)) {
      void this.logbook.set(`game-${name}`, String(value));
    }
  }

  private replayBar(match: Match, record: Match): TemplateResult {
    return html`<div class="note cluster replay-bar">
      <b>${t('play-replay')}</b>
      ${control({ name: 'take-over', label: t('play-take-over'), primary: true }, () => this.takeOver(match, record))}
      ${control({ name: 'own', label: t('play-own-game') }, () => this.play())}
    </div>`;
  }

  protected override shouldUpdate(): boolean {
    return this.actor.snapshot !== undefined;
  }

  protected override render(): TemplateResult {
    const state = this.actor.current;
    const { match, record, review } = state.context;
    const watch = { name: 'watch', label: t('play-watch'), off: match.turns.length === 0 };
    const back = control({ name: 'earlier', label: t('play-earlier') }, () => this.goBack());
    const setAside = html`<div class="note cluster replay-bar">
      <b>${t('play-set-aside')}</b> ${back}
    </div>`;
    const parts = {
      card: html`<oware-match
        .state=${state}
        .handles=${this.handles}
        .you=${youIn(match.terms)}
      ></oware-match>`,
      review: state.matches('over')
        ? html`<oware-review .points=${review} .match=${match}></oware-review>`
        : '',
      more: html`${record ? '' : control(watch, () => (this.replay(match), this.showCard()))}
        ${this.own.hasEarlier && !record && !this.hasSetAside ? back : ''}
        <oware-share .match=${record ?? match}></oware-share>`,
    };
    return html`<div role="alert">
        ${this.notice && html`<p class="note slip">${this.notice}</p>`}
      </div>
      ${record ? this.replayBar(match, record) : this.hasSetAside ? setAside : ''}
      ${layoutTemplate(state, this.handles, parts, t)}
      <oware-setup
        @oware-terms=${({ detail }: OwareEvent<'oware-terms'>) => this.begin(startMatch(detail))}
      ></oware-setup>`;
  }
}
