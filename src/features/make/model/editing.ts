import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result, succeed } from '../../../shared/result.ts';
import type { KeptSet } from '../../record/index.ts';
import {
  EMPTY_SET,
  lengthOf,
  MOST,
  type QuestionSet,
  type SetQuestion,
  writeSet,
} from '../../sets/index.ts';
import type { SetInHand } from './visit.ts';

/** A question, and where it stood in its set. */
export interface Listed {
  readonly index: number;
  readonly question: SetQuestion;
}

export const setOfOne = (question: SetQuestion): QuestionSet => ({
  ...EMPTY_SET,
  questions: [question],
});

/** Equal for two questions that are the same. */
const spellingOf = (question: SetQuestion): string => writeSet(setOfOne(question));

/** Where a question stands now, since another tab may have moved or removed it. */
export function foundIn({ questions }: QuestionSet, listed?: Listed): Listed | undefined {
  if (!listed) return undefined;
  const [spellings, wanted] = [questions.map(spellingOf), spellingOf(listed.question)];
  const index = spellings[listed.index] === wanted ? listed.index : spellings.indexOf(wanted);
  return index < 0 ? undefined : { ...listed, index };
}

export const without = (set: QuestionSet, index?: number): QuestionSet => ({
  ...set,
  questions: set.questions.filter((_, other) => other !== index),
});

const inserted = (set: QuestionSet, { index, question }: Listed): QuestionSet => ({
  ...set,
  questions: [...set.questions.slice(0, index), question, ...set.questions.slice(index)],
});

export const moved = (set: QuestionSet, { index, question }: Listed, by: 1 | -1): QuestionSet =>
  inserted(without(set, index), { index: Math.max(0, index + by), question });

export const isFull = ({ questions }: QuestionSet): boolean => questions.length >= MOST.questions;

/** How many characters of its own one more question may have. */
export const roomForWords = ({ questions }: QuestionSet): number =>
  Math.min(MOST.words, MOST.allWords - sum(questions.map(({ words }) => lengthOf(words))));

/** The set with one more question, or the limit that it would pass. */
export function withQuestion(set: QuestionSet, listed: Listed): Result<QuestionSet, Phrase> {
  if (isFull(set)) return fail(phrase('make-full', { most: MOST.questions }));
  const over = lengthOf(listed.question.words) - roomForWords(set);
  return over > 0 ? fail(phrase('make-too-long', { over })) : succeed(inserted(set, listed));
}

/**
 * The set as the device has it now, which another tab or a later page may have edited. An edit that
 * the device failed to keep is not given up, and a link is only ever taken for its exact twin.
 */
export function upToDate(inHand: SetInHand, kept: readonly KeptSet[]): SetInHand {
  const { id, set, editedAt = 0 } = inHand;
  const code = writeSet(set);
  const own = kept.find((other) => (id ? other.id === id : writeSet(other.set) === code));
  if (!own || own.at < editedAt || (id && writeSet(own.set) === code)) return inHand;
  return { ...inHand, id: own.id, set: own.set };
}
