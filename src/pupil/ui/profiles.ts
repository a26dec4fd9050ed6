import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { MessageId } from '../../shared/messages/phrase.ts';
import { ignoreDoubleTaps } from '../../shared/ui/double-taps.ts';
import { LightElement } from '../../shared/ui/light-element.ts';
import { newId } from '../../shared/ui/new-id.ts';
import { verbatim } from '../../shared/ui/verbatim.ts';
import { t } from '../../shared/ui/words.ts';
import { type ClaimOffer, isOffered, offerTo } from '../model/claims.ts';
import { GUEST } from '../model/facts.ts';
import { type Profile, profilesIn, sharesNeedlessly } from '../model/profiles.ts';
import { openLogbook } from './logbook.ts';
import { profileForm } from './profile-form.ts';
import { nameOf, pictureOf, pictureTemplate } from './profile-picture.ts';

type View =
  | { readonly is: 'list' | 'next' }
  | { readonly is: 'form'; readonly id: string }
  | { readonly is: 'removal'; readonly profile: Profile }
  /** The guest's work may be this child's, or that of whoever had the phone before. */
  | { readonly is: 'claim'; readonly id: string; readonly offer: ClaimOffer };

/** The id is drawn once, so that a form sent twice still makes one profile. */
const blankForm = (): View => ({ is: 'form', id: newId() });

/** A picture's name may be translated, but not a child's own. */
const shownName = (profile: Profile, all: readonly Profile[]): string | TemplateResult =>
  profile.name ? verbatim(profile.name) : nameOf(profile, all, t);

const tile = (
  picture: string,
  label: string | TemplateResult,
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
  /** Waits to hear who is next. */
  private tell?: (pupil?: string) => void;

  protected override firstUpdated(): void {
    ignoreDoubleTaps(this);
    this.logbook.subscribe(() => this.requestUpdate());
  }

  /** Asks who has the device now, and gives their id. Closing the dialog gives none. */
  askWhoIsNext(): Promise<string | undefined> {
    void this.show({ is: 'next' });
    return new Promise((resolve) => (this.tell = resolve));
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

  private closed(): void {
    this.view = undefined;
    this.tell?.();
    this.tell = undefined;
  }

  /** The child has the device from this tap on, whatever becomes of the questions that follow. */
  private async choose(id: string): Promise<void> {
    const { logbook, tell } = this;
    const wasGuest = logbook.pupil === GUEST;
    await logbook.become(id);
    const { profile, profiles, facts } = logbook;
    if (profile && sharesNeedlessly(profile, profiles)) return this.show({ is: 'form', id });
    tell?.(id);
    // Whoever is next has just said that they are somebody else.
    const offer = tell ? undefined : offerTo(facts, id, wasGuest);
    await this.show(offer && { is: 'claim', id, offer });
  }

  private claim(id: string, offer: ClaimOffer): void {
    void this.logbook.giveTo(id, (row) => isOffered(offer, row));
    void this.show();
  }

  private disclaim(id: string, { upTo }: ClaimOffer): void {
    void this.logbook.add({ type: 'disclaimer', upTo }, id);
    void this.show();
  }

  private describe(id: string, picture: string, name: string): Promise<void> {
    void this.logbook.add({ type: 'profile', picture, name }, id);
    return this.choose(id);
  }

  /** Describing a profile again erases its earlier names. */
  private withdraw({ id, picture }: Profile): void {
    void this.logbook.add({ type: 'profile', picture, name: '' }, id);
    void this.logbook.add({ type: 'removal' }, id);
    void this.show({ is: 'list' });
  }

  private list(isNext: boolean): TemplateResult {
    const { facts, profile } = this.logbook;
    const all = profilesIn(facts);
    const tiles = (removed: boolean, choose: (one: Profile) => void): TemplateResult[] =>
      all
        .filter((one) => one.removed === removed)
        .map((one) =>
          tile(pictureOf(one), shownName(one, all), () => choose(one), one.id === profile?.id),
        );
    const removed = tiles(true, ({ id, picture, name }) => this.describe(id, picture, name));
    return html`<div class="profile-tiles">
        ${tiles(false, ({ id }) => this.choose(id))}
        ${tile('new', t('pupil-new'), () => this.show(blankForm()))}
        ${tile(GUEST, t('pupil-guest'), () => this.choose(GUEST), !profile)}
      </div>
      ${profile && !isNext ? button('pupil-edit', () => this.show({ is: 'form', id: profile.id })) : ''}
      <details ?hidden=${removed.length === 0}>
        <summary>${t('pupil-bring-back')}</summary>
        <div class="profile-tiles">${removed}</div>
      </details>`;
  }

  private body(view: View): TemplateResult {
    if (view.is === 'form') {
      const { id } = view;
      const save = (picture: string, name: string): void => void this.describe(id, picture, name);
      const all = profilesIn(this.logbook.facts);
      const remove = (profile: Profile): void => void this.show({ is: 'removal', profile });
      return profileForm({ id, all, save, remove }, t);
    }
    if (view.is === 'removal') {
      return html`<p>${t('pupil-remove-means')}</p>
        <div class="cluster">
          ${button('pupil-remove-no', () => this.show())}
          ${button('pupil-remove', () => this.withdraw(view.profile))}
        </div>`;
    }
    if (view.is !== 'claim') return this.list(view.is === 'next');
    return html`<p>${t('pupil-claim')}</p>
      <div class="cluster profile-claim">
        ${button('pupil-claim-yes', () => this.claim(view.id, view.offer))}
        ${button('pupil-claim-no', () => this.disclaim(view.id, view.offer))}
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
        <span>${profile ? shownName(profile, all) : t('pupil-heading-list')}</span>
      </button>
      <dialog aria-labelledby="profiles-heading" @close=${this.closed}>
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
