// Mends the 404 page's links home. Wherever this script was found, the site's top folder is above it.
const { src } = document.currentScript as HTMLScriptElement;

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')) {
  link.href = new URL(`../${link.hreflang}/index.html`, src).href;
}

// A link that was percent-encoded on its way has lost its `#`, and so names no file.
const mended = location.href.replace(/\.html%(25)*23/, '.html#');
if (mended !== location.href) location.replace(mended);
