import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { MessageId } from '../../shared/messages/phrase.ts';
import { cleanName } from '../../shared/text.ts';
import { ignoreDoubleTaps } from '../../shared/ui/double-taps.ts';
import { LightElement } from '../../shared/ui/light-element.ts';
import { newId } from '../../shared/ui/new-id.ts';
import { t } from '../../shared/ui/words.ts';
import { GUEST, PICTURES } from '../model/facts.ts';
import { type Profile, profilesIn } from '../model/profiles.ts';
import { openLogbook } from './logbook.ts';
import { nameOf, pictureOf, pictureTemplate } from './profile-picture.ts';

type View =
  | { readonly is: 'list' }
  | { readonly is: 'form'; readonly id: string }
  /** The guest's work may be this child's, or that of whoever had the phone before. */
  | { readonly is: 'claim'; readonly id: string };

/** The id is drawn once, so that a form sent twice still makes one profile. */
const blankForm = (): View => ({ is: 'form', id: newId() });

const tile = (
  picture: string,
  label: string,
  choose: () => void,
  current = false,
): TemplateResult =>
  html`<button class="profile-tile" aria-current=${current} @click=${choose}>
    ${pictureTemplate(picture)}${label}
  </button>`;

const button = (message: MessageId, act: () => void): TemplateResult =>
  html`<button type="button" class="button" @click=${act}>${t(message)}</button>`;

/** Shows who is playing, and lets a child pick or make a profile. */
@customElement('oware-profiles')
export class Profiles extends LightElement {
  @state() private view?: View;
  private readonly logbook = openLogbook();

  protected override firstUpdated(): void {
    ignoreDoubleTaps(this);
    this.logbook.subscribe(() => this.requestUpdate());
  }

  private async show(view?: View): Promise<void> {
    this.view = view;
    await this.updateComplete;
    const dialog = this.querySelector('dialog');
    if (!view) return dialog?.close();
    if (!dialog?.open) dialog?.showModal();
    this.querySelector('h2')?.focus();
  }

  private async open(): Promise<void> {
    await this.logbook.ready;
    await this.show(profilesIn(this.logbook.facts).length > 0 ? { is: 'list' } : blankForm());
  }

  private choose(id: string): void {
    const { profile, work } = this.logbook;
    if (id !== GUEST && !profile && work.length > 0) void this.show({ is: 'claim', id });
    else this.become(id);
  }

  private become(id: string): void {
    void this.logbook.become(id);
    void this.show();
  }

  private async claim(id: string): Promise<void> {
    await this.logbook.load([id]);
    void this.logbook.claim(id);
    this.become(id);
  }

  private async describe(id: string, picture: string, name: string): Promise<void> {
    await this.logbook.add({ type: 'profile', picture, name }, id);
    this.choose(id);
  }

  /** Describing a profile again erases its earlier names. */
  private withdraw({ id, picture }: Profile): void {
    void this.logbook.add({ type: 'profile', picture, name: '' }, id);
    void this.logbook.add({ type: 'removal' }, id);
    void this.show({ is: 'list' });
  }

  private list(): TemplateResult {
    const { facts, profile } = this.logbook;
    const all = profilesIn(facts);
    const tiles = (removed: boolean, choose: (one: Profile) => void): TemplateResult[] =>
      all
        .filter((one) => one.removed === removed)
        .map((one) =>
          tile(pictureOf(one), nameOf(one, all, t), () => choose(one), one.id === profile?.id),
        );
    const removed = tiles(true, ({ id, picture, name }) => this.describe(id, picture, name));
    return html`<div class="profile-tiles">
        ${tiles(false, ({ id }) => this.choose(id))}
        ${tile('new', t('pupil-new'), () => this.show(blankForm()))}
        ${tile(GUEST, t('pupil-guest'), () => this.choose(GUEST), !profile)}
      </div>
      ${profile && button('pupil-edit', () => this.show({ is: 'form', id: profile.id }))}
      <details ?hidden=${removed.length === 0}>
        <summary>${t('pupil-bring-back')}</summary>
        <div class="profile-tiles">${removed}</div>
      </details>`;
  }

  private form(id: string): TemplateResult {
    const { profiles } = this.logbook;
    const profile = profiles.find((one) => one.id === id);
    const taken = profiles.map(({ picture }) => picture);
    const free = PICTURES.filter((one) => one === profile?.picture || !taken.includes(one));
    const offered = PICTURES.some((one) => !taken.includes(one)) ? free : PICTURES;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement);
      const name = cleanName(String(data.get('name')));
      void this.describe(id, String(data.get('picture')), name);
    };
    return html`<form @submit=${submit}>
      <fieldset class="profile-tiles" aria-labelledby="profiles-heading">
        ${offered.map(
          (picture, index) =>
            html`<label>
              <input
                type="radio"
                name="picture"
                value=${picture}
                aria-label=${t(`picture-${picture}`)}
                ?checked=${index === 0 || picture === profile?.picture}
              />
              ${pictureTemplate(picture)}
            </label>`,
        )}
      </fieldset>
      <label class="field">
        ${t('pupil-name')}
        <input name="name" maxlength="30" autocomplete="off" value=${profile?.name ?? ''} />
      </label>
      <div class="cluster">
        <button class="button primary">${t('pupil-save')}</button>
        ${profile && button('pupil-remove', () => this.withdraw(profile))}
      </div>
      ${profile && html`<p class="muted">${t('pupil-remove-means')}</p>`}
    </form>`;
  }

  private body(view: View): TemplateResult {
    if (view.is === 'list') return this.list();
    if (view.is === 'form') return this.form(view.id);
    return html`<p>${t('pupil-claim')}</p>
      <div class="cluster profile-claim">
        ${button('pupil-claim-yes', () => this.claim(view.id))}
        ${button('pupil-claim-no', () => this.become(view.id))}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { profile, facts } = this.logbook;
    const all = profilesIn(facts);
    return html`<button
        class="profile-chip"
        aria-haspopup="dialog"
        title=${t('pupil-heading-list')}
        @click=${this.open}
      >
        ${pictureTemplate(pictureOf(profile))}
        <span>${profile ? nameOf(profile, all, t) : t('pupil-heading-list')}</span>
      </button>
      <dialog aria-labelledby="profiles-heading" @close=${() => (this.view = undefined)}>
        <h2 id="profiles-heading" tabindex="-1">${t(`pupil-heading-${view?.is ?? 'list'}`)}</h2>
        <button
          class="pupil-close"
          aria-label=${t('pupil-close')}
          @click=${() => this.show()}
        ></button>
        ${view && this.body(view)}
      </dialog>`;
  }
}
