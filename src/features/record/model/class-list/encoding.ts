import { sum } from '../../../../shared/lists.ts';
import type { Language } from '../../../../shared/messages/languages.ts';
import { vocabularyOf } from './vocabulary.ts';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** Old encodings don't say which they are. */
  readonly guessed: boolean;
}

export const encodingsFor = (language: Language): string[] => [
  'utf-8',
  ...vocabularyOf(language).encodings,
  'utf-16le',
  'utf-16be',
];

const decodeAs = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes);

/** By its mark, or else by the zero bytes that Latin letters have in UTF-16. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const mostlyZero = (side: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 4;
  if (mostlyZero(0) === mostlyZero(1)) return undefined;
  return mostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The language's own letters count for a reading; signs, and capitals inside a word, against. */
function likelihood(text: string, letters: string): number {
  const scores = [...text.matchAll(/(\p{Ll}?)(\P{ASCII})/gu)].map(([, before, found = '']) => {
    if (/[’\s]/.test(found)) return 1;
    if (/\P{L}/u.test(found) || (before && /\p{Lu}/u.test(found))) return -1;
    return letters.includes(found.toLowerCase()) ? 1 : 0;
  });
  const smallFirstLetters = text.match(/(?:^|[^\p{L}'’])[^\P{Ll}a-z]\p{Ll}/gu) ?? [];
  return sum(scores) - smallFirstLetters.length;
}

export function decode(bytes: Uint8Array, language: Language, chosen?: string): Decoded {
  const known = chosen ?? utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  if (known) return { text: decodeAs(bytes, known), encoding: known, guessed: false };

  const { encodings, letters } = vocabularyOf(language);
  return encodings
    .map((encoding) => ({ text: decodeAs(bytes, encoding), encoding, guessed: true }))
    .map((reading) => ({ ...reading, score: likelihood(reading.text, letters) }))
    .reduce((best, reading) => (reading.score > best.score ? reading : best));
}
