import { unwrap } from '../shared/result.ts';
import { LAP, seedsInPlay } from './board.ts';
import type { Game } from './game.ts';
import { parsePosition } from './notation.ts';
import {
  byteOf,
  BYTES,
  CHANGES,
  HOUSES_ONLY,
  LANDINGS,
  OTHER,
  pack,
  sowingOf,
  STORE,
  WORDS,
} from './packed-board.ts';
import { majorityOf } from './rule-set.ts';

/** How many moves may be made without taking one back. */
export const LONGEST_LINE = 128;
/** For a position to come back, each of the twelve houses must have been lifted. */
const SHORTEST_CYCLE = 12;

/**
 * A game for searching: `make` and `unmake` change it in place and allocate nothing. It is always
 * seen by the player to move, whose houses are 0-5 whichever side they sit on.
 */
export class FastGame {
  /** Every board since the last capture before the search, then the line being tried. */
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  /** For each board, how many moves ago the last capture was. */
  private readonly quiet: Int32Array;
  private top: number;
  private readonly target: number;
  private readonly enough: number;
  private readonly feeding: boolean;
  private readonly spared: boolean;

  /** The game must not be over. `room` allows so many moves more than `LONGEST_LINE`. */
  constructor({ position, rules, seen }: Game, room = 0) {
    const boards = seen.length + LONGEST_LINE + room;
    this.bytes = new Uint8Array(boards * BYTES);
    this.words = new Int32Array(this.bytes.buffer);
    this.quiet = new Int32Array(boards);
    this.top = seen.length - 1;
    this.quiet[this.top] = this.top;
    seen.forEach((line, index) => this.bytes.set(pack(unwrap(parsePosition(line))), index * BYTES));

    const never = seedsInPlay(position) + 1;
    this.target = typeof rules.finish === 'number' ? rules.finish : never;
    const majority = rules.finish === 'last-seed' ? never : majorityOf(seedsInPlay(position));
    this.enough = Math.min(this.target, majority);
    this.feeding = rules.feeding;
    this.spared = rules.grandSlam === 'spared';
  }

  seedsIn(house: number): number {
    return this.byte(byteOf(house));
  }

  /** The mover's store less the other store. */
  lead(): number {
    return this.byte(STORE) - this.byte(OTHER + STORE);
  }

  /** One of the four words of the packed board, for hashing. */
  word(index: number): number {
    return this.words[this.top * WORDS + index] ?? 0;
  }

  canPlay(move: number): boolean {
    const seeds = this.byte(move);
    return seeds > 0 && (move + seeds >= 6 || !this.mustFeed());
  }

  /** The legal moves as a new list, for callers that are in no hurry. */
  moves(): number[] {
    return [0, 1, 2, 3, 4, 5].filter((move) => this.canPlay(move));
  }

  /** Whether the last seed would make two or three on the other side. A grand slam counts. */
  attacks(move: number): boolean {
    const seeds = this.byte(move);
    const last = LANDINGS[sowingOf(move, seeds)] ?? 0;
    if (last < OTHER) return false;
    const held = this.byte(last) + (seeds > LAP ? Math.ceil(seeds / LAP) : 1);
    return held === 2 || held === 3;
  }

  /** Plays a move that `canPlay`, and returns the number of seeds captured. */
  make(move: number): number {
    const { words } = this;
    const sowing = sowingOf(move, this.byte(move));
    const change = sowing * WORDS;
    const from = this.top * WORDS;
    words[from + 4] = (words[from + 2] ?? 0) + (CHANGES[change + 2] ?? 0);
    words[from + 5] = (words[from + 3] ?? 0) + (CHANGES[change + 3] ?? 0);
    words[from + 6] = (words[from] ?? 0) + (CHANGES[change] ?? 0);
    words[from + 7] = (words[from + 1] ?? 0) + (CHANGES[change + 1] ?? 0);
    const top = ++this.top;

    // The board has turned round, so the row that was attacked is now the first.
    const last = (LANDINGS[sowing] ?? 0) - OTHER;
    const captured = last >= 0 && this.isPrey(last) ? this.capture(last) : 0;
    this.quiet[top] = captured > 0 ? 0 : (this.quiet[top - 1] ?? 0) + 1;
    return captured;
  }

  unmake(): void {
    this.top--;
  }

  /** What `look` finds after a move, with the game left as it was. */
  peek<T>(move: number, look: (captured: number) => T): T {
    const found = look(this.make(move));
    this.unmake();
    return found;
  }

  isOver(): boolean {
    return this.byte(OTHER + STORE) >= this.enough || !this.hasMove() || this.repeats();
  }

  /** Once the game is over: the mover's final store less the other. */
  margin(): number {
    let margin = this.lead();
    if (this.byte(OTHER + STORE) >= this.target) return margin;
    for (let house = 0; house < 6; house++) margin += this.byte(house) - this.byte(OTHER + house);
    return margin;
  }

  private byte(index: number): number {
    return this.bytes[this.top * BYTES + index] ?? 0;
  }

  private mustFeed(): boolean {
    return (this.word(2) | (this.word(3) & HOUSES_ONLY)) === 0 && this.feeding;
  }

  private hasMove(): boolean {
    if (!this.mustFeed()) return (this.word(0) | (this.word(1) & HOUSES_ONLY)) !== 0;
    for (let move = 0; move < 6; move++) if (this.canPlay(move)) return true;
    return false;
  }

  private isPrey(house: number): boolean {
    return this.byte(house) >> 1 === 1;
  }

  private capture(last: number): number {
    let first = last + 1;
    let captured = 0;
    while (first > 0 && this.isPrey(first - 1)) captured += this.byte(--first);

    let row = 0;
    for (let house = 0; house < 6; house++) row += this.byte(house);
    if (captured === row && this.spared) return 0;

    const board = this.top * BYTES;
    for (let house = first; house <= last; house++) this.bytes[board + house] = 0;
    this.bytes[board + OTHER + STORE] = this.byte(OTHER + STORE) + captured;
    return captured;
  }

  private repeats(): boolean {
    const { words, top } = this;
    const oldest = top - (this.quiet[top] ?? 0);
    for (let board = top - SHORTEST_CYCLE; board >= oldest; board -= 2) {
      const at = board * WORDS;
      if (
        words[at] === this.word(0) &&
        words[at + 1] === this.word(1) &&
        words[at + 2] === this.word(2) &&
        words[at + 3] === this.word(3)
      )
        return true;
    }
    return false;
  }
}
