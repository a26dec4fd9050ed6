import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import importSort from 'eslint-plugin-simple-import-sort';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript-eslint';
import { sourceForBrowsers } from './eslint.browsers.js';

const pathTo = (name) => fileURLToPath(new URL(name, import.meta.url));

/** The folders of src/. Each may import only from the rows before its own. */
const ROWS = [
  ['shared'],
  ['rules'],
  ['board'],
  ['exercises'],
  ['pupil'],
  ['features'],
  ['site', 'pages'],
  ['build', 'cli'],
].map((row) => row.map((folder) => `src/${folder}`));

/** The features that others may use. Each may use only those before it, so there is no cycle. */
const USED = [
  'puzzles',
  'lessons',
  'sets',
  'assignment',
  'print',
  'show',
  'check',
  'explore',
  'classwork',
  'record',
  'plans',
  'term',
];
const FEATURES = [...new Set([...USED, ...readdirSync(pathTo('src/features'))])];

/** An index.ts loads in Node, so it can't pass on a component. */
const doorsOf = (used) => [
  `${used}/index.ts`,
  ...(used === 'sets' ? ['sets/LaterSets.astro'] : []),
  ...(used === 'explore' ? ['explore/InvestigationNames.astro'] : []),
];

/** What runs in Node with no DOM, and is handed its clock and its random source. */
const PURE = [
  'src/shared/*.ts',
  'src/shared/{log,messages}/**',
  'src/rules/**',
  'src/exercises/kinds/**',
  'src/**/model/**',
];

const zones = [
  ...ROWS.slice(0, -1).map((row, index) => ({
    target: row,
    from: ROWS.slice(index + 1).flat(),
    message: 'A folder may import only from the rows before its own in eslint.config.js.',
  })),
  ...FEATURES.map((feature, index) => ({
    target: `src/features/${feature}`,
    from: 'src/features',
    except: [feature, ...USED.slice(0, index).flatMap(doorsOf)],
    message: 'A feature may use only the index.ts of one that is before it in eslint.config.js.',
  })),
];

export default defineConfig(
  includeIgnoreFile(pathTo('.gitignore')),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { files: ['src/**/*.ts'], ...lit['flat/recommended'] },
  {
    files: ['{src,scripts}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // The type checker knows each file's globals better than this rule does.
  { files: ['{src,scripts}/**/*.{mjs,astro}', '*.{js,mjs}'], rules: { 'no-undef': 'off' } },
  {
    files: ['{src,scripts,tests}/**/*.{ts,astro}'],
    plugins: { 'import-x': importX, 'import-sort': importSort },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: pathTo('.'), zones }],
      'import-sort/imports': ['error', { groups: [['^node:', '^[^.]', '^\\.']] }],
    },
  },
  sourceForBrowsers,
  {
    files: ['src/**/*.ts'],
    ignores: ['src/shared/ui/light-element.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ImportDeclaration[source.value='lit'] > [imported.name='render']",
          message: 'Use drawIn, which also works on a page that the browser has translated.',
        },
      ],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(lit|idb|node:.*|astro.*)(/|$)|/(ui|content)/.*\\.(ts|astro)$',
              message: 'A model knows nothing of the page, the browser or the disk.',
            },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'location', 'performance', 'crypto', 'indexedDB'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a random source as an argument.' },
        { object: 'Date', property: 'now', message: 'Take a clock as an argument.' },
      ],
    },
  },
);
