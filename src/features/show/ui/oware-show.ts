/* eslint-disable tscompat/tscompat -- With no full screen, the board only covers the window. */
import '../../../board/ui/oware-board.ts';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Actor } from 'xstate';
import { ActorController } from '../../../shared/ui/actor-controller.ts';
import { control } from '../../../shared/ui/controls.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { queryOf, readOpening } from '../model/address.ts';
import { isAtEnd, showMachine } from '../model/machine.ts';
import { captionOf, toolbarOf, viewOf } from './show-parts.ts';

/** Clickers send either the page keys or the arrows. */
const STEP_KEYS: Partial<Record<string, 'forward' | 'back'>> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
  ArrowUp: 'back',
};

/** A board for the whole class to watch. Its address follows the position and the move. */
@customElement('oware-show')
export class OwareShow extends LightElement {
  /** Covers the window, which is all that a browser with no full screen can do. */
  @property({ type: Boolean, reflect: true }) filling = false;

  private readonly actor = new ActorController(this, showMachine, {
    listen: (actor) => this.keepAddress(actor),
    resume: ({ context }) => context,
  });

  constructor() {
    super();
    this.actor.start(readOpening(new URLSearchParams(location.search)));
    document.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    this.addEventListener('fullscreenchange', () => this.fill(Boolean(document.fullscreenElement)));
  }

  /** Only a change rewrites the address, so a faulty one stays there to be mended. */
  private keepAddress(actor: Actor<typeof showMachine>): void {
    const opening = actor.getSnapshot().context;
    actor.subscribe(({ context }) => {
      const query = `?${queryOf(context.exhibit, context.numerals)}`;
      if (context !== opening && query !== location.search) history.replaceState(null, '', query);
    });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && this.filling) this.toggleFullScreen();
    const type = STEP_KEYS[event.key];
    const show = this.actor.current;
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!type || modified || show.context.exhibit.house === undefined) return;
    // Between moves, the arrows are needed on the board to reach the next house.
    const onBoard = (event.target as Element).closest('oware-board');
    if (onBoard && event.key.startsWith('Arrow') && isAtEnd(show.context)) return;
    event.preventDefault();
    event.stopPropagation();
    this.actor.send({ type });
  }

  private onPick({ detail: place }: OwareEvent<'oware-pick'>): void {
    this.actor.send({ type: 'tap', place });
    // From here on the arrows step through the move, right to its end and back again.
    if (!isAtEnd(this.actor.current.context)) {
      this.querySelector<HTMLElement>('[data-do=forward]')?.focus({ preventScroll: true });
    }
  }

  private fill(filling: boolean): void {
    this.filling = filling;
    document.body.classList.toggle('covered', filling);
  }

  private toggleFullScreen(): void {
    this.fill(!this.filling);
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (this.filling && document.fullscreenEnabled) {
      // If the browser refuses, the board still covers the window.
      this.requestFullscreen().catch(() => undefined);
    }
  }

  protected override render(): TemplateResult {
    const show = this.actor.current;
    const label = t(this.filling ? 'show-leave-full-screen' : 'show-full-screen');
    const fullScreen = control({ name: 'full-screen', label }, () => this.toggleFullScreen());
    return html`${captionOf(show, t)}
      <oware-board you="both" .view=${viewOf(show)} .pickable=${true} @oware-pick=${this.onPick}>
      </oware-board>
      ${toolbarOf(show, this.actor.send, fullScreen, t)}`;
  }
}
