import { gameOf, playTurn, withTurn } from '../../../../src/features/play/model/match.ts';
import { parseMatch } from '../../../../src/features/play/model/notation.ts';
import { legalMoves } from '../../../../src/rules/index.ts';
import { pick, seededRandom } from '../../../../src/shared/random.ts';
import { unwrap } from '../../../../src/shared/result.ts';

export const matchOf = (text) => unwrap(parseMatch(text));

/** Goes on at random, avoiding captures and endings wherever it can. */
export function prolonged(start, length, seed = 'long') {
  const random = seededRandom(seed);
  let match = start;
  while (match.turns.length < length) {
    const game = gameOf(match);
    const options = legalMoves(game).map((house) => ({ house, next: playTurn(game, house).game }));
    const open = options.filter(({ next }) => !next.outcome);
    const quiet = open.filter(({ next }) => next.seen.length > 1);
    if (open.length === 0) break;
    match = withTurn(match, pick(random, quiet.length > 0 ? quiet : open).house);
  }
  return match;
}
