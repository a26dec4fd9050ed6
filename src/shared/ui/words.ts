import type { FluentResource } from '@fluent/bundle';
import type { Language } from '../messages/languages.ts';
import { bundleOf, translatorOf } from '../messages/translator.ts';

export const language = document.documentElement.lang as Language;

const bodyOf = (id: string): FluentResource['body'] =>
  (JSON.parse(document.getElementById(id)?.textContent ?? '{ "body": [] }') as FluentResource).body;

/** The topics that this page's embeds asked for with `need`. More may be added as they arrive. */
export const messages = bundleOf(language, {
  body: ['messages-cards', 'messages'].flatMap(bodyOf),
});

export const t = translatorOf(messages);
