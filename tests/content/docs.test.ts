import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = globSync(['*.md', 'docs/*.md']);

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub spells them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [
    ...proseOf(page)
      .replace(/`.*?`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, path, anchor]) => ({ page, to: path ? join(dirname(page), path) : page, anchor }));

it('every link in the manual leads to a file and a heading that exist', () => {
  const links = PAGES.flatMap(linksOf);
  const broken = links.filter(
    ({ to, anchor }) => !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor)),
  );
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

it('the README lists every page of the manual', () => {
  const listed = linksOf('README.md').map(({ to }) => to);
  expect(PAGES.filter((page) => page !== 'README.md' && !listed.includes(page))).toEqual([]);
});
