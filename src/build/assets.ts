// Gives every page its fonts, styles and scripts, by relative links, so that the site runs from any
// folder and from file://.
import { type BuiltSite, linkFrom } from './built-site.ts';
import { bundleAlone } from './bundler.ts';
import { writeFonts } from './fonts.ts';
import { lettersShown, signsIn } from './letters.ts';
import { linkNotFound, NOT_FOUND } from './not-found.ts';
import {
  entriesIn,
  laterEntriesIn,
  scriptTag,
  stylesIn,
  styleTag,
  withLaterData,
  withLaterScripts,
  withoutSharedData,
  withTags,
} from './page-tags.ts';
import { writeScripts } from './scripts.ts';
import { bundleStyles } from './styles.ts';

export async function linkAssets(site: BuiltSite): Promise<void> {
  const pages = site.pages().filter((page) => page !== NOT_FOUND);
  const entriesOf = (page: string): string[] => entriesIn(site.text(page));
  const later = pages.flatMap((page) => laterEntriesIn(site.text(page)));
  const filesOf = await writeScripts(site, [...pages.flatMap(entriesOf), ...later]);
  const scriptsOf = (page: string): string[] => [...new Set(entriesOf(page).flatMap(filesOf))];
  const lettersOf = (page: string): string =>
    lettersShown(site.text(page)) +
    [...scriptsOf(page), ...laterEntriesIn(site.text(page)).flatMap(filesOf)]
      .map((file) => signsIn(site.text(file)))
      .join('');
  const early = site.writeAsset('early', 'js', await bundleAlone('src/site/early.entry.ts'));

  for (const language of Map.groupBy(pages, (page) => page.split('/')[0]).values()) {
    const fontsOf = await writeFonts(site, language, lettersOf);
    for (const page of language) {
      const link = (file: string): string => linkFrom(page, file);
      const writeData = (id: string, code: string): string =>
        link(site.writeAsset(`${id}.${page.split('/')[0]}`, 'js', code));
      const [html, sharedData] = withoutSharedData(site.text(page), writeData);
      const styles = site.writeAsset('styles', 'css', bundleStyles(stylesIn(html)));
      const tags = [
        ...[...fontsOf(page), styles].map(link).map(styleTag),
        // It stops the parser, so it stands last. But a browser fetches only six files at a time.
        `<link rel="preload" as="script" href="${link(early)}">`,
        ...[...sharedData, ...scriptsOf(page).map(link)].map(scriptTag),
        `<script src="${link(early)}"></script>`,
      ];
      const listed = scriptsOf(page);
      const stillNeeded = (entry: string): string[] =>
        filesOf(entry).filter((file) => !listed.includes(file));
      const linked = withLaterData(
        withLaterScripts(html, (entry) => stillNeeded(entry).map(link)),
        writeData,
      );
      site.write(page, withTags(linked, tags));
    }
  }
  await linkNotFound(site);
}
