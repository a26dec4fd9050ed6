import type { FluentResource } from '@fluent/bundle';
import type { Language } from '../messages/languages.ts';
import { translatorOf } from '../messages/translator.ts';

export const language = document.documentElement.lang as Language;

const parsed = document.getElementById('messages')?.textContent ?? '{ "body": [] }';

/** Knows the topics that this page's embeds asked for with `need`. */
export const t = translatorOf(language, JSON.parse(parsed) as FluentResource);
