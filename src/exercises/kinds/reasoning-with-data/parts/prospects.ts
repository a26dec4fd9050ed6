import { type Game, HOUSES, rowOf } from '../../../../rules/index.ts';
import { moveOf } from '../../../../rules/move.ts';
import type { Random } from '../../../../shared/random.ts';
import type { Range } from '../../../model/kind.ts';
import { firstFound, lessonGame, scatter, within } from '../../../model/positions.ts';

const ROW = rowOf('south');

export interface Prospects {
  readonly game: Game;
  /** What each of South's houses wins. */
  readonly wins: readonly number[];
}

/** A board on which every house can be played, three or more capture, and one wins the most. */
export function drawProspects(random: Random, best: Range): Prospects {
  return firstFound(() => {
    const row = ROW.map((house) => within(random, [Math.max(1, 4 - house), 8 - house]));
    // Houses of one or two can be captured. One other breaks up the chains, and reaches your row.
    const full = within(random, [6, 11]);
    const gap = { [full]: HOUSES.length - full + within(random, [2, 5]) };
    const game = lessonGame(scatter(random, [1, 2], { ...row, ...gap }));
    const wins = ROW.map((house) => moveOf(game, house).captured);
    const [most = 0, second = 0, third = 0] = [...wins].sort((a, b) => b - a);
    return third > 0 && most > second && most >= best[0] && most <= best[1] && { game, wins };
  });
}
