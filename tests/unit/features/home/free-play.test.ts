import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import type { Place } from '../../../../src/board/model/board-view.ts';
import { freePlayFrame, freePlayMachine } from '../../../../src/features/home/model/free-play.ts';
import { type Game, HOUSES, seedsInPlay, SIDES, startGame } from '../../../../src/rules/index.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../../src/shared/messages/languages.ts';
import { pick, seededRandom } from '../../../../src/shared/random.ts';

const PLACES = [...HOUSES, ...SIDES];

function board(game: Game = startGame()) {
  const clock = new SimulatedClock();
  const actor = createActor(freePlayMachine, { input: game, clock }).start();
  return {
    actor,
    tap: (place: Place) => actor.send({ type: 'tap', place }),
    beat: () => clock.increment(1000),
    frame: () => freePlayFrame(actor.getSnapshot()),
  };
}

test('a tapped house is sown one seed at a time, and then the other row has the rings', () => {
  const { tap, beat, frame } = board();
  tap(2);
  for (const hand of [4, 3, 2, 1, 0]) {
    expect(frame().view.hand).toBe(hand);
    beat();
  }
  beat();
  expect(frame().view.board.houses).toEqual([4, 4, 0, 5, 5, 5, 5, 4, 4, 4, 4, 4]);
  expect(frame().view.ringed).toEqual([6, 7, 8, 9, 10, 11]);
});

test.each([
  ['south', 'store'],
  [6, 'not-your-house'],
  [1, 'empty-house'],
  [0, 'must-feed'],
] as const)('a tap on %s moves nothing and says why: %s', (place, why) => {
  const houses = [1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0];
  const game = startGame({ houses, stores: { south: 22, north: 22 }, turn: 'south' });
  const { tap, frame } = board(game);
  tap(place);
  expect(frame().say?.id).toBe(`home-refused-${why}`);
  expect(frame().view.board).toEqual(game.position);
  for (const language of LANGUAGES)
    expect(translatorFor(language)(`home-refused-${why}`)).not.toBe('');
});

test('taps anywhere, at any time, lose no seed and reach the end of the game', () => {
  const { actor, tap, beat, frame } = board();
  const random = seededRandom(7);
  const totals = new Set<number>();
  for (let taps = 0; taps < 20_000 && !actor.getSnapshot().matches('over'); taps++) {
    tap(pick(random, PLACES));
    beat();
    const { board: shown, hand = 0 } = frame().view;
    totals.add(seedsInPlay(shown) + hand);
  }
  expect([...totals]).toEqual([48]);
  expect(translatorFor('en')(frame().title)).toMatch(/(You|They) win, \d+ to \d+|a draw/);
  expect(frame().view.ringed).toEqual([]);
});
