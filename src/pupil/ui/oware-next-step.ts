import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../../shared/ui/light-element.ts';
import { t } from '../../shared/ui/words.ts';
import { nextStep } from '../model/path.ts';
import { openLogbook } from './logbook.ts';
import { nextStepTemplate, type Signposts } from './next-step.ts';

/** One big link to whatever the pupil should do next. */
@customElement('oware-next-step')
export class NextStepLink extends LightElement {
  @property({ type: Object }) signs: Signposts = { base: '', course: [] };
  private readonly logbook = openLogbook();

  protected override firstUpdated(): void {
    this.logbook.subscribe(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    return nextStepTemplate(nextStep(this.logbook.work, this.signs.course), this.signs, t);
  }
}
