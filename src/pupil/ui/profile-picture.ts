import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../shared/messages/phrase.ts';
import { GUEST, PICTURES, type ProfilePicture } from '../model/facts.ts';
import type { Profile } from '../model/profiles.ts';

/** One of the drawings in content/profile-pictures/, which `<Pupil />` puts on the page. */
export const pictureTemplate = (picture: string): TemplateResult =>
  html`<svg class="profile-picture" aria-hidden="true"><use href="#picture-${picture}" /></svg>`;

/** The guest's picture stands in for one that only a later copy of the site has. */
export const pictureOf = (profile?: Profile): ProfilePicture | typeof GUEST =>
  PICTURES.find((picture) => picture === profile?.picture) ?? GUEST;

/** A child with no name goes by their picture's, with a number if it was taken before. */
export function nameOf(profile: Profile, all: readonly Profile[], t: Translate): string {
  const known = pictureOf(profile);
  const alike = all.filter((other) => pictureOf(other) === known);
  const number = alike.findIndex(({ id }) => id === profile.id) + 1;
  return (
    profile.name ||
    t(known === GUEST ? 'pupil-player' : `picture-${known}`) + (number > 1 ? ` ${number}` : '')
  );
}
