import {
  type Game,
  type House,
  legalMoves,
  letterOf,
  mustFeed,
  opponentOf,
  startGame,
} from '../../../../rules/index.ts';
import { capturesOf, type Move, moveOf, movesOf, riskOf } from '../../../../rules/move.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { type MessageId, phrase } from '../../../../shared/messages/phrase.ts';
import type { Consequence, Goal } from '../puzzle.ts';
import { pointAtLanding, punishmentBy } from './remarks.ts';

/** What the other player could capture if it were their turn. */
export const threatsIn = ({ position, rules }: Game): Move[] =>
  capturesOf(startGame({ ...position, turn: opponentOf(position.turn) }, rules));

function leavesNothing(game: Game, house: House, praise: MessageId): Consequence {
  const [reply] = capturesOf(moveOf(game, house).after);
  return reply
    ? { met: false, line: [house, reply.house], why: punishmentBy(reply) }
    : { met: true, line: [house], why: phrase(praise) };
}

export const save: Goal = {
  poses: ({ game }) => threatsIn(game).length > 0,
  judge: ({ game }, house) => leavesNothing(game, house, 'puzzle-right-save'),
  firstStep({ game }) {
    const { house, last } = itemAt(threatsIn(game), 0);
    const say = phrase('puzzle-step-threat', { from: letterOf(house), house: letterOf(last) });
    return { say, ringed: [house, last] };
  },
};

/** A move that does not feed is refused. To show where its seeds would fall, the duty is lifted. */
const withoutDuty = ({ position, rules }: Game): Game =>
  startGame(position, { ...rules, feeding: false });

export const isRiskyToFeed = (game: Game): boolean =>
  movesOf(game).some((move) => riskOf(move) > 0);

export const feed: Goal = {
  poses: ({ game }) => mustFeed(game) && legalMoves(game).length > 1,
  choices: ({ game }) => [...legalMoves(withoutDuty(game))],
  ask: ({ game }) => phrase(isRiskyToFeed(game) ? 'puzzle-ask-feed-safely' : 'puzzle-ask-feed'),
  judge: ({ game }, house) =>
    legalMoves(game).includes(house)
      ? leavesNothing(game, house, 'puzzle-right-feed')
      : { met: false, line: [house], why: phrase('puzzle-short-feed'), from: withoutDuty(game) },
  firstStep: pointAtLanding,
};
