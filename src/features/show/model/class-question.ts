import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import type { Question } from '../../../exercises/model/kind.ts';
import type { Scene } from '../../../exercises/model/showing.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';

/** One screenful of an answer. With nothing to say, it leaves the question up and passes by itself. */
export interface AnswerFrame {
  readonly say?: Phrase;
  readonly scene: Scene;
}

/** Something to ask a whole class, and its answer with seeds. */
export interface ClassQuestion {
  readonly prompt: Phrase;
  readonly scene: Scene;
  /** The last frame stays. */
  readonly answer: readonly AnswerFrame[];
  /** For a question of a set: its place there from 1, its maker's words, and itself. */
  readonly inSet?: { readonly number: number; readonly words: string; readonly question: Question };
}

export const played = (frames: readonly MoveFrame[]): AnswerFrame[] =>
  frames.map(({ view }) => ({ scene: { board: view } }));
