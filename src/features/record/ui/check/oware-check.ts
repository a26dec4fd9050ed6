import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FocusKeeper } from '../../../../shared/ui/focus-keeper.ts';
import { verbatim } from '../../../../shared/ui/verbatim.ts';
import { checkInHand } from '../../model/checking.ts';
import type { OpenClass } from '../open-class.ts';
import { chalkboard } from './chalkboard.ts';
import { opening } from './opening.ts';
import { oral } from './oral.ts';
import { checkTitle, type OpenCheck } from './parts.ts';
import type { CheckRoute } from './route.ts';
import { slates } from './slates.ts';

/** The Check view: gives a check from the chalkboard or aloud, and takes in its results. */
@customElement('oware-check')
export class CheckView extends FocusKeeper {
  @property({ attribute: false }) openClass!: OpenClass;
  @property({ attribute: false }) route: CheckRoute = {};
  @state() private showsAnswers = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('route')) this.showsAnswers = false;
  }

  protected override render(): TemplateResult {
    const { openClass, route } = this;
    const check = checkInHand(openClass.schoolClass, openClass.today(), route);
    const open = { ...openClass, check };
    if (!route.step) return opening(open);
    return html`<p class="check-title muted">
        ${verbatim(open.schoolClass.name)} · ${checkTitle(open, check)}
      </p>
      ${this.step(open)}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.classList.toggle('is-asking', this.querySelector('.check-asking') !== null);
    if (!changed.has('route')) return;
    // On a phone, the page's headings and tabs would leave the check half a screen.
    if (this.route.step) return this.scrollIntoView();
    const lastWay = this.querySelector('.check-foot') ?? this.querySelector('.check-ways');
    lastWay?.scrollIntoView({ block: 'nearest' });
  }

  private step(open: OpenCheck): TemplateResult {
    const { route, showsAnswers } = this;
    if (route.step === 'slates') return slates(open);
    if (route.step === 'oral') return oral(open, route);
    return chalkboard(open, showsAnswers, () => (this.showsAnswers = !showsAnswers));
  }
}
