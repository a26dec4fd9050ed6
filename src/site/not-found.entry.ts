// A host shows the 404 page at whatever address was asked for, and the site may be in any folder.
// So the links home are mended by looking upwards for a file that only the site's top folder has.

async function findTop(folder: URL): Promise<URL> {
  const { ok } = await fetch(new URL('licences/font.txt', folder), { method: 'HEAD' });
  return ok || folder.pathname === '/' ? folder : findTop(new URL('..', folder));
}

function linkHome(top: URL): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')) {
    link.href = new URL(`${link.hreflang}/index.html`, top).href;
  }
}

if (location.protocol !== 'file:') void findTop(new URL('.', location.href)).then(linkHome);
