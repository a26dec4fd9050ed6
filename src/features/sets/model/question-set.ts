import { type Edition, LATEST_EDITION } from '../../../exercises/model/editions.ts';
import type { Level, Skill } from '../../../exercises/model/skills.ts';
import type { Board, House } from '../../../rules/index.ts';
import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { fail, type Result } from '../../../shared/result.ts';
import type { Theme } from '../../puzzles/index.ts';

/** Text is counted in characters. `allWords` keeps a full set's QR code readable. */
export const MOST = { questions: 16, title: 40, words: 80, allWords: 160, number: 4095 };

/** What can be asked of a board. Links hold each one's place, so only append, up to ten. */
export const ASKS = ['landing', 'captured', 'best', 'win'] as const;

export type BoardAsk = (typeof ASKS)[number];

/** In the others the pupil chooses the move. */
export const isOfOneHouse = (ask: BoardAsk): boolean => ask === 'landing' || ask === 'captured';

/** A board that someone set up. The near row moves. */
export interface BoardQuestion {
  readonly from: 'board';
  readonly board: Board;
  readonly ask: BoardAsk;
  /** The house that is sown, from 0 to 5. It is 0 where the pupil chooses the move. */
  readonly house: House;
}

interface StockQuestion {
  readonly from: 'stock';
  readonly theme: Theme;
  readonly number: number;
}

interface OfKind {
  readonly skill: Skill;
  /** Its place among the skill's kinds in the set's edition, as `kindsIn` orders them. */
  readonly kind: number;
}

interface DrawnQuestion extends OfKind {
  readonly from: 'drawn';
  readonly seed: number;
}

interface NumbersQuestion extends OfKind {
  readonly from: 'numbers';
  readonly numbers: readonly number[];
}

export type SetQuestion = (BoardQuestion | StockQuestion | DrawnQuestion | NumbersQuestion) & {
  readonly level: Level;
  /** The maker's own words, on one line. Empty if there are none. */
  readonly words: string;
};

/** Questions that someone chose, in order. It holds no answer: those are computed. */
export interface QuestionSet {
  readonly edition: Edition;
  readonly title: string;
  readonly questions: readonly SetQuestion[];
}

export const EMPTY_SET: QuestionSet = { edition: LATEST_EDITION, title: '', questions: [] };

export const lengthOf = (text: string): number => [...text].length;

export const isWithinLimits = ({ title, questions }: QuestionSet): boolean =>
  questions.length <= MOST.questions &&
  lengthOf(title) <= MOST.title &&
  questions.every(({ words }) => lengthOf(words) <= MOST.words) &&
  sum(questions.map(({ words }) => lengthOf(words))) <= MOST.allWords;

/** The editor's link may hold a set that is still empty, which can't be played or printed. */
export const withQuestions = (link: Result<QuestionSet, Phrase>): Result<QuestionSet, Phrase> =>
  link.ok && link.value.questions.length === 0 ? fail(phrase('set-missing')) : link;
