import { type Game, letterOf, seedsIn } from '../../../../rules/index.ts';
import { capturesOf, type Move, moveOf, movesOf } from '../../../../rules/move.ts';
import { type Phrase, phrase } from '../../../../shared/messages/phrase.ts';
import type { Goal } from '../puzzle.ts';
import { pointAtLanding, punishmentBy } from './remarks.ts';

const captureOf = ({ chain, captured, last }: Move): Phrase =>
  chain.length > 1
    ? phrase('puzzle-right-chain', { sum: chain.join(' + '), captured })
    : phrase('puzzle-right-capture', { house: letterOf(last), captured });

const missOf = ({ miss }: Move): Phrase | undefined =>
  miss &&
  phrase(`puzzle-miss-${miss.why}`, {
    house: letterOf(miss.house),
    seeds: seedsIn(miss.board, miss.house),
  });

interface Capturing {
  readonly poses: (game: Game) => boolean;
  /** Says why a capture is not the one that was asked for, if it is not. */
  readonly fallsShort?: (move: Move, game: Game) => Phrase | undefined;
}

/** A goal that is met by a capture on this very move. */
const capturing = ({ poses, fallsShort }: Capturing): Goal => ({
  poses: ({ game }) => poses(game),
  judge({ game }, house) {
    const move = moveOf(game, house);
    const fault = missOf(move) ?? fallsShort?.(move, game);
    if (!fault) return { met: true, line: [house], why: captureOf(move) };
    const [reply] = capturesOf(move.after);
    if (!reply) return { met: false, line: [house], why: fault };
    return { met: false, line: [house, reply.house], aside: fault, why: punishmentBy(reply) };
  },
  firstStep: pointAtLanding,
});

export const capture = capturing({ poses: (game) => capturesOf(game).length > 0 });

export const biggest = capturing({
  poses: (game) => new Set(capturesOf(game).map(({ captured }) => captured)).size > 1,
  fallsShort: ({ captured }, game) =>
    capturesOf(game).some((other) => other.captured > captured)
      ? phrase('puzzle-short-biggest', { captured })
      : undefined,
});

export const chain = capturing({
  poses: (game) => capturesOf(game).some((move) => move.chain.length > 1),
  fallsShort: (move) => (move.chain.length > 1 ? undefined : phrase('puzzle-short-chain')),
});

export const lap = capturing({
  poses: (game) => capturesOf(game).some(({ laps }) => laps),
  fallsShort: ({ laps }) => (laps ? undefined : phrase('puzzle-short-lap')),
});

export const grandSlam = capturing({
  poses: (game) => movesOf(game).some(({ miss }) => miss?.why === 'grand-slam'),
});
