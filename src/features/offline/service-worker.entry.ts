/// <reference lib="webworker" />
// Shows what is stored at once, and fetches the host's newer version for next time. It downloads
// only what is visited; the offline page does the rest, when asked.
import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst, StaleWhileRevalidate } from 'workbox-strategies';
import * as store from './ui/store.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written in by src/build/offline.ts. `notSaved` is a small page for each language. */
declare const RELEASE: { assets: string[]; notSaved: Record<string, string> };

const top = self.registration.scope;
const cacheName = store.cacheNameFor(top);

const wholePagesOnly: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => store.fileAt(request.url),
  async cacheWillUpdate({ request, response }) {
    const url = store.fileAt(request.url);
    if (!store.isSound(response, url)) return undefined;
    if (store.isPage(url)) await store.keepAssets(await caches.open(cacheName), response, url);
    return response;
  },
};
const options = { cacheName, plugins: [wholePagesOnly], matchOptions: { ignoreVary: true } };

/** The offline page's own downloads have no destination, and must reach the host. */
const isOurs = ({ url, destination }: Request): boolean =>
  url.startsWith(top) && destination !== '' && !url.endsWith('.zip');

registerRoute(
  ({ request }) => isOurs(request) && store.isAsset(request.url),
  new CacheFirst(options),
);
registerRoute(({ request }) => isOurs(request), new StaleWhileRevalidate(options));

setCatchHandler(async ({ request }) => {
  if (request.mode !== 'navigate') return Response.error();
  const [language = ''] = request.url.slice(top.length).split('/');
  const page = RELEASE.notSaved[language] ?? Object.values(RELEASE.notSaved)[0];
  return new Response(page?.replaceAll('href="', `href="${top}`), {
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
});

self.addEventListener('message', (event) => {
  const files = [store.fileAt(String(event.data)), `${top}icon.svg`];
  const keepAll = (cache: Cache): Promise<unknown> =>
    Promise.allSettled(files.map((file) => store.keep(cache, file)));
  event.waitUntil(caches.open(cacheName).then(keepAll));
});

// Taking over at once is safe: an open page fetches its scripts as it starts, and is never reloaded.
self.addEventListener('install', () => void self.skipWaiting());
clientsClaim();

self.addEventListener('activate', (event) => {
  const assets = RELEASE.assets.map((asset) => top + asset);
  event.waitUntil(caches.open(cacheName).then((cache) => store.dropUnusedAssets(cache, assets)));
});
