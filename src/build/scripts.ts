// Browsers refuse a module's file on file://, so pages get classic scripts. Rolldown can't split an
// IIFE, so it runs twice: to split the entries into chunks, and to make an IIFE of each chunk.
import { basename, matchesGlob, relative } from 'node:path';
import type { Rolldown } from 'vite';
import type { BuiltSite } from './built-site.ts';
import { bundle } from './bundler.ts';

type Chunk = Rolldown.OutputChunk;

/** From the project's top, even where node_modules is a link to another folder. */
const pathOf = (module: string): string => relative('.', module).replace(/^.*(?=node_modules)/, '');

const matching =
  (...globs: string[]) =>
  (module: string): boolean =>
    globs.some((glob) => matchesGlob(pathOf(module), glob));

/** What no lesson needs of src/shared/ui/. */
const APART = 'qr-code|arrivals|link|fields';

/** What works out a child's next step, which most pages with a card never show. */
const WAY = 'path|due|unit-in-hand|next-step|oware-next-step|path-marks';

/**
 * Left alone, what pages share would come in some thirty small files. A group is one file: those of
 * its modules that several entries use, and whatever they import that no earlier group has.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'frame', test: matching('src/site/frame.entry.ts'), minShareCount: 1 },
  {
    name: 'runtime',
    test: matching(
      'node_modules/lit*/**',
      'src/shared/{!(reach),messages/*}.ts',
      `src/shared/ui/!(${APART}|actor-controller|database|connection|tabs).ts`,
      'src/{rules,board/ui}/*.ts',
      'src/exercises/model/{round,editions,count-along,marking,positions,move-views,showing}.ts',
      // Cards share these with worksheets, which need no card.
      'src/exercises/model/{sowing-slips,paper-words,hands/apparatus}.ts',
      'src/exercises/ui/{hands/names,kinds-on-page}.ts',
      'src/board/model/figures/{hundred-chart,score-track}.ts',
    ),
  },
  // A teacher's pages read the stored logs, and show no card.
  {
    name: 'log',
    test: matching(
      'src/shared/{log/*,ui/{database,connection,tabs}}.ts',
      'src/exercises/model/marked-answer.ts',
      `src/pupil/{model/!(${WAY}),ui/{logbook,pupil-database,profile-picture}}.ts`,
    ),
  },
  { name: 'next-step', test: matching(`src/pupil/*/@(${WAY}).ts`) },
  {
    name: 'cards',
    test: matching(
      `src/shared/ui/!(${APART}).ts`,
      'src/exercises/model/activity.ts',
      'src/{exercises/ui,pupil/*}/!(later-kinds).ts',
      'src/features/lessons/ui/cards.ts',
    ),
  },
  // Practice asks which themes a child is ready for, and proves no puzzle.
  { name: 'themes', test: matching('src/features/puzzles/model/{themes,skills,readiness}.ts') },
  { name: 'prover', test: matching('src/features/puzzles/model/!(path|collection).ts') },
  // Left to the next group, it would bring a set's link to every board that is shown.
  { name: 'set-up-game', test: matching('src/exercises/model/set-up-game.ts') },
  {
    name: 'set-links',
    test: matching(
      'src/features/sets/{model/{question-set,digits,link,skills},ui/{opened-set,later-sets}}.ts',
    ),
  },
  {
    name: 'seeds',
    test: matching('src/exercises/*/hands/*.ts'),
  },
  // It takes in the compiler's helper that its library needs, which would be a file of its own.
  { name: 'qr-code', test: matching('src/shared/ui/qr-code.ts') },
  { name: 'worths', test: matching('src/exercises/model/worth/{houses,layout,transfers}.ts') },
];

/** These do nothing by being imported, so a page gets only those whose exports it uses. */
const onlyExports = matching('src/features/*/index.ts', 'src/**/model/**');

/** Chromium then compiles a script on another thread while it arrives, not as each part is called. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad';

/** `features/play/entry.ts` is `features-play`, and `site/frame.entry.ts` is `site-frame`. */
const nameOf = (entry: string): string => entry.replace(/.entry\.ts$/, '').replaceAll('/', '-');

/** Where a chunk's exports are kept for the scripts that follow it. */
const globalOf = (file: string): string => `owareScripts.${basename(file).replace(/\W/g, '_')}`;

const split = (entries: readonly string[]): ReturnType<typeof bundle> =>
  bundle({
    // A worker becomes a string in its chunk, which the second run can't minify.
    worker: { rolldownOptions: { output: { minify: true } } },
    build: {
      minify: false,
      license: { fileName: 'licences/libraries.txt' },
      rolldownOptions: {
        input: Object.fromEntries(entries.map((entry) => [nameOf(entry), `src/${entry}`])),
        treeshake: { moduleSideEffects: (module) => (onlyExports(module) ? false : undefined) },
        output: {
          codeSplitting: { groups: GROUPS, minShareCount: 2 },
          entryFileNames: '[name]',
          chunkFileNames: '[name]',
          minifyInternalExports: true,
        },
      },
    },
  });

async function asClassicScript({ fileName, code }: Chunk): Promise<string> {
  const [script] = await bundle({
    plugins: [{ name: 'chunk', resolveId: (id) => id, load: () => code }],
    build: {
      rolldownOptions: {
        input: 'chunk',
        external: (id) => id !== 'chunk',
        preserveEntrySignatures: 'strict',
        output: {
          format: 'iife',
          name: globalOf(fileName),
          globals: globalOf,
          strict: true,
          generatedCode: { symbols: false },
          postBanner: COMPILE_EARLY,
        },
      },
    },
  });
  return script.code;
}

/** Writes the scripts of some entries. The result gives an entry's files, in the order to run them. */
export async function writeScripts(
  site: BuiltSite,
  entries: readonly string[],
): Promise<(entry: string) => string[]> {
  const scripts = new Map<string, { file: string; imports: string[] }>();
  for (const output of await split(entries)) {
    if (output.type === 'asset') site.write(output.fileName, output.source);
    else {
      const file = site.writeAsset(output.fileName, 'js', await asClassicScript(output));
      scripts.set(output.fileName, { file, imports: output.imports });
    }
  }
  const filesOf = (name: string): string[] => {
    const script = scripts.get(name);
    if (!script) throw new Error(`No script is called ${name}`);
    return [...new Set([...script.imports.flatMap(filesOf), script.file])];
  };
  return (entry) => filesOf(nameOf(entry));
}
