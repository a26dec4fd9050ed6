import type { Skill } from '../../../exercises/model/skills.ts';
import type { House, Position } from '../../../rules/index.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { KeptSet } from '../../record/index.ts';
import type { QuestionSet, SetQuestion } from '../../sets/index.ts';
import type { SetUpTool } from '../../show/index.ts';
import type { Listed } from './editing.ts';

export type QuestionFrom<From extends SetQuestion['from']> = Extract<SetQuestion, { from: From }>;

/** A board with the near row to move, and the house to sow if one is chosen. */
export interface OwnBoard {
  readonly position: Position;
  readonly house?: House;
}

/** What each screen of the maker holds, whatever has been typed in it included. */
interface Tasks {
  sets: { fault?: Phrase; removed?: readonly KeptSet[] };
  set: { removed?: readonly Listed[]; refusal?: Phrase };
  title: { typed: string };
  add: object;
  board: OwnBoard & { tool?: SetUpTool; notice?: Phrase };
  asks: OwnBoard & { notice?: Phrase };
  numbers: { skill: Skill; kind?: number; typed?: readonly string[] };
  stock: { question: QuestionFrom<'stock'> };
  drawn: { question: QuestionFrom<'drawn'> };
  /** With no set in hand, `into` is the id of a kept one, or empty for a new one. */
  words: { question: SetQuestion; typed: string; into?: string };
  use: object;
  /** A friend's puzzle, or else the set in hand. */
  send: { set?: QuestionSet };
  /** Of a board, or else of the set in hand. */
  embed: { board?: OwnBoard; withoutMove?: boolean; withoutNumerals?: boolean; isCopied?: boolean };
  'hand-over': { question: SetQuestion };
}

export type MakerTask<Name extends keyof Tasks = keyof Tasks> = {
  [Is in Name]: { readonly is: Is } & Readonly<Tasks[Is]>;
}[Name];

export interface SetInHand {
  /** What the device keeps it under. A set from a link has none until it is edited. */
  readonly id?: string;
  readonly set: QuestionSet;
  /** When it was last edited in this visit. */
  readonly editedAt?: number;
}

/** One entry of the browser's history. The screen is a function of it. */
export interface MakerVisit {
  readonly task: MakerTask;
  readonly inHand?: SetInHand;
  /** The question whose place the one being made will take. */
  readonly changing?: Listed;
  readonly forFriend?: boolean;
  /** The tab was opened here, so Back leads nowhere. */
  readonly isFirst?: boolean;
}
