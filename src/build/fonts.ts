import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { FONT_FAMILY, fontFace, FONTS } from '../shared/content/font-files.ts';
import type { BuiltSite } from './built-site.ts';
import { firstCut, secondCut } from './letters.ts';

const LICENCE_ADDRESS_ID = 14;

/** Where a child may arrive first, and waits for every letter of the fonts. */
const CHILDS_PAGES =
  /\/(lessons\/.*|index|practice|puzzles|play|assignment|check|set|embed|explore)\.html/;

/** Names are stored in UTF-16, and one of the same length leaves every offset in the file right. */
function renamed(font: Buffer): Buffer {
  const wide = (name: string): string => name.replace(/./g, '\0$&');
  const bytes = font.toString('latin1').replaceAll(wide('Andika'), wide(FONT_FAMILY));
  return Buffer.from(bytes, 'latin1');
}

const rangeOf = (letters: string): string =>
  Array.from(letters, (letter) => `U+${letter.codePointAt(0)?.toString(16)}`).join();

/**
 * A style sheet that holds the fonts, cut to these letters. As plain files the fonts would come
 * a round trip after the first paint, and move the text that a child had begun to read.
 * A sheet that `adds` to another says which letters are its own.
 */
async function fontSheet(letters: string, adds = false): Promise<string> {
  const options = {
    targetFormat: 'woff2' as const,
    preserveNameIds: [LICENCE_ADDRESS_ID],
    // These only place an accent that is a character of its own.
    keepFeatures: /\p{M}/u.test(letters) ? ['ccmp', 'mark', 'mkmk'] : [],
    noHinting: true,
  };
  const faces = FONTS.map(async ({ weight, file }) => {
    const cut = await subsetFont(renamed(readFileSync(file)), letters, options);
    const url = `data:font/woff2;base64,${cut.toString('base64')}`;
    return fontFace(weight, url, adds ? rangeOf(letters) : undefined);
  });
  return (await Promise.all(faces)).join('');
}

/** Cuts the fonts for one language's pages. The result gives a page's font sheets. */
export async function writeFonts(
  site: BuiltSite,
  pages: readonly string[],
  lettersOf: (page: string) => string,
): Promise<(page: string) => string[]> {
  const shownIn = (some: readonly string[]): string => some.map(lettersOf).join('');
  const write = async (letters: string, adds?: boolean): Promise<string> =>
    site.writeAsset('fonts', 'css', await fontSheet(letters, adds));

  // The page above the languages has no script, and no field to type in.
  if (pages.includes('index.html')) {
    const only = await write(shownIn(pages));
    return () => [only];
  }
  const letters = firstCut(shownIn(pages.filter((page) => CHILDS_PAGES.test(page))));
  const first = await write(letters);
  const second = await write(secondCut(shownIn(pages), letters), true);
  return (page) => (CHILDS_PAGES.test(page) ? [first] : [first, second]);
}
