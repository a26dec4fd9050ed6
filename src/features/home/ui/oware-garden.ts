import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { openLogbook } from '../../../pupil/ui/logbook.ts';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import { gardenTemplate } from './garden.ts';

/** Follows the work of whoever is playing. */
@customElement('oware-garden')
export class OwareGarden extends LightElement {
  private readonly logbook = openLogbook();

  protected override firstUpdated(): void {
    this.logbook.subscribe(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    return gardenTemplate(this.logbook.work, Date.now(), t);
  }
}
