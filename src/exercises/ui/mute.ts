import { aids, changeAids } from './aids.ts';

/** Joins the page's button for sounds to its aids. */
export function wireMute(): void {
  const mute = document.querySelector('.mute');
  mute?.addEventListener('click', () => changeAids({ sound: !aids.sound }));
  document.addEventListener('oware-aids', () =>
    mute?.setAttribute('aria-pressed', String(aids.sound)),
  );
}
