import { cleanName, cutTo } from '../../../shared/text.ts';

/** In characters. A class's name goes into a file's, which may have 255 bytes. */
export const LONGEST = { name: 100, className: 50, note: 2000 } as const;

export const fitClassName = (name: string): string => cutTo(cleanName(name), LONGEST.className);

/** Like a name, but it keeps its lines. */
export const cleanNote = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map(cleanName)
    .join('\n')
    .trim();

export const fitName = (name: string): string => cutTo(name, LONGEST.name);

export const fitNote = (note: string): string => cutTo(note, LONGEST.note);

/** Text from before the limits stays whole when it is edited, but can't grow. */
export const roomFor = (what: keyof typeof LONGEST, held = ''): number =>
  Math.max(LONGEST[what], held.length);

/** The words of a text, without case or accents, for comparing. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A spreadsheet takes a CSV cell for a formula, number or date unless it starts with a letter. */
export const guardCell = (text: string): string => (/^\P{L}/u.test(text) ? `'${text}` : text);

export const unguardCell = (text: string): string => text.replace(/^'(?=\P{L})/u, '');
