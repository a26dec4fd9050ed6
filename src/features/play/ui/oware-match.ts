import '../../../exercises/ui/pad.ts';
import { customElement, property } from 'lit/decorators.js';
import { CardHost } from '../../../exercises/ui/card-host.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { letterOf, rowOf } from '../../../rules/index.ts';
import { t } from '../../../shared/ui/words.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import { gameOf } from '../model/match.ts';
import { matchParts } from './parts.ts';
import type { Handles } from './tools.ts';

/** The card of a match: the board, what is happening, and what can be done about it. */
@customElement('oware-match')
export class OwareMatch extends CardHost {
  @property({ attribute: false }) state?: MatchSnapshot;
  @property({ attribute: false }) handles?: Handles;
  private awaited: HTMLElement | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.playByLetter(event));
  }

  /** Brings the card into sight, with the focus on what it is waiting for. */
  async show(): Promise<void> {
    await this.updateComplete;
    (this.awaited ?? this.querySelector<HTMLElement>('oware-board'))?.focus({
      preventScroll: true,
    });
    this.scrollIntoView({ block: 'nearest' });
  }

  private playByLetter({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (!this.state?.matches('choosing') || ctrlKey || metaKey || altKey || repeat) return;
    const row = rowOf(gameOf(this.state.context.match).position.turn);
    const place = row.find((house) => letterOf(house).toLowerCase() === key.toLowerCase());
    if (place !== undefined) this.handles?.send({ type: 'pick', place });
  }

  protected override prepare(): void {}

  protected override describe(): CardParts | undefined {
    return this.state && this.handles && matchParts(this.state, this.handles, t);
  }

  /** A question or a button that turns up while the seeds are moving takes the focus. */
  protected override updated(): void {
    const awaited = this.querySelector<HTMLElement>('oware-pad, .tools .primary');
    if (awaited !== this.awaited && this.contains(document.activeElement)) {
      awaited?.focus({ preventScroll: true });
    }
    // Below the foot of a phone's screen, it would leave the game looking frozen.
    if (awaited && awaited !== this.awaited && this.state?.matches('showing')) {
      this.scrollIntoView({ block: 'nearest' });
    }
    this.awaited = awaited;
  }
}
