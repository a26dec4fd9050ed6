// Astro's pages name source files (see src/site/Document.astro). These swap them for what was built.
const SCRIPTS = /<script type="module" src="\/src\/([^"]+)"><\/script>/g;
const LATER_SCRIPTS =
  /<script data-later(?:="soon")? type="module" src="\/src\/([^"]+)"><\/script>/g;
const LATER_DATA = /<script type="application\/json" data-later id="([^"]+)">(.*?)<\/script>/gs;
const SHARED_DATA = /(<script type="application\/json" data-shared id="([^"]+)">)(.*?)<\/script>/s;
const STYLES = /<link rel="stylesheet" href="\/src\/([^"]+)">/g;
const WHOLE_FONTS = /<style id="fonts">.*?<\/style>/;

const namesIn = (html: string, tags: RegExp): string[] =>
  [...html.matchAll(tags)].map(([, name = '']) => name);

export const entriesIn = (html: string): string[] => namesIn(html, SCRIPTS);

export const laterEntriesIn = (html: string): string[] => namesIn(html, LATER_SCRIPTS);

export const withLaterScripts = (html: string, linksOf: (entry: string) => string[]): string =>
  html.replace(LATER_SCRIPTS, (tag, entry: string) =>
    linksOf(entry)
      .map((link) => tag.replace(/type="module" src="[^"]*"/, `src="${link}"`))
      .join(''),
  );

/** Writes a script that holds some data, and gives a link to it. */
type DataWriter = (id: string, code: string) => string;

/** file:// lets a page fetch only scripts, so data becomes one that puts it back in the page. */
const scriptOfData = (id: string, json: string): string =>
  `document.getElementById("${id}").textContent=JSON.stringify(${json})`;

export const withLaterData = (html: string, write: DataWriter): string =>
  html.replace(LATER_DATA, (_, id: string, json: string) => {
    const link = write(id, scriptOfData(id, json));
    return `<template id="${id}"><script data-later src="${link}"></script></template>`;
  });

/** The page without the data that it shares with others, and the links that bring that back. */
export function withoutSharedData(html: string, write: DataWriter): [string, string[]] {
  const [, , id, json = ''] = SHARED_DATA.exec(html) ?? [];
  return [html.replace(SHARED_DATA, '$1</script>'), id ? [write(id, scriptOfData(id, json))] : []];
}

export const stylesIn = (html: string): string[] => namesIn(html, STYLES);

export const styleTag = (link: string): string => `<link rel="stylesheet" href="${link}">`;

/** At its usual priority it would be asked for a round trip later, after the styles. */
export const scriptTag = (link: string): string =>
  `<script defer fetchpriority="high" src="${link}"></script>`;

/** The page with these tags in place of all that name its sources. */
export const withTags = (html: string, tags: readonly string[]): string =>
  html
    .replace(SCRIPTS, '')
    .replace(STYLES, '')
    .replace(WHOLE_FONTS, () => tags.join(''));
