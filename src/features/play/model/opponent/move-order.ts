import { type FastGame, LONGEST_LINE } from '../../../../rules/fast-game.ts';

const FIRST = 1 << 20;
const ATTACK = 1 << 18;
const MOST_CREDIT = 1 << 14;
const COUNTS = 64;

/** Sorts moves so that the best is likely to be tried first, which is what makes alpha-beta fast. */
export class MoveOrder {
  /** Six places for each ply. A place holds a priority above three bits of move. */
  private readonly lists = new Int32Array(LONGEST_LINE * 6);
  /** How well lifting so many seeds from such a house has done so far, for each player. */
  private readonly credit = new Int32Array(2 * 6 * COUNTS);

  /** Lists the legal moves at a ply, and returns how many there are. */
  sort(game: FastGame, ply: number, favourite: number): number {
    const { lists } = this;
    const start = ply * 6;
    let end = start;
    for (let move = 0; move < 6; move++) {
      if (!game.canPlay(move)) continue;
      const credit = this.credit[this.accountOf(game, ply, move)] ?? 0;
      const priority = move === favourite ? FIRST : credit + (game.attacks(move) ? ATTACK : 0);
      const listed = (priority << 3) | move;
      let place = end++;
      for (; place > start && (lists[place - 1] ?? 0) < listed; place--) {
        lists[place] = lists[place - 1] ?? 0;
      }
      lists[place] = listed;
    }
    return end - start;
  }

  moveAt(ply: number, rank: number): number {
    return (this.lists[ply * 6 + rank] ?? 0) & 7;
  }

  /** Credits the move that refuted a position, at the cost of those tried before it. */
  reward(game: FastGame, ply: number, rank: number, depth: number): void {
    const amount = Math.min(depth * depth * 8, MOST_CREDIT / 8);
    for (let tried = 0; tried <= rank; tried++) {
      const account = this.accountOf(game, ply, this.moveAt(ply, tried));
      const credit = this.credit[account] ?? 0;
      const fading = ((credit * amount) / MOST_CREDIT) | 0;
      this.credit[account] = credit - fading + (tried === rank ? amount : -amount);
    }
  }

  private accountOf(game: FastGame, ply: number, move: number): number {
    return ((ply & 1) * 6 + move) * COUNTS + game.seedsIn(move);
  }
}
