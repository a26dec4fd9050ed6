import '../../../exercises/ui/pad.ts';
import type { LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CardHost } from '../../../exercises/ui/card-host.ts';
import type { CardParts } from '../../../exercises/ui/parts.ts';
import { letterOf, rowOf } from '../../../rules/index.ts';
import { t } from '../../../shared/ui/words.ts';
import type { MatchSnapshot } from '../model/machine.ts';
import { gameOf } from '../model/match.ts';
import { matchParts, type PageNotice } from './parts.ts';
import type { Handles } from './tools.ts';

/** The card of a match: the board, what is happening, and what can be done about it. */
@customElement('oware-match')
export class OwareMatch extends CardHost {
  @property({ attribute: false }) state?: MatchSnapshot;
  @property({ attribute: false }) handles?: Handles;
  @property({ attribute: false }) notice?: PageNotice;
  private awaited: HTMLElement | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.playByLetter(event));
  }

  /** Puts the focus on what the card is waiting for. */
  override focus(): void {
    void this.updateComplete.then(async () => {
      const board = this.querySelector<LitElement>('oware-board');
      await board?.updateComplete;
      (this.awaited ?? board)?.focus();
    });
  }

  private playByLetter({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (!this.state?.matches('choosing') || ctrlKey || metaKey || altKey || repeat) return;
    const row = rowOf(gameOf(this.state.context.match).position.turn);
    const place = row.find((house) => letterOf(house).toLowerCase() === key.toLowerCase());
    if (place !== undefined) this.handles?.send({ type: 'pick', place });
  }

  protected override prepare(): void {}

  protected override describe(): CardParts | undefined {
    return this.state && this.handles && matchParts(this.state, this.handles, t, this.notice);
  }

  /** A question or a button that turns up while the seeds are moving takes the focus. */
  protected override updated(): void {
    // A hint's ring must be the only one.
    const isLit = this.state?.matches('choosing') && !this.state.context.remark?.show;
    this.toggleAttribute('data-lit', Boolean(isLit));
    const awaited = this.querySelector<HTMLElement>(
      'oware-pad, .way-on .primary:not([data-do=roll], [data-do=pause])',
    );
    if (awaited !== this.awaited && this.contains(document.activeElement)) awaited?.focus();
    this.awaited = awaited;
  }
}
