// The offline copy, as both the service worker and the offline page see it. One rule keeps
// releases apart: scripts, styles and fonts are named after their contents, and a page is stored
// only after all that it names. So an old page always finds its own old scripts.

/** Two copies of the site on one host must not share a cache. */
export const cacheNameFor = (top: string): string => `oware-lessons ${top}`;

export const isAsset = (url: string): boolean => /\/assets\/[^/]+$/.test(url);

export const isPage = (url: string): boolean => url.endsWith('.html');

/** The file behind an address. Some hosts drop `.html` or `index.html` from their addresses. */
export function fileAt(address: string): string {
  const { origin, pathname } = new URL(address);
  if (pathname.endsWith('/')) return `${origin}${pathname}index.html`;
  return origin + (/\.\w+$/.test(pathname) ? pathname : `${pathname}.html`);
}

export async function assetsOf(page: Response, url: string): Promise<string[]> {
  const links = (await page.clone().text()).match(/(\.\.\/)*assets\/[\w.-]+/g) ?? [];
  return links.map((link) => new URL(link, url).href);
}

/** Whether a response is the file itself, and not an error page that a host sent in its place. */
export const isSound = (response: Response, url: string): boolean =>
  response.status === 200 &&
  (isPage(url) || !response.headers.get('Content-Type')?.includes('text/html'));

export async function keepAssets(cache: Cache, page: Response, url: string): Promise<void> {
  await Promise.all((await assetsOf(page, url)).map((asset) => keep(cache, asset)));
}

/** Stores the host's present version of a file. Rejects if it could not. */
export async function keep(cache: Cache, url: string): Promise<void> {
  if (isAsset(url) && (await cache.match(url, { ignoreVary: true }))) return;
  const response = await fetch(url, { cache: isAsset(url) ? 'default' : 'no-cache' });
  if (!isSound(response, url)) throw new Error(`The host did not send ${url}`);
  if (isPage(url)) await keepAssets(cache, response, url);
  // A browser refuses to show a stored response that remembers having been redirected.
  await cache.put(url, new Response(await response.blob(), { headers: response.headers }));
}

/** Drops the assets that neither a stored page nor the present release names. */
export async function dropUnusedAssets(cache: Cache, release: readonly string[]): Promise<void> {
  const stored = (await cache.keys()).map(({ url }) => url);
  const used = new Set(release);
  for (const url of stored.filter(isPage)) {
    const page = await cache.match(url, { ignoreVary: true });
    for (const asset of page ? await assetsOf(page, url) : []) used.add(asset);
  }
  const unused = stored.filter((url) => isAsset(url) && !used.has(url));
  await Promise.all(unused.map((url) => cache.delete(url, { ignoreVary: true })));
}
