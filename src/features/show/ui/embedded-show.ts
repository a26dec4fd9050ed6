import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { t } from '../../../shared/ui/words.ts';
import { readOpening } from '../model/address.ts';
import { isAtEnd, startOf, type StepEvent, stepped } from '../model/stepping.ts';
import { ClassScreen } from './class-screen.ts';
import { moveParts } from './move-parts.ts';
import { numeralsButton } from './screen.ts';

const opening = readOpening(new URLSearchParams(location.search));

/** `<oware-show>` on another site's page: its moves can be played, and the address is left alone. */
@customElement('oware-show')
export class EmbeddedShow extends ClassScreen {
  @state() private now = { ...startOf(opening.exhibit), ...opening };

  private step(event: StepEvent): void {
    this.now = stepped(this.now, event);
    if (event.type === 'tap' && !isAtEnd(this.now)) void this.leaveForButtons();
  }

  protected override render(): TemplateResult {
    const { numerals, notices } = this.now;
    const toggle = (): void => {
      this.now = { ...this.now, numerals: !numerals };
    };
    const parts = moveParts(this.now, numerals, (event) => this.step(event), t);
    return this.screen(parts, { notices, numerals: numeralsButton(numerals, toggle, t) });
  }
}
