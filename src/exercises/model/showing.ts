import type { BoardView } from '../../board/model/board-view.ts';
import type { Drawing } from '../../board/model/drawing/drawing.ts';
import type { Game, House } from '../../rules/index.ts';
import type { Phrase } from '../../shared/messages/phrase.ts';
import type { Apparatus } from './hands/apparatus.ts';

/** What stands between a question and its answer. Any part may be left out. */
export interface Scene {
  readonly board?: BoardView;
  /** Seeds in a heap, houses or frames, in place of a board. */
  readonly apparatus?: Apparatus;
  readonly figure?: Drawing;
  /** The figure only mimes the prompt. On paper it would be taken for data, so it is left out. */
  readonly figureIsCue?: boolean;
  /** On paper the answer is written in the figure, as under a column sum, and needs no box. */
  readonly figureTakesAnswer?: boolean;
  /** On paper, a box for each of these names, where no number sentence would explain them. */
  readonly boxNames?: readonly Phrase[];
  /** A number sentence, such as `2 + 3 = ?`. The `?` is drawn as a box. */
  readonly sentence?: string;
}

/** Something said over a scene. */
export interface Frame {
  readonly say: Phrase;
  /** The question's own scene, if left out. */
  readonly scene?: Scene;
  /** A frame that is one step of a count moves on by itself, and its number is spoken. */
  readonly count?: number;
}

export const MODES = ['watch', 'do', 'predict'] as const;

export type Mode = (typeof MODES)[number];

/** A legal move, to be walked through seed by seed. */
export interface GuidedMove {
  readonly game: Game;
  readonly house: House;
  readonly mode: Mode;
  /** Said as a watched move begins, such as whose move it is. */
  readonly intro?: Phrase;
  /** A house that the move is aimed at. It keeps a ring during the sowing. */
  readonly aim?: House;
  /** Where to stop: at the last seed, after the capture (if left out) or after the game's end. */
  readonly until?: 'landing' | 'capture' | 'end';
}

/** Shown in order. The last is a frame, which stays on screen. */
export type Showing = readonly [...(Frame | GuidedMove)[], Frame];

export const isMove = (shown: Frame | GuidedMove): shown is GuidedMove => 'game' in shown;
