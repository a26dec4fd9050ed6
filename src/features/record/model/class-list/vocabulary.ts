import byLanguage from '../../../../../content/class-list-words.json' with { type: 'json' };
import { itemAt } from '../../../../shared/lists.ts';
import type { Language } from '../../../../shared/messages/languages.ts';
import { type Mark, MARKS } from '../facts.ts';
import { wordsOf } from '../text.ts';

type Vocabulary = (typeof byLanguage)[keyof typeof byLanguage];

// A file's headings may be in any language, whichever the page is in.
const ALL: readonly Vocabulary[] = Object.values(byLanguage);

const wordsFor = (use: 'name' | 'besideName' | 'notName' | 'date' | 'note'): Set<string> =>
  new Set(ALL.flatMap((vocabulary) => wordsOf(vocabulary[use])));

const NAME = wordsFor('name');
const BESIDE_NAME = wordsFor('besideName');
const NOT_NAME = wordsFor('notName');
const DATE = wordsFor('date');
const NOTE = wordsFor('note');

export const vocabularyOf = (language: Language): Vocabulary =>
  new Map(Object.entries(byLanguage)).get(language) ?? itemAt(ALL, 0);

/** "Name of pupil" and "firstName" are; "Name of school" and "Pupil ID" are not. */
export function isNameHeading(cell: string): boolean {
  const bare = cell.replace(/(\S)\s*[([].*/, '$1').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = wordsOf(bare);
  return (
    words.some((word) => NAME.has(word)) &&
    words.every((word) => NAME.has(word) || BESIDE_NAME.has(word))
  );
}

/** "Girls", "Total: 31" and "Class 2B" are; "Efua Page" and "Pupil 7" are not. */
export function isLabel(cell: string): boolean {
  const words = wordsOf(cell);
  const known = words.filter((word) => NOT_NAME.has(word) || NAME.has(word));
  if (known.length > 0 && (known.length === words.length || cell.includes(':'))) return true;
  return /\d/.test(cell) && words.some((word) => NOT_NAME.has(word));
}

export const isDateWord = (text: string): boolean => DATE.has(wordsOf(text).join());

export const isNoteWord = (text: string): boolean => NOTE.has(wordsOf(text).join());

const MARK_WORDS = new Map(
  ALL.flatMap(({ marks }) => MARKS.map((mark) => [wordsOf(marks[mark]).join(), mark] as const)),
);

export const markNamed = (cell: string): Mark | undefined => MARK_WORDS.get(wordsOf(cell).join());
