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
import { t } from '../../../shared/ui/words.ts';
import type { MatchEvent, Preferences } from '../model/context.ts';
import { type Pace, PACES } from '../model/frames.ts';
import { matchMachine } from '../model/machine.ts';
import { type Match, rewound, startMatch, youIn } from '../model/match.ts';
import { doubtAbout, looksLikeMatch, parseMatch } from '../model/notation.ts';
import { FIRST_TERMS } from '../model/presets.ts';
import { openSavedMatch, type SavedMatch } from '../model/saved-match.ts';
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
  private saved?: SavedMatch;
  /** The device's own game, which waits while another is replayed. */
  private own = startMatch(FIRST_TERMS);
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
    void this.logbook.ready.then(() => this.start());
  }

  private start(): void {
    this.saved = openSavedMatch(this.logbook);
    this.own = this.saved.match ?? this.own;
    this.actor.start({ match: this.own, consult: consultWorker, ...this.storedPreferences() });
    this.follow();
    this.logbook.subscribe(() => this.catchUp());
    if (this.saved.unreadable) this.notice ||= t('play-saved-unreadable');
    addEventListener('hashchange', () => looksLikeMatch(location.hash.slice(1)) && this.follow());
    this.requestUpdate();
  }

  private listen(actor: Actor<typeof matchMachine>): void {
    actor.on('attempt', ({ attempt }) => announce(this, 'oware-attempt', attempt));
    actor.subscribe(({ context: { match, record } }) => {
      if (!record && match !== this.own) this.saved?.save((this.own = match));
    });
  }

  /** Another tab may have played on, and a move in this one must not wipe that out. */
  private catchUp(): void {
    const match = this.saved?.fromElsewhere();
    if (!match) return;
    this.own = match;
    if (!this.actor.current.context.record) this.actor.send({ type: 'begin', match });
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
    else this.actor.send({ type: 'begin', match: this.own });
  }

  private replay(record: Match): void {
    this.actor.send({ type: 'begin', match: rewound(record, 0), record });
  }

  private play(match: Match): void {
    // A reload must now bring back this game, and not the link's.
    if (looksLikeMatch(location.hash.slice(1))) history.replaceState(null, '', location.pathname);
    this.notice = '';
    this.actor.send({ type: 'begin', match });
    this.showCard();
  }

  private showCard(): void {
    void this.updateComplete.then(() => this.card.show());
  }

  private send(event: MatchEvent): void {
    this.actor.send(event);
    if (event.type === 'stop') this.showCard();
    if (event.type !== 'prefer') return;
    for (const [name, value] of Object.entries(event.preferences)) {
      void this.logbook.set(`game-${name}`, String(value));
    }
  }

  private replayBar(match: Match): TemplateResult {
    return html`<div class="note cluster replay-bar">
      <b>${t('play-replay')}</b>
      ${control({ name: 'take-over', label: t('play-take-over'), primary: true }, () => this.play(match))}
      ${control({ name: 'own', label: t('play-own-game') }, () => this.play(this.own))}
    </div>`;
  }

  protected override shouldUpdate(): boolean {
    return this.saved !== undefined;
  }

  protected override render(): TemplateResult {
    const state = this.actor.current;
    const { match, record, review } = state.context;
    const watch = { name: 'watch', label: t('play-watch'), off: match.turns.length === 0 };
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
        <oware-share .match=${record ?? match}></oware-share>`,
    };
    return html`<div role="alert">
        ${this.notice && html`<p class="note slip">${this.notice}</p>`}
      </div>
      ${record && this.replayBar(match)} ${layoutTemplate(state, this.handles, parts, t)}
      <oware-setup
        @oware-terms=${({ detail }: OwareEvent<'oware-terms'>) => this.play(startMatch(detail))}
      ></oware-setup>`;
  }
}
