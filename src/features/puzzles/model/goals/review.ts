import { moveOf } from '../../../../rules/move.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Goal, PuzzleOf } from '../puzzle.ts';
import { pointAtLanding, punishmentBy } from './remarks.ts';

/** A moment from a real game. Which moves are good is for the opponent's search to say. */
export const review: Goal<PuzzleOf<'review'>> = {
  poses: ({ rated }) => rated.some(({ good }) => good),
  judge({ game, rated }, house) {
    const rating = rated.find((move) => move.house === house);
    const { after, captured } = moveOf(game, house);
    if (rating?.good) {
      const side = game.position.turn;
      const why =
        after.outcome?.winner === side
          ? phrase('puzzle-right-win', { score: after.position.stores[side] })
          : phrase('puzzle-right-review', { captured });
      return { met: true, line: [house], why };
    }
    const weaker = phrase('puzzle-short-review');
    if (after.outcome) return { met: false, line: [house], why: phrase('puzzle-ends-game') };
    if (rating?.reply === undefined) return { met: false, line: [house], why: weaker };
    const reply = moveOf(after, rating.reply);
    const why = reply.captured > 0 ? punishmentBy(reply) : weaker;
    return { met: false, line: [house, reply.house], why };
  },
  firstStep: pointAtLanding,
};
