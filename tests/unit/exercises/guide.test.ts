import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { framesOf } from '../../../src/exercises/model/guide/frames.ts';
import { frameOf, guideMachine, SPEEDS } from '../../../src/exercises/model/guide/machine.ts';
import { finalView } from '../../../src/exercises/model/move-views.ts';
import { MODES } from '../../../src/exercises/model/showing.ts';
import { houseOf, HOUSES, legalMoves, seedsInPlay, startGame } from '../../../src/rules/index.ts';
import { translatorFor } from '../../../src/shared/content/messages.ts';
import { LANGUAGES } from '../../../src/shared/messages/languages.ts';
import { anyPosition, anyRules, gameAt } from '../positions.ts';

const START = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';
const CHAIN = '3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';
const LAP = '0-0-0-0-0-12-3-3-3-3-3-3-9-9-S';
const PLACES = [...HOUSES, 'south', 'north'];
const EVENTS = [
  ...PLACES.map((place) => ({ type: 'tap', place })),
  ...[true, false].map((yes) => ({ type: 'answer', yes })),
  ...['hint', 'play', 'pause', 'forward', 'back', 'restart'].map((type) => ({ type })),
];

const moveAt = (line, letter, mode, until?) => ({
  game: gameAt(line),
  house: houseOf(letter),
  mode,
  until,
});

function guide(move) {
  const clock = new SimulatedClock();
  const actor = createActor(guideMachine, { input: { move }, clock }).start();
  const emitted = [];
  actor.on('*', (event) => emitted.push(event));
  const context = () => actor.getSnapshot().context;
  return {
    actor,
    clock,
    emitted,
    context,
    state: () => actor.getSnapshot().value,
    frame: () => frameOf(context()),
    /** House letters, stores, and yes or no. */
    act(...words) {
      for (const word of words) {
        if (typeof word === 'boolean') actor.send({ type: 'answer', yes: word });
        else actor.send({ type: 'tap', place: houseOf(word) ?? word });
      }
    },
  };
}

const anyMove = fc
  .record({
    position: anyPosition,
    rules: anyRules,
    choice: fc.nat(),
    mode: fc.constantFrom(...MODES),
  })
  .map(({ position, rules, choice, mode }) => {
    const game = startGame(position, rules);
    return { game, house: legalMoves(game)[choice % legalMoves(game).length], mode, until: 'end' };
  })
  .filter(({ house }) => house !== undefined);

it('reaches every state in which it can rest', () => {
  const reached = MODES.flatMap((mode) =>
    getShortestPaths(guideMachine, {
      input: { move: moveAt(CHAIN, 'D', mode) },
      events: EVENTS,
      serializeState: ({ value, context }) => `${value} ${context.cursor}`,
    }).map(({ state }) => state.value),
  );
  const resting = Object.keys(guideMachine.states).filter((state) => state !== 'arriving');
  expect(new Set(reached)).toEqual(new Set(resting));
});

describe('watching', () => {
  it('plays at the chosen speed, pauses, and steps both ways', () => {
    const { actor, clock, frame, state } = guide(moveAt(START, 'A', 'watch', 'landing'));
    actor.send({ type: 'speed', speed: 'quick' });
    actor.send({ type: 'play' });
    expect(frame().view.hand).toBe(4);
    clock.increment(2 * SPEEDS.quick);
    clock.increment(SPEEDS.quick);
    expect(frame().view.hand).toBe(2);
    actor.send({ type: 'back' });
    clock.increment(60_000);
    expect([state(), frame().view.hand]).toEqual(['paused', 3]);
    actor.send({ type: 'forward' });
    expect(frame().view.hops).toEqual({ from: 0, count: 2 });
  });

  it.each([
    ['a lap', LAP, 'F', 'guide-skip'],
    ['a grand slam', '1-0-0-0-0-2-1-2-0-0-0-0-21-21-S', 'F', 'guide-safe-grand-slam'],
    ['feeding', '2-0-0-0-3-0-0-0-0-0-0-0-21-22-S', 'E', 'guide-must-feed'],
    ['the winner', '3-0-0-0-0-1-1-0-0-5-5-0-23-10-S', 'F', 'guide-outcome'],
  ])('explains %s in every mode', (_, line, letter, id) => {
    for (const mode of MODES) {
      const said = framesOf(moveAt(line, letter, mode, 'end'), 'south').map(({ say }) => say?.id);
      expect(said).toContain(id);
    }
  });
});

describe('doing', () => {
  it.each([
    ['sows-into-store', START, 'E F south'],
    ['counts-lifted-house', START, 'E E'],
    ['drops-two', START, 'E F F'],
    ['wrong-way', START, 'E D'],
    ['skips-house', START, 'A B D'],
    ['reads-far-row-backwards', START, 'E F f'],
    ['refills-start', LAP, 'F a b c d e f A B C D E F'],
  ])('answers the slip %s, and moves nothing', (slip, line, taps) => {
    const words = taps.split(' ');
    const { act, context } = guide(moveAt(line, words[0], 'do'));
    act(...words.slice(0, -1));
    const { cursor } = context();
    act(words.at(-1));
    expect([context().remark.say.id, context().cursor]).toEqual([`slip-${slip}`, cursor]);
  });

  it('does not hold a double tap against the learner', () => {
    const { act, emitted } = guide(moveAt(START, 'A', 'do', 'landing'));
    act('A', 'A', 'B', 'B', 'C', 'D', 'E', 'E');
    expect(emitted).toEqual([{ type: 'finished', helped: false }]);
  });

  it('walks a chain back to what stops it, and counts on into the store', () => {
    const { act, frame, state, emitted } = guide(moveAt(CHAIN, 'D', 'do'));
    act('D', 'E', 'F', 'a', 'b', 'c', true, true, 'd', 'b', true, true, 'a', true, true);
    expect(frame().sentence).toBe('2 + 3 + 2 = 7');
    act('F', true, false);
    expect(frame().say.id).toBe('guide-stop-own-side');
    act('south', 'south');
    expect(frame().track).toMatchObject({ from: 12, score: 14, flag: 25 });
    act(...Array(9).fill('south'));
    expect([state(), frame().view.board.stores.south]).toEqual(['done', 19]);
    expect(emitted.map(({ slip, helped }) => slip ?? helped)).toEqual([
      'chain-forwards',
      'captures-own-side',
      true,
    ]);
  });
});

describe('predicting', () => {
  it.each([
    ['E', 'guide-guess-right'],
    ['D', 'slip-counts-lifted-house'],
    ['c', 'slip-wrong-way'],
    ['f', 'guide-guess-wrong'],
  ])('sows after a guess of %s, and then replies', (guess, id) => {
    const { act, clock, frame, state } = guide(moveAt(START, 'A', 'predict', 'landing'));
    act(guess);
    while (state() === 'playing') clock.increment(SPEEDS.slow);
    expect([frame().say.id, frame().view.ringed]).toEqual([id, [houseOf(guess)]]);
  });

  it('names no cause where two slips lead to the same house', () => {
    const { act, emitted } = guide(moveAt(START, 'E', 'predict'));
    act('b');
    expect(emitted).toEqual([{ type: 'slipped', slip: undefined }]);
  });
});

it('keeps every seed through any storm of events, and can still be finished', async () => {
  await fc.assert(
    fc.property(anyMove, fc.array(fc.constantFrom(...EVENTS), { size: 'large' }), (move, storm) => {
      const { actor, clock, frame, state } = guide(move);
      for (const event of storm) {
        actor.send(event);
        clock.increment(300);
        const { board, hand } = frame().view;
        expect(seedsInPlay(board) + hand).toBe(seedsInPlay(move.game.position));
      }
      while (state() !== 'done') {
        const { by, place = 0, yes } = frame().wants ?? {};
        actor.send({
          type: { tap: 'tap', guess: 'tap', answer: 'answer' }[by] ?? 'forward',
          place,
          yes,
        });
      }
      expect(frame().view.board).toEqual(finalView(move).board);
    }),
    { numRuns: 60 },
  );
});

it('has words for every frame and every wrong tap, in every language', async () => {
  const translators = LANGUAGES.map(translatorFor);
  await fc.assert(
    fc.property(anyMove, (move) => {
      const said = framesOf(move, 'south', 3).flatMap(({ title, say, wants }) => [
        title,
        say,
        wants?.hint.say,
        wants?.why?.say,
        ...(wants?.by === 'tap' ? PLACES.map((place) => wants.why(place).say) : []),
      ]);
      for (const t of translators)
        expect(said.filter(Boolean).map((one) => t(one))).not.toContain('');
    }),
  );
});
