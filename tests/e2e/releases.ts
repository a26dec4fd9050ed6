import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const SOURCES = ['src', 'content', 'public', 'astro.config.mjs', 'package.json', 'tsconfig.json'];

const CONFIG = `import site from './astro.config.mjs';
export default { ...site, cacheDir: '.cache', vite: { ...site.vite, cacheDir: '.cache/vite' } };`;

/**
 * Builds a later release of the English site from a changed copy of the source, and gives its
 * folder. Its pages and its scripts each say that they are new.
 */
export async function buildNextRelease(folder: string): Promise<string> {
  const [copy, site] = [join(folder, 'source'), join(folder, 'site')];
  const at = (file: string): string => join(copy, file);
  for (const source of SOURCES) cpSync(source, at(source), { recursive: true });
  symlinkSync(resolve('node_modules'), at('node_modules'), 'junction');
  writeFileSync(at('next.config.mjs'), CONFIG);

  appendFileSync(at('src/shared/ui/words.ts'), 'document.documentElement.dataset.script = "next";');
  const layout = at('src/site/Document.astro');
  writeFileSync(layout, readFileSync(layout, 'utf8').replace('<html', '<html data-page="next"'));

  const astro = ['node_modules/astro/bin/astro.mjs', 'build', '--config', 'next.config.mjs'];
  const env = { ...process.env, ONLY: '/en/' };
  await promisify(execFile)(process.execPath, astro, { cwd: copy, env });
  cpSync(at('dist'), site, { recursive: true });
  rmSync(copy, { recursive: true });
  return site;
}
