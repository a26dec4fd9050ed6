import { letterOf } from '../../../../rules/index.ts';
import {
  biggestFirst,
  capturesOf,
  type Move,
  moveOf,
  movesOf,
  riskOf,
} from '../../../../rules/move.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import type { Goal } from '../puzzle.ts';
import { pointAt } from './remarks.ts';

/** The reply that gives away least; among those, the one that captures most. */
const bestDefence = ({ after }: Move): Move | undefined =>
  biggestFirst(movesOf(after)).sort((one, other) => riskOf(one) - riskOf(other))[0];

/** A quiet move, after which every reply leaves a capture. */
export const trap: Goal = {
  poses: ({ game }) => capturesOf(game).length === 0,
  judge({ game }, house) {
    const reply = bestDefence(moveOf(game, house));
    if (!reply) return { met: false, line: [house], why: phrase('puzzle-ends-game') };
    const line = [house, reply.house];
    return riskOf(reply) === 0
      ? { met: false, line, why: phrase('puzzle-escapes-trap', { house: letterOf(reply.house) }) }
      : {
          met: true,
          line,
          why: phrase('puzzle-right-trap'),
          next: { theme: 'capture', game: reply.after },
        };
  },
  firstStep({ game }, answer) {
    const reply = bestDefence(moveOf(game, answer));
    const { last } = itemAt(reply ? capturesOf(reply.after) : [], 0);
    return pointAt('puzzle-step-aim', last);
  },
};
