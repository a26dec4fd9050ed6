// Browsers refuse a module's file on file://, so the entries become classic scripts. They are
// bundled as chunks, and packed into a few files for each page: many small files would each cost a
// request, and compress badly.
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { sum } from '../shared/lists.ts';
import type { BuiltSite } from './built-site.ts';
import { bundle } from './bundler.ts';
import { signsIn } from './letters.ts';
import { type Chunk, packerOf } from './packs.ts';

type Entries = readonly string[];

export interface Scripts {
  /** Files that other pages load too, in order. */
  readonly shared: readonly string[];
  /** The code that holds the rest, and starts the page. */
  readonly own: string;
  /** The file with all that the page asks for with `import()`. */
  readonly later?: string;
  /** The signs, such as ×, that all this code writes by itself. */
  readonly signs: string;
}

/** A page that needs this share of a family's file takes all of it, since it may be cached. */
const MOST = 0.7;

const PAGE = '\0page:';
const idOf = (entries: Entries): string => PAGE + entries.join(',');

/** Each list of entries is one module, which imports them in order. */
const pageModules: Plugin = {
  name: 'page-modules',
  resolveId: (id) => (id.startsWith(PAGE) ? id : undefined),
  load(id) {
    if (!id.startsWith(PAGE)) return undefined;
    const names = id.slice(PAGE.length).split(',');
    const files = names.map((name) => normalizePath(resolve(`src/${name}`)));
    return files.map((file) => `import ${JSON.stringify(file)};`).join('\n');
  },
};

/** Vite wraps each `import()` in a helper that preloads modules, of which the site has none. */
const noPreloading: Plugin = {
  name: 'no-preloading',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

function withImports(first: Chunk, chunks: readonly Chunk[], dynamic = false): Chunk[] {
  const needed = new Set([first]);
  // A Set's loop also visits what is added during it.
  for (const { imports, dynamicImports } of needed) {
    const names = dynamic ? [...imports, ...dynamicImports] : imports;
    for (const chunk of chunks) if (names.includes(chunk.fileName)) needed.add(chunk);
  }
  // In one order for every page, so that the same chunks make the same file.
  return chunks.filter((chunk) => needed.has(chunk));
}

const sizeOf = (chunks: readonly Chunk[]): number => sum(chunks.map(({ code }) => code.length));

/** The chunks that hold Lit and XState make a file that the whole site shares. */
const isLibrary = ({ isEntry, moduleIds }: Chunk): boolean =>
  !isEntry && moduleIds.some((id) => /\/lit-html\.js$|\/xstate\//.test(id));

/** For each family, the chunks that all its pages need and that no earlier family has. */
function sharedBy(families: readonly (readonly Chunk[][])[]): Chunk[][] {
  const shared: Chunk[][] = [];
  for (const [first = [], ...others] of families) {
    const taken = shared.flat();
    const free = first.filter(
      (chunk) => !chunk.isEntry && !isLibrary(chunk) && !taken.includes(chunk),
    );
    shared.push(free.filter((chunk) => others.every((needed) => needed.includes(chunk))));
  }
  return shared.filter((chunks) => chunks.length > 0);
}

/** A chunk that is defined but never asked for does not run, so a file may hold a few too many. */
function sharedFilesOf(
  needed: readonly Chunk[],
  shared: readonly Chunk[][],
): { name: string; chunks: Chunk[] }[] {
  const common = shared.filter(
    (chunks) => sizeOf(chunks.filter((chunk) => needed.includes(chunk))) >= MOST * sizeOf(chunks),
  );
  return [
    { name: 'libraries', chunks: needed.filter(isLibrary) },
    ...common.map((chunks) => ({ name: 'common', chunks })),
  ].filter(({ chunks }) => chunks.length > 0);
}

/**
 * Bundles every page's entries at once. The result gives a page's scripts. A family is
 * some of the pages, which are so alike that what they share should be one file.
 */
export async function writeScripts(
  site: BuiltSite,
  pages: readonly Entries[],
  families: readonly (readonly Entries[])[],
): Promise<(entries: Entries) => Scripts | undefined> {
  const input = [...new Set(pages.filter((entries) => entries.length > 0).map(idOf))];
  if (input.length === 0) return () => undefined;

  const output = await bundle({
    plugins: [pageModules, noPreloading],
    build: {
      license: { fileName: 'licences/libraries.txt' },
      rolldownOptions: {
        input,
        output: {
          format: 'es',
          entryFileNames: 'page',
          chunkFileNames: '[name]',
          minifyInternalExports: true,
        },
      },
    },
  });
  for (const file of output) if (file.type === 'asset') site.write(file.fileName, file.source);

  const chunks = output.filter((file) => file.type === 'chunk');
  const pageOf = (entries: Entries): Chunk | undefined =>
    chunks.find(({ facadeModuleId }) => facadeModuleId === idOf(entries));
  const needsOf = (page?: Chunk): Chunk[] => (page ? withImports(page, chunks) : []);
  const shared = sharedBy(families.map((family) => family.map(pageOf).map(needsOf)));
  const pack = packerOf(chunks);
  const write = (page: Chunk): Scripts => {
    const all = withImports(page, chunks, true);
    const files = sharedFilesOf(all, shared);
    const rest = all.filter((chunk) => !files.some(({ chunks }) => chunks.includes(chunk)));
    const own = needsOf(page).filter((chunk) => rest.includes(chunk));
    const later = rest.filter((chunk) => !own.includes(chunk));
    const hasLater = later.length > 0;
    return {
      shared: files.map(({ name, chunks }) => site.writeAsset(name, 'js', pack(chunks))),
      own: pack(own, { first: page, hasLater }),
      later: hasLater ? site.writeAsset('later', 'js', pack(later)) : undefined,
      signs: all.map(({ code }) => signsIn(code)).join(''),
    };
  };
  const scripts = new Map(
    chunks.filter(({ isEntry }) => isEntry).map((page) => [page.facadeModuleId, write(page)]),
  );
  return (entries) => scripts.get(idOf(entries));
}
