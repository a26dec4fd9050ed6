import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build, type InlineConfig, type Rolldown } from 'vite';

/** The oldest browsers in .browserslistrc. */
const TARGETS = browserslistToEsbuild();

/** Runs Vite in memory, apart from Astro, with the settings that all browser code shares. */
export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput['output']> {
  const built = await build({
    ...config,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ...config.build,
      target: TARGETS,
      write: false,
      modulePreload: false,
      reportCompressedSize: false,
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

/** One source file and all that it imports, as a single script with some constants written in. */
export async function bundleAlone(
  input: string,
  define?: Record<string, unknown>,
): Promise<string> {
  const [chunk] = await bundle({
    define,
    build: { rolldownOptions: { input, output: { format: 'iife' } } },
  });
  return chunk.code;
}
