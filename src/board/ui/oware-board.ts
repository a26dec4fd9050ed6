import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { rowOf, SIDES, startPosition } from '../../rules/index.ts';
import { announce } from '../../shared/ui/events.ts';
import { LightElement } from '../../shared/ui/light-element.ts';
import { t } from '../../shared/ui/words.ts';
import type { BoardView, Place, Viewer } from '../model/board-view.ts';
import { flySeeds } from './flight.ts';
import { placeByKey } from './keys.ts';
import { boardTemplate, nearSideOf } from './template.ts';

declare global {
  interface OwareEvents {
    'oware-pick': Place;
  }
}

function placeOf({ target }: Event): Place | undefined {
  const name = (target as Element).closest<HTMLElement>('[data-place]')?.dataset.place;
  return name === undefined ? undefined : (SIDES.find((side) => side === name) ?? Number(name));
}

/** Shows a view and reports every tap as `oware-pick`, so that a wrong one can be told why. */
@customElement('oware-board')
export class OwareBoard extends LightElement {
  @property({ type: Object }) view: BoardView = { board: startPosition() };
  @property() you: Viewer = 'south';
  /** The places that can be chosen now; true for all. */
  @property({ attribute: false }) pickable: readonly Place[] | boolean = false;
  private lastFocused?: Place;

  constructor() {
    super();
    this.addEventListener('click', (event) => {
      const place = placeOf(event);
      if (place !== undefined) announce(this, 'oware-pick', place);
    });
    this.addEventListener('focusin', (event) => {
      this.lastFocused = placeOf(event);
      // A finger's tap draws the board anyway, and has no time to draw it twice.
      if ((event.target as Element).matches(':focus-visible')) this.requestUpdate();
    });
    this.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  override focus(options?: FocusOptions): void {
    this.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  private moveFocus(event: KeyboardEvent): void {
    // After a tap that changed nothing, the Tab stop has yet to follow the focus.
    this.requestUpdate();
    const from = placeOf(event);
    if (from === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = placeByKey(event.key, from, nearSideOf(this.you), this.view.stores !== false);
    if (to === undefined) return;
    event.preventDefault();
    this.querySelector<HTMLElement>(`[data-place="${to}"]`)?.focus();
  }

  protected override render(): TemplateResult {
    const { view, you, pickable, lastFocused } = this;
    const gone = typeof lastFocused === 'string' && view.stores === false;
    const tabStop = (gone ? undefined : lastFocused) ?? rowOf(nearSideOf(you))[0];
    return boardTemplate(view, t, { you, pickable, tabStop });
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (before) flySeeds(this, before, this.view);
  }
}
