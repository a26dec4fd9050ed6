import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../messages/languages.ts';
import type { Translate } from '../messages/phrase.ts';
import { createTranslator } from '../messages/translator.ts';

const messageFile = (language: Language, topic: string): string =>
  join('content', 'messages', language, `${topic}.ftl`);

export const topicsOf = (language: Language): string[] =>
  readdirSync(join('content', 'messages', language))
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => name.slice(0, -'.ftl'.length));

/** The Fluent source of some topics, without its notes to translators. */
export const readMessages = (language: Language, topics: readonly string[]): string =>
  [...new Set(topics)]
    .map((topic) => readFileSync(messageFile(language, topic), 'utf8'))
    .join('\n')
    .replace(/^(#.*)?\n/gm, '');

/** Knows every topic. Pages in the browser get only their own. */
export const translatorFor = (language: Language): Translate =>
  createTranslator(language, readMessages(language, topicsOf(language)));
