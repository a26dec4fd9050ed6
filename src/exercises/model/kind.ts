import type { Game, House } from '../../rules/index.ts';
import type { MessageId, Phrase } from '../../shared/messages/phrase.ts';
import type { Random } from '../../shared/random.ts';
import type { Edition } from './editions.ts';
import type { Apparatus } from './hands/apparatus.ts';
import type { Frame, Scene, Showing } from './showing.ts';
import type { Level, Skill } from './skills.ts';
import type { Slip } from './slips.ts';

/** An arrangement of the scene's apparatus. `handsQuestion` makes such a question. */
export interface HandsEntry {
  readonly by: 'hands';
  /** The places to tap, in order, for one right answer. */
  readonly taps: readonly number[];
  /** The number sentence, which writes itself as the child acts. */
  readonly writes: (apparatus: Apparatus) => string;
  /** What the prompt asks for, in numbers and signs alone, for a child who can't read it. */
  readonly aim?: string;
}

/** How an answer is given, and so what its numbers mean. */
export type Entry =
  /** One typed number. */
  | { readonly by: 'count' }
  /** One house. With `orStore`, a tap on a store is an answer too: `STORE`. */
  | { readonly by: 'house'; readonly orStore?: boolean }
  /** The index of one choice. A string is a number or a sign, the same in every language. */
  | {
      readonly by: 'choice';
      readonly choices: readonly (Phrase | string)[];
      /** Up to three long choices, one under another. */
      readonly listed?: boolean;
    }
  /** Several houses: in the order tapped, or else ascending. */
  | { readonly by: 'houses'; readonly inOrder?: boolean }
  /** Several numbers, ascending, from a window of the hundred chart that is five columns wide. */
  | { readonly by: 'squares'; readonly first: number; readonly rows: number }
  | HandsEntry;

export type Answer = readonly number[];

/** Stands in an answer for a tap on either store. */
export const STORE = 12;

export interface Verdict {
  readonly is: 'right' | 'wrong';
  /** Only when the answer singles it out. */
  readonly slip?: Slip;
  readonly show: Showing;
  /** A right answer may lead on to a further question, as a puzzle of several moves does. */
  readonly followUp?: Question;
}

export interface Question {
  /** The numbers that the kind's ranges speak of. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly prompt: Phrase;
  /** Worded for a pencil, if `prompt` is not. */
  readonly paperPrompt?: Phrase;
  readonly scene: Scene;
  /** Drawn for a pencil, if `scene` is not. */
  readonly paperScene?: Scene;
  /** What the key says, if `solution` is not what a pupil writes. */
  readonly paperAnswer?: string;
  /**
   * What it asks or prints that its own number sentence doesn't state, such as `7 + 7 = 14` for
   * half of 14. No two questions of a worksheet share a fact.
   */
  readonly facts?: readonly string[];
  readonly entry: Entry;
  readonly solution: Answer;
  /** Other answers that are right too. */
  readonly alsoRight?: readonly Answer[];
  /** Why an answer can't be judged at all, such as a tap on an empty house. That is not a try. */
  refuse?(answer: Answer): Phrase | undefined;
  judge(answer: Answer): Verdict;
  /** A question to think about, the first step, and the whole thing shown. */
  readonly hints: readonly [Frame, Frame, Showing];
}

export type Range = readonly [min: number, max: number];

/** A legal move of South's. */
export interface Sowing {
  readonly game: Game;
  readonly house: House;
}

/** A number that a teacher may choose. */
export interface OwnNumber {
  readonly label: MessageId;
  readonly range: Range;
  /** With the other examples, it makes a question. */
  readonly example: number;
}

/** Links hold the numbers in this order, so it is permanent, and a range may only grow. */
interface OwnNumbers {
  readonly numbers: readonly OwnNumber[];
  /** Given whole numbers within their ranges. A phrase says why they make no question. */
  ask(...numbers: number[]): Question | Phrase;
  /** For a kind whose levels differ by more than the size of their numbers. */
  level?(...numbers: number[]): Level;
}

/** A family of questions. Its id is permanent, because links and records hold it. */
export interface Kind {
  readonly id: string;
  /** Its skill from each of these editions on. `null` retires it. */
  readonly editions: Readonly<Record<Edition, Skill | null>>;
  /** From this edition on only its lesson asks it, and its answers are evidence of no skill. */
  readonly lessonOnlyFrom?: Edition;
  readonly ranges: Readonly<Record<Level, Readonly<Record<string, Range>>>>;
  /** It is answered by handling or sowing seeds. Level 1 of a skill starts with such a kind. */
  readonly byHand?: boolean;
  /** The topics of messages that it shares with other skills. */
  readonly topics?: readonly string[];
  generate(random: Random, level: Level): Question;
  /** Its question about a move on a teacher's own board. */
  askOf?(sowing: Sowing, level: Level): Question;
  readonly own?: OwnNumbers;
}

/** A kind as one edition has it. */
export interface SkillKind extends Kind {
  readonly skill: Skill;
  readonly lessonOnly?: boolean;
}

/** The kinds that a skill may start with. */
export const openersAmong = (kinds: readonly SkillKind[], level: Level): readonly SkillKind[] =>
  level === 1 && kinds.some(({ byHand }) => byHand) ? kinds.filter(({ byHand }) => byHand) : kinds;

/** A question, and where it belongs. */
export interface Exercise extends Question {
  readonly kind: string;
  readonly skill: Skill;
  readonly level: Level;
  /** Its answers are no evidence of the skill. */
  readonly uncounted?: boolean;
  /** What the maker of a set wrote, to stand before the prompt. */
  readonly words?: string;
}

/** Equal for two questions that look the same. */
export const lookOf = ({ prompt, scene, entry }: Question): string =>
  // A figure's label and the sentence say all that differs in it, and its shapes are many.
  JSON.stringify([
    prompt,
    scene.board ?? scene.apparatus,
    scene.sentence,
    scene.figure?.label,
    entry,
  ]);

/** A question of a kind, unlike the ones given. */
export function pose(
  kind: SkillKind,
  level: Level,
  random: Random,
  ...unlike: Question[]
): Exercise {
  const seen = unlike.map(lookOf);
  let question = kind.generate(random, level);
  // A small kind can run out of questions on a long worksheet; a repeat is better than none.
  for (let tries = 0; tries < 50 && seen.includes(lookOf(question)); tries++) {
    question = kind.generate(random, level);
  }
  return { ...question, kind: kind.id, skill: kind.skill, level, uncounted: kind.lessonOnly };
}
