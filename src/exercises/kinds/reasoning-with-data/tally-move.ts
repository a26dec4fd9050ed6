import { tallyStrip } from '../../../board/model/figures/move-charts.ts';
import { rowOf, seedsIn } from '../../../rules/index.ts';
import { capturesOf, moveOf, riskOf } from '../../../rules/move.ts';
import { itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { firstFound } from '../../model/positions.ts';
import type { GuidedMove, Showing } from '../../model/showing.ts';
import { drawProspects } from './parts/prospects.ts';

const ranges = {
  1: { marks: [0, 5] },
  2: { marks: [2, 10] },
  3: { marks: [0, 10] },
} as const satisfies Kind['ranges'];

const ROW = rowOf('south');

/** Finish a tally: what does one move win or, at level 3, what does it risk? */
export default {
  id: 'tally-move',
  editions: { 1: 'reasoning-with-data' },
  ranges,
  generate(random, level) {
    const [least, most] = ranges[level].marks;
    const { game, counts, house } = firstFound(() => {
      const { game, wins } = drawProspects(random, [3, most]);
      const counts = level === 3 ? ROW.map((from) => riskOf(moveOf(game, from))) : wins;
      const tallest = Math.max(...counts);
      // Many houses have the same count, so it is the count that is drawn and not the house.
      const marks = pick(random, [
        ...new Set([tallest, ...counts.filter((count) => count >= least)]),
      ]);
      const house = pick(
        random,
        ROW.filter((from) => counts[from] === marks),
      );
      return tallest > 0 && tallest <= most && { game, counts, house };
    });
    const marks = itemAt(counts, house);
    const board = { board: game.position, starred: [house], stores: false };
    const figure = tallyStrip(counts, house);
    const moves: GuidedMove[] = [{ game, house, mode: 'watch' }];
    const { after } = moveOf(game, house);
    const [reply] = level === 3 ? capturesOf(after) : [];
    if (reply) moves.push({ game: after, house: reply.house, mode: 'watch' });
    const tallied = {
      say: phrase('tally-move-tallied', { marks, level }),
      scene: { board, figure: tallyStrip(counts) },
    };
    const shown: Showing = [...moves, tallied];
    const hops = { from: house, count: seedsIn(game.position, house) };
    const first =
      level === 3 ? { board: after.position, arrows: true, stores: false } : { ...board, hops };

    return {
      numbers: { marks },
      prompt: phrase('tally-move-prompt', { level }),
      scene: { board, figure },
      entry: { by: 'count' },
      ...expecting(marks, {
        right: [tallied],
        otherwise: () => [{ say: phrase('exercise-lets-see') }, ...shown],
      }),
      hints: [
        { say: phrase('tally-move-think', { level }) },
        { say: phrase('tally-move-first', { level }), scene: { board: first, figure } },
        shown,
      ],
    };
  },
} satisfies Kind;
