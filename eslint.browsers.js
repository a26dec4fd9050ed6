// Holds scripts to the browsers in .browserslistrc.
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import compat from 'eslint-plugin-compat';
import es from 'eslint-plugin-es-x';
import { defineConfig } from 'eslint/config';

/** Those browsers have all of ES2022 but these two. */
const language = defineConfig(es.configs['flat/restrict-to-es2022'], {
  rules: { 'es-x/no-regexp-lookbehind-assertions': 'error', 'es-x/no-class-static-block': 'error' },
});

/** Our own scripts, whose types tell which built-in or web API each name means. */
export const sourceForBrowsers = defineConfig({
  files: ['src/**/*.ts'],
  ignores: ['src/{build,cli,pages}/**', 'src/**/content/**', 'src/*.ts', 'src/site/components.ts'],
  extends: [language],
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { tscompat },
  rules: {
    'tscompat/tscompat': ['error', { browserslist: browserslist.loadConfig({ path: '.' }) }],
    // The bundler writes a JSON file into the script.
    'es-x/no-import-attributes': 'off',
    'es-x/no-json-modules': 'off',
  },
});

/** An array has these too, and a bundle has no types to tell it from an iterator. */
const arrayMethods = Object.keys(es.rules).filter((rule) => rule.includes('iterator-prototype'));

/** What the build wrote, libraries and all. A method is judged by its name alone. */
export default defineConfig(language, compat.configs['flat/recommended'], {
  settings: {
    'es-x': { aggressive: true },
    // Not supplied, but used only where they exist.
    polyfills: [
      // By Show the class.
      ...['document.fullscreenEnabled', 'document.fullscreenElement', 'document.exitFullscreen'],
      // By the reader of workbooks, along with DecompressionStream.
      'TransformStream',
    ],
  },
  rules: {
    ...Object.fromEntries(arrayMethods.map((rule) => [`es-x/${rule}`, 'off'])),
    // A library reads `detached` only after `'detached' in buffer`.
    'es-x/no-arraybuffer-prototype-transfer': 'off',
  },
});
