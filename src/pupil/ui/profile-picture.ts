import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../shared/messages/phrase.ts';
import type { Profile } from '../model/profiles.ts';

/** One of the drawings in content/profile-pictures/, which `<Pupil />` puts on the page. */
export const pictureTemplate = (picture: string): TemplateResult =>
  html`<svg class="profile-picture" aria-hidden="true"><use href="#picture-${picture}" /></svg>`;

/** A child with no name goes by their picture's, with a number if it was taken before. */
export function nameOf(profile: Profile, all: readonly Profile[], t: Translate): string {
  const alike = all.filter(({ picture }) => picture === profile.picture);
  const number = alike.findIndex(({ id }) => id === profile.id) + 1;
  return profile.name || t(`picture-${profile.picture}`) + (number > 1 ? ` ${number}` : '');
}
