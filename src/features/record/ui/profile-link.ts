import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LightElement } from '../../../shared/ui/light-element.ts';
import { t } from '../../../shared/ui/words.ts';
import type { Row } from '../model/table.ts';
import { chooser } from './choosers.ts';
import { cancelButton } from './fields.ts';
import { everyRow, type OpenClass } from './open-class.ts';

/** Links a pupil to a profile, and asks before it takes one from another pupil. */
@customElement('oware-profile-link')
export class ProfileLink extends LightElement {
  @property({ attribute: false }) openClass!: OpenClass;
  @property({ attribute: false }) row!: Row;

  @state() private wanted?: string;

  protected override render(): TemplateResult {
    const { profiles } = this.openClass;
    if (profiles.length === 0) return html`<p class="muted">${t('roll-no-profiles')}</p>`;
    const others = everyRow(this.openClass).filter(({ pupil }) => pupil.id !== this.row.pupil.id);
    const ownerOf = (id?: string): Row | undefined =>
      others.find(({ pupil }) => pupil.profile === id);
    const options = profiles.map(({ id, name }) => {
      const owner = ownerOf(id)?.label;
      return [id, owner ? t('roll-profile-taken', { name, owner }) : name, 'name'] as const;
    });
    const owner = ownerOf(this.wanted);
    return html`<div class="record-form">
      ${chooser(
        t('roll-profile'),
        [['', t('roll-no-profile')], ...options],
        (owner ? this.wanted : this.row.pupil.profile) ?? '',
        (id) => (ownerOf(id) ? (this.wanted = id) : this.link(id)),
      )}
      <div role="status">${owner ? this.question(owner) : nothing}</div>
      ${owner ? this.answers() : html`<p class="muted">${t('roll-profile-hint')}</p>`}
    </div>`;
  }

  private question({ label: owner }: Row): TemplateResult {
    return html`<p class="note slip">${t('roll-profile-ask', { owner, name: this.row.label })}</p>`;
  }

  private answers(): TemplateResult {
    return html`<div class="cluster">
      <button class="button" @click=${() => this.link(this.wanted)}>
        ${t('roll-profile-move')}
      </button>
      ${cancelButton(() => this.settle())}
    </div>`;
  }

  private link(chosen?: string): void {
    const { id: pupil, profile: before } = this.row.pupil;
    const profile = chosen || null;
    if (profile !== before) this.openClass.add([{ type: 'link', pupil, profile }]);
    this.settle();
  }

  private settle(): void {
    this.wanted = undefined;
    this.querySelector('select')?.focus();
  }
}
