// A host shows the 404 page at whatever address was asked for, so no one link from it can be trusted.
import type { BuiltSite } from './built-site.ts';
import { bundleAlone } from './bundler.ts';
import { scriptTag, stylesIn, withTags } from './page-tags.ts';
import { bundleStyles } from './styles.ts';

export const NOT_FOUND = '404.html';

/** Where the site's top folder may be. */
const WAYS_UP = ['', '../', '../../', '../../../', '/'];

/** The page carries its styles, and asks in several folders for the script that mends its links. */
export async function linkNotFound(site: BuiltSite): Promise<void> {
  const html = site.text(NOT_FOUND).replace(/(?<=<link rel="icon" href=")[^"]*/, 'data:,');
  const script = site.writeAsset(
    'not-found',
    'js',
    await bundleAlone('src/site/not-found.entry.ts'),
  );
  const tags = [
    `<style>${bundleStyles(stylesIn(html))}</style>`,
    ...WAYS_UP.map((way) => scriptTag(way + script)),
  ];
  site.write(NOT_FOUND, withTags(html, tags));
}
