import { basename } from 'node:path';
import type { AstroInstance } from 'astro';

const embeds = import.meta.glob<AstroInstance>(
  ['../{board,pupil}/*.astro', '../features/*/*.astro', '../shared/ui/LanguageLinks.astro'],
  { eager: true },
);

/** Every embed under its file's name, for `<Content components={components} />`. */
export const components = Object.fromEntries(
  Object.entries(embeds).map(([file, embed]) => [basename(file, '.astro'), embed.default]),
);
