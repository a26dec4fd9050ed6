import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Translate } from './phrase.ts';

/** Throws on a missing message or value, so that no test or build can pass over one. */
export function translatorOf(language: string, messages: FluentResource): Translate {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(messages);

  return (what, given) => {
    const { id, values } = typeof what === 'string' ? { id: what, values: given } : what;
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`No message "${id}" in ${language}`);
    return bundle.formatPattern(pattern, values);
  };
}

export const createTranslator = (language: string, fluentSource: string): Translate =>
  translatorOf(language, new FluentResource(fluentSource));
