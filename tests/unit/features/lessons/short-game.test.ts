import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { gameIn } from '../../../../src/features/lessons/content/games.ts';
import { readLesson, readLessons } from '../../../../src/features/lessons/content/lessons.ts';
import { wisestAt } from '../../../../src/features/lessons/model/game/course.ts';
import { shortGameMachine } from '../../../../src/features/lessons/model/game/machine.ts';
import { gameBegun, joinGames } from '../../../../src/features/lessons/model/game/state.ts';
import { parsePosition } from '../../../../src/rules/index.ts';
import { sum } from '../../../../src/shared/lists.ts';

const gameOf = (id) => gameIn(readLesson(id));
const from = (id, line) => ({ ...gameOf(id), positions: [parsePosition(line).value] });

function sitDown(game, state = gameBegun()) {
  const clock = new SimulatedClock();
  const actor = createActor(shortGameMachine, { input: { game, state }, clock }).start();
  const now = () => actor.getSnapshot();
  /** Taps a place, and watches until the game waits again. */
  function tap(place) {
    actor.send({ type: 'tap', place });
    const { frames } = now().context;
    while (now().matches('showing')) clock.increment(5000);
    return frames;
  }
  return { actor, now, tap };
}

const resultOf = (frames) => frames.find(({ won }) => won);
const countsOf = (frames) =>
  frames.flatMap(({ mover, count }) => (mover === 'south' && count) || []);

describe('a turn', () => {
  it('counts a house into the store seed by seed', () => {
    const frames = sitDown(from('board', '1-1-1-1-1-1-1-3-1-1-1-1-0-0-S')).tap(7);
    expect(countsOf(frames)).toEqual([1, 2, 3]);
    expect(resultOf(frames).view.board.stores.south).toBe(3);
  });

  it('counts the equal houses of one row in steps, and fills them anew', () => {
    const { tap, now } = sitDown(from('groups', '4-1-4-2-4-1-4-1-1-2-2-3-0-0-S'));
    const frames = tap(2);
    expect(countsOf(frames)).toEqual([4, 8, 12]);
    expect(resultOf(frames).won).toBe('3 × 4 = 12');
    expect(now().context.soFar.position.houses).not.toContain(0);
  });

  it.each([
    ['sowing', (from, seeds, star) => (star - from + 11) % 12 < seeds],
    ['landing', (from, seeds, star) => (from + seeds) % 12 === star],
  ])('in %s wins just the stars that it should, and captures nothing', (id, wins) => {
    for (const house of [0, 1, 2, 3, 4, 5]) {
      const { tap, now } = sitDown(from(id, '1-2-3-4-3-2-1-1-1-1-1-1-0-0-S'));
      const { stars, position } = now().context.soFar;
      const won = stars.filter((star) => wins(house, position.houses[house], star));
      const { board } = resultOf(tap(house)).view;
      expect([board.stores.south, sum(board.houses)]).toEqual([won.length, 21]);
    }
  });

  it('adds up a chain, and explains a miss', () => {
    const game = from('chains', '1-1-1-1-1-2-1-2-4-4-4-4-0-0-S');
    expect(resultOf(sitDown(game).tap(5)).won).toBe('3 + 2 = 5');
    expect(resultOf(sitDown(game).tap(0))).toMatchObject({
      won: '0',
      say: { id: 'guide-safe-own-side' },
    });
  });

  it.each([
    ['capture', 8, 'refused-not-your-house'],
    ['capture', 0, 'refused-empty-house'],
    ['capture', 'south', 'unreadable-store'],
    ['board', 0, 'game-empty'],
  ])('in %s is not used up by a tap on %s', (id, place, reply) => {
    const { tap, now } = sitDown(from(id, '0-1-1-1-1-2-1-2-4-4-4-4-0-0-S'));
    expect(tap(place)).toEqual([]);
    expect(now().context).toMatchObject({ state: { moves: [] }, remark: { say: { id: reply } } });
  });

  it('takes no second tap while it is shown', () => {
    const { actor, now } = sitDown(gameOf('board'));
    for (const place of [0, 1]) actor.send({ type: 'tap', place });
    expect(now().context.state.moves).toEqual([0]);
  });
});

it.each(readLessons().filter(({ game }) => game))(
  'the hints win the game of $id, which reopens as it stood after each turn',
  (lesson) => {
    const game = gameIn(lesson);
    const { actor, now, tap } = sitDown(game);
    const start = now().context.soFar;
    while (now().matches('asking')) {
      actor.send({ type: 'hint' });
      const [house] = now().context.remark.show.ringed;
      expect(house).toBe(wisestAt(game, now().context.soFar)[0].house);
      const shown = tap(house).at(-1).view.board;
      const { state, soFar } = now().context;
      expect(shown.stores).toEqual(soFar.position.stores);
      expect(sitDown(game, state).now().context.soFar).toEqual(soFar);
    }
    expect(now().context.soFar.position.stores.south).toBeGreaterThanOrEqual(game.flag);

    actor.send({ type: 'again' });
    expect(now().context.state).toEqual(gameBegun(1));
    expect(now().context.soFar.position).not.toEqual(start.position);
  },
);

it('passes over stored moves that the board does not allow', () => {
  const game = gameOf('capture');
  const { soFar } = sitDown(game, { go: 0, moves: [9, 40] }).now().context;
  expect(soFar).toEqual(sitDown(game).now().context.soFar);
});

it('of two tabs, goes on from the one that has come further', () => {
  const [begun, going, again] = [gameBegun(), { go: 0, moves: [3] }, gameBegun(1)];
  expect([joinGames(begun, going), joinGames(going, begun)]).toEqual([going, going]);
  expect([joinGames(going, again), joinGames(again, going)]).toEqual([again, again]);
});

it.each([
  ['4-4-S', 'field-count'],
  ['1-1-1-1-1-2-1-2-4-4-4-4-0-0-N', 'the first move'],
  ['4-4-4-4-4-4-4-4-4-4-4-4-0-0-S', 'something to win'],
])('names the file that starts a game from %s', (line, fault) => {
  const lesson = readLesson('capture');
  const bad = { ...lesson, game: { ...lesson.game, positions: [line] } };
  expect(() => gameIn(bad)).toThrow(new RegExp(`capture.lesson.yaml: game: .*${fault}`));
});
