import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import type { Language } from '../messages/languages.ts';
import type { MessageId, Translate } from '../messages/phrase.ts';
import { createTranslator } from '../messages/translator.ts';
import { onceByText } from './by-text.ts';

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

const translatorsOf = onceByText((language) =>
  onceByText((source) => createTranslator(language, source)),
);

/** Knows every topic. Pages in the browser get only their own. */
export const translatorFor = (language: Language): Translate =>
  translatorsOf(language)(readMessages(language, topicsOf(language)));

export const englishIds = (): string[] =>
  new FluentResource(readMessages('en', topicsOf('en'))).body.map(({ id }) => id);

let known = new Set<string>();

function isMessageId(id: string): id is MessageId {
  // Read again on a miss, since a message may be added while the dev server runs.
  if (!known.has(id)) known = new Set(englishIds());
  return known.has(id);
}

/** An id made from data in content/, which the type checker cannot see. */
export function checkedId(id: string): MessageId {
  if (!isMessageId(id)) throw new Error(`content/messages/en/ lacks the message "${id}"`);
  return id;
}
