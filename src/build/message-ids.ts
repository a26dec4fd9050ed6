import type { AstroIntegration } from 'astro';
import { englishIds } from '../shared/content/messages.ts';

/** Declares the union that src/shared/messages/phrase.ts exports as `MessageId`. */
export const declarationOf = (ids: Iterable<string>): string =>
  `type EnglishMessageId =\n${Array.from(ids, (id) => `  | '${id}'`).join('\n')};\n`;

/** Makes a type of the English messages' ids whenever Astro syncs, checks or builds. */
export const messageIds = (): AstroIntegration => ({
  name: 'message-ids',
  hooks: {
    'astro:config:done': ({ injectTypes }) => {
      injectTypes({ filename: 'types.d.ts', content: declarationOf(englishIds()) });
    },
  },
});
