import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translate } from '../../shared/messages/phrase.ts';
import { cleanName } from '../../shared/text.ts';
import { control } from '../../shared/ui/controls.ts';
import type { ProfilePicture } from '../model/facts.ts';
import { picturesFor, type Profile, sharesNeedlessly } from '../model/profiles.ts';
import { pictureTemplate } from './profile-picture.ts';

interface ProfileForm {
  readonly id: string;
  readonly all: readonly Profile[];
  save(picture: string, name: string): void;
  remove(profile: Profile): void;
}

/** Asks a new or a known player for a picture and a name. */
export function profileForm({ id, all, save, remove }: ProfileForm, t: Translate): TemplateResult {
  const profile = all.find((one) => one.id === id);
  const offered = picturesFor(id, all);
  const chosen = offered.find((picture) => picture === profile?.picture) ?? offered[0];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    save(String(data.get('picture') ?? chosen), cleanName(String(data.get('name'))));
  };
  const option = (picture: ProfilePicture): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="picture"
        value=${picture}
        aria-label=${t(`picture-${picture}`)}
        ?checked=${picture === chosen}
      />
      ${pictureTemplate(picture)}
    </label>`;
  return html`<form @submit=${submit}>
    ${profile && sharesNeedlessly(profile, all) ? html`<p>${t('pupil-picture-taken')}</p>` : ''}
    <fieldset class="profile-tiles" aria-labelledby="profiles-heading">
      ${repeat(offered, String, option)}
    </fieldset>
    <label class="field">
      ${t('pupil-name')}
      <input name="name" maxlength="30" autocomplete="off" value=${profile?.name ?? ''} />
    </label>
    <div class="cluster">
      <button class="button primary">${t('pupil-save')}</button>
      ${profile && control({ name: 'remove', label: t('pupil-remove') }, () => remove(profile))}
    </div>
  </form>`;
}
