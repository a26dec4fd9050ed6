/** Controls, broken characters, and the invisible marks that come along with pasted text. */
const UNWANTED =
  /[^\P{Cc}\s]|[\p{Cs}\p{Noncharacter_Code_Point}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu;

export const cleanName = (text: string): string =>
  text.replace(UNWANTED, '').replace(/\s+/g, ' ').trim().normalize('NFC');

/** Like a name, but it keeps its lines. */
export const cleanNote = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map(cleanName)
    .join('\n')
    .trim();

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
