import type { PropertyValues } from 'lit';
import { LightElement } from './light-element.ts';

/** When what had the focus is drawn no more, the focus goes to the first `data-focus-fallback`. */
export class FocusKeeper extends LightElement {
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.contains(document.activeElement);
    super.update(changed);
    if (hadFocus) this.keepFocus();
  }

  protected keepFocus(): void {
    if (this.contains(document.activeElement)) return;
    const fallback = this.querySelector<HTMLElement>('[data-focus-fallback]');
    // The teacher may be far down a long list, and should stay there.
    fallback?.focus({ preventScroll: fallback.dataset.focusFallback === 'without-scrolling' });
  }
}
