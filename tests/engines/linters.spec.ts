import { globSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';

/** What some browser of .browserslistrc lacks, and can be seen with no types. */
const TOO_NEW = [
  'export const a = /(?<!a)b/;',
  `export const a = new RegExp('(?<=a)b');`,
  'export const a = /[a]/v;',
  'export const a = [1].toSorted();',
  'export const a = [1].findLast(Boolean);',
  'export const a = Object.groupBy([1], String);',
  'export const a = structuredClone(1);',
  `export const a = new CompressionStream('gzip');`,
  'export class A { static { this.name.trim(); } }',
];

async function unnoticed(eslint: ESLint, filePath: string, faults: string[]): Promise<string[]> {
  const missed = [];
  for (const code of faults) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    if (!messages.some(({ ruleId }) => /^(es-x|(ts)?compat)\//.test(ruleId))) missed.push(code);
  }
  return missed;
}

const forBundles = () => new ESLint({ overrideConfigFile: 'eslint.browsers.js' });

test('the built scripts, libraries and all, use nothing too new', async () => {
  const results = await forBundles().lintFiles(globSync('dist/**/*.js'));
  expect(results.length).toBeGreaterThan(10);
  const faults = results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, column, message }) => `${filePath}:${line}:${column} ${message}`),
  );
  expect(faults).toEqual([]);
});

test('ESLint finds what is too new in a bundle', async () => {
  expect(await unnoticed(forBundles(), 'dist/assets/planted.js', TOO_NEW)).toEqual([]);
});

test('ESLint finds what is too new in the source', async () => {
  const byType = [
    `document.createElement('form').requestSubmit();`,
    'export const a = document.body.inert;',
    'export const a = new Map().keys().map(String);',
    'export const a = new URLSearchParams().size;',
  ];
  const faults = [...TOO_NEW, ...byType];
  expect(await unnoticed(new ESLint(), 'src/shared/ui/new-id.ts', faults)).toEqual([]);
});

test('Stylelint finds what is too new in a style sheet', async () => {
  for (const code of [
    'a:has(b) { color: red }',
    'a { width: 1cqw }',
    'a { height: 1dvh }',
    'a { overflow: clip }',
    'a { color: color-mix(in srgb, red, blue) }',
    '@container (width > 1px) { a { color: red } }',
    '@layer a { b { color: red } }',
    '@media (scripting: none) { a { color: red } }',
    '@keyframes a { to { scale: 2 } }',
  ]) {
    const { errored } = await stylelint.lint({ code, codeFilename: 'src/site/base.css' });
    expect.soft(errored, code).toBe(true);
  }
});
