import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroPrerenderer } from 'astro';
import { linkAssets } from './assets.ts';
import { BuiltSite } from './built-site.ts';
import { contentFaults } from './check-content.ts';
import { copyFaults, writeOfflineFiles } from './offline.ts';
import { writeStickZip } from './stick.ts';
import { weightFaults } from './weights.ts';

function refuse(faults: readonly string[]): void {
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

/** Keeps the two top pages, and the addresses that hold one of these parts. */
export const narrowedTo =
  (parts: readonly string[]) =>
  (whole: AstroPrerenderer): AstroPrerenderer => ({
    ...whole,
    async getStaticPaths() {
      const found = await whole.getStaticPaths();
      return (Array.isArray(found) ? found : found.paths).filter(
        ({ pathname }) =>
          ['/', '/404'].includes(pathname) ||
          parts.some((part) => `${pathname}.html`.includes(part)),
      );
    },
  });

/** Checks the content, then turns Astro's pages into a site that runs anywhere. */
export const portableSite = (): AstroIntegration => ({
  name: 'portable-site',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) => {
      refuse(contentFaults('content'));
      if (process.env.ONLY) setPrerenderer(narrowedTo(process.env.ONLY.split(',')));
    },
    'astro:build:done': async ({ dir }) => {
      const site = new BuiltSite(fileURLToPath(dir));
      await linkAssets(site);
      writeStickZip(site);
      await writeOfflineFiles(site);
      refuse([...weightFaults(site), ...copyFaults(site)]);
    },
  },
});
