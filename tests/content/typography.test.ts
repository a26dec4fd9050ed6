import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/shared/messages/languages.ts';

/** Every line of a language's pages and messages, without tags, field names and notes. */
const linesIn = (language) =>
  globSync([`content/**/*${language}.mdx`, `content/messages/${language}/*.ftl`]).flatMap((file) =>
    readFileSync(file, 'utf8')
      .replace(/<[A-Za-z/][^>]*>/g, 'X')
      .replace(file.endsWith('.ftl') ? /^#.*/gm : /^\w+: /gm, '')
      .split('\n')
      .map((line) => ({ file, line })),
  );

it.each([
  ['fr', 'a no-break space before ? ! : ; and »', /[^\u00a0\u202f\s[(]([?!:;](\s|$)|»)| [?!:;»]/],
  ['fr', 'a no-break space after «', /«[^\u00a0\u202f]/],
  ['fr', 'its own quotation marks and apostrophe', /[“”]|\p{L}'/u],
  ['en', 'a curly apostrophe', /\p{L}'/u],
  ...LANGUAGES.map((language) => [
    language,
    'no-break spaces in a sum',
    /(?<![\w-])\d+ \\?[+−×·÷=<>] \d/,
  ]),
])('%s has %s', (language, _, fault) => {
  const lines = linesIn(language);
  expect(lines).not.toEqual([]);
  expect(lines.filter(({ line }) => fault.test(line))).toEqual([]);
});
