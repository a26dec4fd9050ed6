/* eslint-disable tscompat/tscompat -- With no full screen, the board only covers the window. */
import '../../../board/ui/oware-board.ts';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import { FocusKeeper } from '../../../shared/ui/focus-keeper.ts';
import { t } from '../../../shared/ui/words.ts';
import { barOf, captionOf, type ClassParts, fullScreenButton } from './screen.ts';
import { stageOf } from './stage.ts';

const ONWARD = '.show-tools .primary';
const BACK = '.show-tools [data-do=back]';

/** Clickers send either the page keys or the arrows. */
const BUTTONS: Partial<Record<string, string>> = {
  PageDown: ONWARD,
  ArrowRight: ONWARD,
  ArrowDown: ONWARD,
  PageUp: BACK,
  ArrowLeft: BACK,
  ArrowUp: BACK,
};

interface Extras {
  readonly notices?: readonly Phrase[];
  readonly chooser?: TemplateResult;
  readonly numerals?: TemplateResult;
}

/** Whatever a whole class watches: it can fill the screen, and a clicker works its buttons. */
export class ClassScreen extends FocusKeeper {
  /** Covers the window, which is all that a browser with no full screen can do. */
  @property({ type: Boolean, reflect: true }) filling = false;
  private isByPointer = false;
  private readonly sideways = matchMedia('(orientation: landscape)');
  private hasArrived = false;

  constructor() {
    super();
    this.addEventListener('fullscreenchange', () => this.fill(Boolean(document.fullscreenElement)));
    this.sideways.addEventListener('change', () => this.bringOnView());
    this.addEventListener('pointerdown', () => (this.isByPointer = true));
    // A finger has no use for the focus that it leaves behind, and a clicker's arrows would act there.
    for (const type of ['change', 'oware-pick', 'oware-tap']) {
      this.addEventListener(type, () => this.isByPointer && void this.leaveForButtons());
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.onKey, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKey, true);
  }

  protected override updated(): void {
    this.hasArrived ||= this.bringOnView();
  }

  /** On a phone on its side it needs the header's room too. False until it has been drawn. */
  private bringOnView(): boolean {
    const box = this.querySelector('.show-screen')?.getBoundingClientRect();
    // Unlike scrollIntoView, this leaves alone a page that frames it.
    if (box && this.sideways.matches && box.height >= innerHeight) scrollBy(0, box.top);
    return Boolean(box);
  }

  /** From here on the arrows step. With nothing to step, the focus stays where it is. */
  protected async leaveForButtons(): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(`${ONWARD}:not([aria-disabled])`)?.focus({
      preventScroll: true,
    });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key, altKey, ctrlKey, metaKey } = event;
    this.isByPointer = false;
    if (key === 'Escape' && this.filling) this.toggleFullScreen();
    const button = BUTTONS[key];
    const canStep = this.querySelector(`:is(${ONWARD}, ${BACK}):not([aria-disabled])`);
    if (!button || !canStep || altKey || ctrlKey || metaKey) return;
    // The arrows are needed there to reach another house, or another choice.
    const usesArrows = (event.target as Element).closest('oware-board, oware-hands, select, input');
    if (usesArrows && key.startsWith('Arrow')) return;
    event.preventDefault();
    event.stopPropagation();
    this.querySelector<HTMLElement>(button)?.click();
  };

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

  protected screen(
    parts: ClassParts,
    { notices = [], chooser, numerals }: Extras = {},
  ): TemplateResult {
    const fullScreen = fullScreenButton(this.filling, () => this.toggleFullScreen(), t);
    return html`<div class="show-screen">
      ${captionOf(parts, notices, t)} ${stageOf(parts, t)}
      ${barOf(parts.tools, html`${numerals}${fullScreen}`, chooser)}
    </div>`;
  }
}
