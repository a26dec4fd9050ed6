// Gives every page its fonts, styles and scripts, by relative links, so that the site runs from any
// folder and from file://.
import type { BuiltSite } from './built-site.ts';
import { fontSheet } from './fonts.ts';
import { firstCut, lettersShown, secondCut } from './letters.ts';
import { entriesIn, inlineAssets, linkScripts, linkStyles, stylesIn } from './page-tags.ts';
import { writeScripts } from './scripts.ts';
import { withSecurityPolicy } from './security-policy.ts';

/** Pages that share most of their code: the lessons, and those that draw on every kind of question. */
const FAMILIES = [/\/lessons\//, /\/(practice|assignment|print|planner)\.html/];

/** Where a child may arrive first, and waits for every letter of the fonts. */
const CHILDS_PAGES = /\/(lessons\/.*|index|practice|puzzles|play)\.html/;

export const NOT_FOUND = '404.html';

/** Each language has its own cuts. The result gives a page's font sheets. */
async function writeFonts(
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

export async function linkAssets(site: BuiltSite): Promise<void> {
  const pages = site.pages().filter((page) => page !== NOT_FOUND);
  const entriesOf = (page: string): string[] => entriesIn(site.text(page));
  const families = FAMILIES.map((family) =>
    pages.filter((page) => family.test(page)).map(entriesOf),
  );
  const scriptsFor = await writeScripts(site, pages.map(entriesOf), families);
  const lettersOf = (page: string): string =>
    lettersShown(site.text(page)) + (scriptsFor(entriesOf(page))?.signs ?? '');

  for (const language of Map.groupBy(pages, (page) => page.split('/')[0]).values()) {
    const fontsFor = await writeFonts(site, language, lettersOf);
    for (const alike of Map.groupBy(language, (page) =>
      stylesIn(site.text(page)).join(),
    ).values()) {
      for (const page of alike) {
        const scripts = scriptsFor(entriesOf(page));
        linkStyles(site, page, { fonts: fontsFor(page), isAlone: alike.length === 1 });
        if (scripts) linkScripts(site, page, scripts);
      }
    }
  }
  await inlineAssets(site, NOT_FOUND);
  for (const page of [...pages, NOT_FOUND]) site.write(page, withSecurityPolicy(site.text(page)));
}
