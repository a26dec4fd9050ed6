import type { PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CardHost } from '../../../exercises/ui/card-host.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { ignoreDoubleTaps } from '../../../shared/ui/double-taps.ts';
import { announce } from '../../../shared/ui/events.ts';
import { clockWaitingForSpeech } from '../../../shared/ui/speech.ts';
import { t } from '../../../shared/ui/words.ts';
import { type ShortGameEvent, shortGameMachine } from '../model/game/machine.ts';
import { gameBegun, type ShortGameState } from '../model/game/state.ts';
import type { ShortGame } from '../model/game/terms.ts';
import { gameParts } from './game-parts.ts';

/** The game that ends a lesson. */
@customElement('oware-short-game')
export class OwareShortGame extends CardHost {
  @property({ type: Object }) game?: ShortGame;
  /** The animal's name. */
  @property() rival = '';
  /** Setting it takes the game up from there, whatever is on screen. */
  @property({ attribute: false, hasChanged: () => true }) opening?: ShortGameState;
  private readonly actor = new ActorController(this, shortGameMachine, {
    clock: clockWaitingForSpeech,
    resume: ({ context }) => context,
  });

  constructor() {
    super();
    ignoreDoubleTaps(this);
  }

  /** What has been done so far. */
  get state(): ShortGameState {
    return this.actor.snapshot?.context.state ?? gameBegun();
  }

  protected override get isReady(): boolean {
    return this.opening !== undefined;
  }

  protected override prepare(changed: PropertyValues<this>): void {
    const { game, opening: state } = this;
    if (changed.has('opening') && game && state) this.actor.start({ game, state });
  }

  private readonly send = (event: ShortGameEvent): void => {
    const { state } = this;
    this.actor.send(event);
    if (this.state !== state) announce(this, 'oware-state', undefined);
  };

  protected override describe(): CardParts | undefined {
    const { snapshot } = this.actor;
    const { rival: name, send, onward } = this;
    return snapshot && gameParts(snapshot, { name, send, onward }, t);
  }

  protected override updated(): void {
    this.toggleAttribute('data-asking', this.actor.current.matches('asking'));
    const isOver = this.actor.current.matches('over');
    // The focus has waited on the board through the last turns.
    if (isOver && !this.hasAttribute('data-done') && this.contains(document.activeElement)) {
      this.querySelector<HTMLElement>('.tools .primary')?.focus({ preventScroll: true });
    }
    this.toggleAttribute('data-done', isOver);
  }
}
