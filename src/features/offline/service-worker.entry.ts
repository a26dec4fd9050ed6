/// <reference lib="webworker" />
// Shows what is stored at once, and fetches the host's newer version for next time. It downloads
// only what is visited; the offline page does the rest, when asked.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { Store } from './ui/store.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written in by src/build/offline.ts. `notSaved` is a small page for each language. */
declare const RELEASE: { assets: string[]; notSaved: Record<string, string> };

const top = self.registration.scope;
const store = new Store(top);

const keepAll = (...paths: string[]): Promise<unknown> =>
  Promise.allSettled(paths.map((path) => store.keep(path)));

const throughStore: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => top + store.fileAt(request.url),
  cacheWillUpdate: ({ request, response }) =>
    store.admit(store.fileAt(request.url), response).catch(() => undefined),
  // StaleWhileRevalidate would repeat the page's own request, which follows no redirect.
  async cachedResponseWillBeUsed({ request, cachedResponse, event }) {
    if (cachedResponse) event.waitUntil(keepAll(store.fileAt(request.url)));
    return cachedResponse;
  },
};

/** The offline page's own downloads have no destination, and must reach the host. */
const isShown = ({ url, destination }: Request): boolean =>
  url.startsWith(top) && destination !== '' && !url.endsWith('.zip');

registerRoute(
  ({ request }) => isShown(request),
  new CacheFirst({
    cacheName: store.cacheName,
    plugins: [throughStore],
    matchOptions: { ignoreVary: true },
  }),
);

setCatchHandler(async ({ request }) => {
  if (request.mode !== 'navigate') return Response.error();
  const [language = ''] = request.url.slice(top.length).split('/');
  const page = RELEASE.notSaved[language] ?? Object.values(RELEASE.notSaved)[0];
  return new Response(page?.replaceAll('href="', `href="${top}`), {
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
});

self.addEventListener('message', (event) =>
  event.waitUntil(keepAll(store.fileAt(String(event.data)), 'icon.svg')),
);

// Taking over at once is safe: an open page fetches its scripts as it starts, and is never reloaded.
self.addEventListener('install', () => void self.skipWaiting());
clientsClaim();

self.addEventListener('activate', (event) => event.waitUntil(store.tidy(RELEASE.assets)));
