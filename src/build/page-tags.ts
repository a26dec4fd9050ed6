// Astro's pages name source files (see src/site/Document.astro). These swap them for what was built.
import { gzipSync } from 'node:zlib';
import { type BuiltSite, linkFrom } from './built-site.ts';
import { bundleAlone } from './bundler.ts';
import type { Scripts } from './scripts.ts';
import { bundleStyles } from './styles.ts';

const SCRIPT = /<script type="module" src="\/src\/([^"]+)"><\/script>/g;
const STYLE = /<link rel="stylesheet" href="\/src\/([^"]+)">/g;
const FONTS = /<style id="fonts">.*?<\/style>/;

/** Left to itself, a browser lays a page out in another font before it unpacks ours. */
const UNPACK_FONTS = '<script>document.fonts.forEach(font=>font.load())</script>';

/** A browser is slow to format its first number. This does so once the files have been asked for. */
const WARM_UP =
  '<script>setTimeout(()=>{for(const Kind of[Intl.NumberFormat,Intl.PluralRules])new Kind(document.documentElement.lang)},200)</script>';

/**
 * A slow line stands idle for a round trip between a page and the files that it names. About this
 * many gzipped bytes fit into that gap, so what no other page needs travels in the page itself.
 */
const GAP = 16_000;

const fitsInPage = (code: string): boolean =>
  gzipSync(code).length <= GAP && !/<\/(script|style)|<!--/i.test(code);

const namesIn = (html: string, tag: RegExp): string[] =>
  [...html.matchAll(tag)].map(([, name = '']) => name);

export const entriesIn = (html: string): string[] => namesIn(html, SCRIPT);

export const stylesIn = (html: string): string[] => namesIn(html, STYLE);

/** Puts `tags` where the first match stood, and drops the other matches. */
function swap(html: string, pattern: RegExp, tags: readonly string[]): string {
  let matches = 0;
  return html.replace(pattern, () => (matches++ === 0 ? tags.join('') : ''));
}

const before = (html: string, mark: string, tag: string): string =>
  html.replace(mark, () => tag + mark);

/**
 * A page asks for one sheet besides its fonts, since each request costs. That is the base sheet, if
 * its own styles travel in the page, and otherwise one file with both.
 */
export function linkStyles(
  site: BuiltSite,
  page: string,
  { fonts, isAlone }: { fonts: readonly string[]; isAlone: boolean },
): void {
  const html = site.text(page);
  const names = stylesIn(html);
  const own = bundleStyles(names.slice(1));
  const inPage = own === '' || (isAlone && fitsInPage(own));
  const sheet = site.writeAsset('styles', 'css', bundleStyles(inPage ? names.slice(0, 1) : names));
  const tags = [...fonts, sheet].map(
    (file) => `<link rel="stylesheet" href="${linkFrom(page, file)}">`,
  );
  if (own && inPage) tags.push(`<style>${own}</style>`);
  site.write(page, before(swap(html, STYLE, tags).replace(FONTS, ''), '</head>', UNPACK_FONTS));
}

export function linkScripts(site: BuiltSite, page: string, { shared, own, later }: Scripts): void {
  const inPage = fitsInPage(own);
  const tags = [...shared, ...(inPage ? [] : [site.writeAsset('page', 'js', own)])].map(
    // At their usual priority they would be asked for a round trip later, after the styles.
    (file) => `<script defer fetchpriority="high" src="${linkFrom(page, file)}"></script>`,
  );
  let html = swap(site.text(page), SCRIPT, tags);
  // Behind a style sheet, it would wait for that.
  if (html.includes('id="messages"')) html = before(html, '<title>', WARM_UP);
  if (later) html = html.replace('<html', `$& data-later="${linkFrom(page, later)}"`);
  // Only as a module does it wait its turn behind the deferred files.
  if (inPage) html = before(html, '</body>', `<script type="module">${own}</script>`);
  site.write(page, html);
}

/** For a page that is served at addresses of any depth, where no relative link can be trusted. */
export async function inlineAssets(site: BuiltSite, page: string): Promise<void> {
  const html = site.text(page);
  const script = await bundleAlone(`src/${entriesIn(html)[0]}`);
  const styled = swap(html, STYLE, [`<style>${bundleStyles(stylesIn(html))}</style>`]);
  const whole = swap(styled, SCRIPT, [`<script type="module">${script}</script>`])
    .replace(FONTS, '')
    .replace(/<link rel="icon"[^>]*>/, '<link rel="icon" href="data:,">');
  site.write(page, whole);
}
