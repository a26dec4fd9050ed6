import { describe, expect, test } from 'vitest';
import { gameOf, housesPlayed, withTurn } from '../../../../src/features/play/model/match.ts';
import { hintFor } from '../../../../src/features/play/model/opponent/hint.ts';
import { chooseMove } from '../../../../src/features/play/model/opponent/index.ts';
import { turningPoints } from '../../../../src/features/play/model/opponent/turning-points.ts';
import { tellEnding } from '../../../../src/features/play/model/telling.ts';
import { legalMoves, opponentOf, SIDES } from '../../../../src/rules/index.ts';
import { capturesOf, moveOf, movesOf, riskOf } from '../../../../src/rules/move.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { range } from '../../../../src/shared/lists.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { seededRandom } from '../../../../src/shared/random.ts';
import { matchOf } from './matches.ts';

// What is said comes from the search's fast board. Here it is held to games played by `play`.

const TERMS = [
  'game=1',
  'game=1&finish=10',
  'game=1&feeding=no',
  'game=1&finish=last-seed&slam=captured',
  'position=1-1-1-1-1-1-1-1-1-1-1-1-0-0-S',
  'position=1-0-1-0-1-1-1-1-0-1-0-1-0-0-S&slam=captured',
];

function playedOut(terms, seed) {
  const thinking = { level: 1 + (seed % 2), timeMs: 0, random: seededRandom(seed), now: () => 0 };
  let match = matchOf(terms);
  while (!gameOf(match).outcome) match = withTurn(match, chooseMove(gameOf(match), thinking));
  return match;
}

const gamesOf = (count) =>
  TERMS.flatMap((terms) => range(1, count).map((seed) => playedOut(terms, seed)));

/** Who has won after a move and each reply to it: undefined where the game goes on. */
const winnersAfter = ({ after }) =>
  (after.outcome ? [after] : movesOf(after).map((reply) => reply.after)).map(
    ({ outcome }) => outcome?.winner,
  );

function isSureToWin(game, side, moves) {
  if (game.outcome || moves === 0) return game.outcome?.winner === side;
  const wins = ({ after }) => isSureToWin(after, side, moves - 1);
  return game.position.turn === side ? movesOf(game).some(wins) : movesOf(game).every(wins);
}

/** What each reason claims. */
function claimsOf(game, house, seeds) {
  const [you, them] = [game.position.turn, opponentOf(game.position.turn)];
  const [move, all] = [moveOf(game, house), movesOf(game)];
  const winners = winnersAfter(move);
  const letsThemWin = (other) => winnersAfter(other).includes(them);
  const ifOpen = (claim) => () => winners.includes(undefined) && !letsThemWin(move) && claim();
  return {
    wins: () => winners.every((winner) => winner === you),
    draws: () => winners.includes('draw') && winners.every((one) => [you, 'draw'].includes(one)),
    loses: () => all.every(({ after }) => after.outcome?.winner === them),
    endangered: () => !move.after.outcome && all.every(letsThemWin),
    captures: ifOpen(() => move.captured === seeds),
    only: ifOpen(() => all.length === 1),
    prepares: ifOpen(() =>
      movesOf(move.after).every(({ after }) => capturesOf(after)[0]?.captured >= seeds),
    ),
    holds: ifOpen(() => all.some(letsThemWin)),
    safe: ifOpen(() => riskOf(move) === 0 && all.map(riskOf).includes(seeds)),
    quiet: ifOpen(() => riskOf(move) === 0),
    safer: ifOpen(() => riskOf(move) === seeds && all.some((other) => riskOf(other) > seeds)),
    later: ifOpen(() => riskOf(move) === seeds),
  };
}

test('whichever move the search likes, the hint is true when it is played out', () => {
  const said = new Set();
  for (const game of gamesOf(8).flatMap(({ games }) => games.slice(-10, -1))) {
    for (const searched of legalMoves(game)) {
      const { house, reason } = hintFor(game, searched);
      const name = reason.id.replace('play-hint-', '');
      said.add(name);
      const isTrue = claimsOf(game, house, reason.values.seeds)[name]();
      expect(isTrue, `${name} of ${reason.values.letter} at ${game.seen.at(-1)}`).toBe(true);
    }
  }
  expect([...said].sort()).toEqual(Object.keys(claimsOf(gameOf(matchOf('game=1')), 0, 0)).sort());
});

describe('a review', () => {
  const pointsOf = (match, sides = SIDES) =>
    turningPoints(match.games[0], housesPlayed(match), sides);

  test('does not call the winning move a miss because another wins more seeds', () => {
    const match = matchOf('game=1&level=1&finish=10&moves=EbCdFcDeAaF');
    expect(gameOf(match).outcome.winner).toBe('south');
    expect(pointsOf(match, ['south']).filter(({ index, found }) => index === 10 && !found)).toEqual(
      [],
    );
  });

  test('blames no move that is sure to win, and praises none that is sure to lose', () => {
    const moments = gamesOf(4).flatMap((match) =>
      pointsOf(match).map((point) => ({ ...point, game: match.games[point.index] })),
    );
    expect(moments.length).toBeGreaterThan(24);
    for (const { game, played, found, rated } of moments) {
      const { turn } = game.position;
      const gives = (house, side, moves) => isSureToWin(moveOf(game, house).after, side, moves);
      const faults = rated.filter(({ house, good }) =>
        good ? gives(house, opponentOf(turn), 3) : gives(house, turn, house === played ? 4 : 1),
      );
      expect(faults, game.seen.at(-1)).toEqual([]);
      expect(rated.find(({ house }) => house === played).good).toBe(found);
    }
  });
});

describe('an ending', () => {
  const SLAM = 'position=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S&moves=F&slam=captured';
  const told = (match, language = 'en') =>
    translatorFor(language)(tellEnding(match, gameOf(match).outcome));

  test.each([
    [
      `${SLAM}&finish=last-seed`,
      'A grand slam captured the whole row. North has no seeds left to sow.',
    ],
    [SLAM, 'A grand slam captured the whole row. South has captured more than half of the seeds.'],
    [`${SLAM}&finish=23`, 'A grand slam captured the whole row. South reached 23.'],
    [
      'position=0-0-0-0-0-1-1-0-0-0-0-0-23-23-S&moves=F',
      'The grand slam captured nothing. North can’t feed the empty row: no seed reaches it.',
    ],
    [
      'position=3-0-0-0-0-1-1-0-0-5-5-0-23-10-S&moves=F',
      'South has captured more than half of the seeds.',
    ],
  ])('names a grand slam only if one brought it about: %s', (link, words) => {
    expect(told(matchOf(link))).toBe(words);
    for (const language of LANGUAGES) expect(told(matchOf(link), language)).not.toMatch(/[{}]/);
  });
});
