// What every page does beyond plain links. It must stay tiny.
import { becomeWebApp, canWorkOffline } from '../features/offline/ui/web-app.ts';
import { guardAgainstDoubleTaps } from '../shared/ui/double-taps.ts';

guardAgainstDoubleTaps();

const menus = document.querySelectorAll<HTMLDetailsElement>('.site-header details, .bar-menu');

// Another language keeps the address's settings. They may change, so every click reads them again.
addEventListener('click', () => {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.site-languages a')) {
    link.search = location.search;
    link.hash = location.hash;
  }
});

for (const menu of menus) {
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
  // An open menu would cover whatever is tapped or tabbed to next.
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(menu)) menu.open = false;
    });
  }
}

// A page made for another site's frame leaves nothing on the device.
const isEmbedded = document.querySelector('main.embed') !== null;

if (import.meta.env.PROD && !isEmbedded && canWorkOffline()) {
  // A browser may refuse a worker, in a private window for one. The site then works online only.
  const install = (): void => void becomeWebApp().catch(console.info);
  // The board comes first. Safari has no idle callback.
  // eslint-disable-next-line tscompat/tscompat
  addEventListener('load', () => (window.requestIdleCallback ?? setTimeout)(install));
}
