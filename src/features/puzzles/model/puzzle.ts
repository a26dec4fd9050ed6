import type { Hops } from '../../../board/model/board-view.ts';
import type { Game, House } from '../../../rules/index.ts';
import type { Phrase } from '../../../shared/messages/phrase.ts';
import type { Theme } from './themes.ts';

/** A legal move, as a deeper search than a puzzle's has rated it. */
export interface RatedMove {
  readonly house: House;
  readonly good: boolean;
  /** The other player's best answer. */
  readonly reply?: House;
}

/** A game and a goal for the player to move. It holds no words, and its answers are computed. */
export type Puzzle = { readonly game: Game } & (
  | { readonly theme: Exclude<Theme, 'win' | 'before'> }
  /** `moves` counts the solver's own moves. */
  | { readonly theme: 'win'; readonly moves: number }
  /** The game stands just after a sowing, whose last seed fell in `last`. */
  | { readonly theme: 'before'; readonly last: House }
  | { readonly theme: 'review'; readonly rated: readonly RatedMove[] }
);

export type PuzzleOf<Name extends Puzzle['theme']> = Puzzle & { readonly theme: Name };

/** What comes of choosing a house. */
export interface Consequence {
  readonly met: boolean;
  /** The chosen move, and the reply if one matters. */
  readonly line: readonly House[];
  /** For a sowing that can't have been, and so has no line: its way, as far as what rules it out. */
  readonly traced?: Hops;
  /** Said of the chosen move, before a reply that has something else to teach. */
  readonly aside?: Phrase;
  readonly why: Phrase;
  /** Where the line starts, if not at the puzzle's own game. */
  readonly from?: Game;
  /** What is left to do after the line, when the goal takes several moves. */
  readonly next?: Puzzle;
}

/** A hint that speaks of some houses. */
export interface Clue {
  readonly say: Phrase;
  readonly ringed: readonly House[];
}

export interface Goal<P extends Puzzle = Puzzle> {
  /** Whether the position really holds the theme's idea, such as a threat to be saved from. */
  poses(puzzle: P): boolean;
  /** The houses to choose among, if they are not the legal moves. */
  choices?(puzzle: P): House[];
  /** The question, if it is not the same for the whole theme. */
  ask?(puzzle: P): Phrase;
  judge(puzzle: P, house: House): Consequence;
  /** The first step towards a right house, without naming it. */
  firstStep(puzzle: P, answer: House): Clue;
}
