import { type Language, LANGUAGES } from '../messages/languages.ts';

type PageAddress = Pick<App.Locals, 'language' | 'path' | 'root'>;

/** Reads an address such as `/fr/lessons/sowing.html`. The top pages take the first language. */
export function pageAt(pathname: string): PageAddress {
  const parts = pathname.split('/').filter(Boolean);
  const language = LANGUAGES.find((code) => code === parts[0]?.replace(/\.html$/, ''));
  const below = language ? parts.slice(1) : parts;
  const path = `${below.join('/').replace(/\.html$/, '') || 'index'}.html`;
  const depth = path.split('/').length - (language ? 0 : 1);
  return { language: language ?? LANGUAGES[0], path, root: '../'.repeat(depth) };
}

/** A relative link to a page such as `lessons/sowing.html`, by default in the same language. */
export const linkTo = (
  { locals }: { locals: PageAddress },
  path: string,
  language?: Language,
): string => `${locals.root}${language ?? locals.language}/${path}`;
