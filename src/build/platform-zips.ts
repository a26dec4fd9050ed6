// One zip for each lesson and language, which is both a SCORM 1.2 package and a Kolibri HTML5 app.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { linkAssets } from './assets.ts';
import { BuiltSite, type FileContents } from './built-site.ts';
import { narrowedTo } from './integration.ts';
import { assetsOf } from './weights.ts';
import { zip } from './zip.ts';

const LESSON_PAGE = /^([^/]+)\/lessons\/([^/]+)\.html$/;

/** Everything that leads to another page, apart from links in the prose. */
const WAYS_OUT = [
  /<header class="site-header">.*?<\/header>/s,
  /<footer class="site-footer">.*?<\/footer>/s,
  /<a class="skip-link".*?<\/a>/s,
  /<nav\b.*?<\/nav>/gs,
  /<link rel="alternate"[^>]*>/g,
];

const standingAlone = (html: string): string =>
  WAYS_OUT.reduce((rest, way) => rest.replace(way, ''), html)
    .replace(/<a\s[^>]*href="[^#"][^>]*>(.*?)<\/a>/gs, '$1')
    .replace('/src/site/frame.entry.ts', '/src/features/platform/entry.ts');

const manifest = (id: string, title: string, files: readonly string[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lesson" identifierref="page"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;

function zipLesson(site: BuiltSite, page: string): [name: string, zipped: Uint8Array] {
  const [, language = '', lesson = ''] = LESSON_PAGE.exec(page) ?? [];
  const html = site.text(page).replaceAll('="../../', '="');
  const others = [
    ...assetsOf(site, page),
    ...site.files().filter((file) => file === 'icon.svg' || file.startsWith('licences/')),
  ];
  const files = new Map<string, FileContents>(others.map((file) => [file, site.bytes(file)]));
  files.set('index.html', html);

  const id = `oware-${lesson}-${language}`;
  // Astro has escaped the heading, in a way that XML reads too.
  const [, title = id] = /<h1>(.*?)<\/h1>/.exec(html) ?? [];
  files.set('imsmanifest.xml', manifest(id, title, [...files.keys()].sort()));
  return [`${id}.zip`, zip(files)];
}

/** Stands in for portableSite(), and leaves only the zips in the output folder. */
export const platformZips = (): AstroIntegration => ({
  name: 'platform-zips',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) =>
      setPrerenderer(narrowedTo((process.env.ONLY ?? '/lessons/').split(','))),
    'astro:build:done': async ({ dir, logger }) => {
      const site = new BuiltSite(fileURLToPath(dir));
      const pages = site.pages().filter((page) => LESSON_PAGE.test(page));
      for (const page of pages) site.write(page, standingAlone(site.text(page)));
      await linkAssets(site);

      const zips = pages.map((page) => zipLesson(site, page));
      rmSync(site.folder, { recursive: true });
      for (const [name, zipped] of zips) site.write(name, zipped);
      logger.info(`${zips.length} zips are in ${site.folder}`);
    },
  },
});
