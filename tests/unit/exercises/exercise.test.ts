import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { KINDS } from '../../../src/exercises/model/catalogue.ts';
import { arrangementOf, handleOf } from '../../../src/exercises/model/hands/apparatus.ts';
import { lookOf, STORE } from '../../../src/exercises/model/kind.ts';
import { exerciseMachine } from '../../../src/exercises/model/machine.ts';
import { mark } from '../../../src/exercises/model/marking.ts';
import { roundOf } from '../../../src/exercises/model/round.ts';
import { roundBegun, roundStateSchema } from '../../../src/exercises/model/round-state.ts';
import { puzzleOf, puzzleRound } from '../../../src/features/puzzles/index.ts';
import { PUZZLES } from '../../../src/features/puzzles/model/collection.ts';

const roundOfKind = (id, length = 2, level = 1) =>
  roundOf(Array(length).fill({ kind: KINDS.find((kind) => kind.id === id), level }), id);

function run(round, stored?) {
  const clock = new SimulatedClock();
  const actor = createActor(exerciseMachine, { input: { round, state: stored }, clock });
  const [attempts, visited] = [[], new Set()];
  actor.on('attempt', ({ attempt }) => attempts.push(attempt.result));
  actor.subscribe((state) => state._nodes.forEach(({ id }) => visited.add(id)));
  actor.start();
  const state = () => actor.getSnapshot();
  const send = (type, more?) => actor.send({ type, ...more });
  return {
    ...{ attempts, visited, state, send, clock },
    exercise: () => state().context.exercise,
    right: () => send('answer', { given: state().context.exercise.solution }),
    wrong: () => send('answer', { given: '999' }),
    onward() {
      while (!state().matches('asking') && !state().matches('finished')) send('next');
    },
  };
}

it('reports an attempt the moment it is marked, alone or with help', () => {
  const { right, wrong, onward, attempts, state } = run(roundOfKind('count-house'));
  right();
  expect(attempts).toEqual(['alone']);
  onward();
  wrong();
  onward();
  right();
  onward();
  expect(attempts).toEqual(['alone', 'wrong', 'helped']);
  expect([state().value, state().context.state.results]).toEqual(['finished', ['alone', 'helped']]);
});

it('counts a double tap on the right answer once', () => {
  const { right, attempts } = run(roundOfKind('match-numeral'));
  right();
  right();
  expect(attempts).toEqual(['alone']);
});

it('counts a wrong answer once while its reply is on screen', () => {
  const { send, exercise, attempts } = run(roundOfKind('most-or-fewest'));
  const given = [(exercise().solution[0] + 1) % 6];
  send('answer', { given });
  send('answer', { given });
  expect(attempts).toEqual(['wrong']);
  send('next');
  send('answer', { given });
  expect(attempts).toEqual(['wrong', 'wrong']);
});

it.each([
  ['count-house', '4 5', 'unreadable-several-numbers'],
  ['count-house', '', 'unreadable-empty'],
  ['match-numeral', [STORE], 'unreadable-store'],
  ['sown-houses', [], 'unreadable-nothing-picked'],
  ['reach-house', [8], 'refused-not-your-house'],
])('explains what %s cannot read in %j, and counts no try', (id, given, why) => {
  const { send, state, right, attempts } = run(roundOfKind(id));
  send('answer', { given });
  expect([state().value, state().context.unreadable.id]).toEqual(['asking', why]);
  right();
  expect(attempts).toEqual(['alone']);
});

it.each([
  ['column-sum', [38, 25], '36'],
  ['column-sum', [38, 22], '06'],
  ['column-difference', [900, 7], '398'],
])('counts no try when %s of %j is typed from the ones, as %s', (id, numbers, typed) => {
  const question = KINDS.find((kind) => kind.id === id).own.ask(...numbers);
  expect(mark(question, typed)).toEqual({ is: 'unreadable', why: { id: 'column-backwards' } });
  expect(mark(question, [...typed].reverse().join('')).is).toBe('right');
});

it.each([
  ['add-each-column', 1],
  ['take-each-column', -1],
])('counts no try when a column of %s is given the whole answer', (id, sign) => {
  const { send, state, exercise, attempts } = run(roundOfKind(id, 2, 2));
  const { upper, lower } = exercise().numbers;
  send('answer', { given: String(upper + sign * lower) });
  expect([state().context.unreadable.id, attempts]).toEqual(['column-whole-answer', []]);
});

it('climbs three hints, and then asks a fresh question of the same kind', () => {
  const { send, onward, right, state, exercise } = run(roundOfKind('count-house'));
  const first = exercise();
  for (const hint of first.hints) {
    send('hint');
    expect(state().context.reply.show).toEqual([hint].flat());
    onward();
  }
  right();
  onward();
  expect([state().context.state.results, exercise().kind]).toEqual([[], first.kind]);
  expect(lookOf(exercise())).not.toBe(lookOf(first));
});

it('shows the whole thing after three wrong answers', () => {
  const { wrong, onward, state, exercise } = run(roundOfKind('count-house'));
  for (let tries = 0; tries < 3; tries++) {
    wrong();
    onward();
  }
  expect(state().context.reply.show).toBe(exercise().hints[2]);
});

it('ends a question as wrong when its tries are used up', () => {
  const { wrong, onward, state } = run({ ...roundOfKind('count-house'), tries: 1 });
  wrong();
  onward();
  expect(state().context.state.results).toEqual(['wrong']);
});

it('takes up a round with the question that was next', () => {
  const whole = run(roundOfKind('count-house', 3));
  whole.right();
  whole.onward();
  const resumed = run(roundOfKind('count-house', 3), roundBegun(['alone']));
  expect(lookOf(resumed.exercise())).toBe(lookOf(whole.exercise()));
});

it('counts a question that had to be shown whole, and its twin, as one done with help', () => {
  const { wrong, right, onward, state } = run(roundOfKind('count-house', 1));
  for (const act of [wrong, wrong, wrong, right, right]) {
    act();
    onward();
  }
  expect([state().status, state().context.state.results]).toEqual(['done', ['helped']]);
});

it('is the same after any events as a new machine that was given its stored state', async () => {
  const rounds = [
    () => roundOfKind('count-house', 3),
    () => ({ ...roundOfKind('count-house', 3), tries: 2 }),
    () => puzzleRound(puzzleOf(PUZZLES.find(({ moves }) => moves > 1))),
  ];
  const acts = fc.array(fc.constantFrom('right', 'wrong', 'hint'), { maxLength: 12 });
  await fc.assert(
    fc.property(fc.constantFrom(...rounds), acts, (round, names) => {
      const live = run(round());
      for (const name of names) {
        if (live.state().status === 'done') break;
        if (name === 'hint') live.send('hint');
        else live[name]();
        live.onward();
      }
      const { state } = live.state().context;
      const resumed = run(round(), v.parse(roundStateSchema, JSON.parse(JSON.stringify(state))));
      expect([resumed.state().value, resumed.state().context.state]).toEqual([
        live.state().value,
        state,
      ]);
      if (live.state().status !== 'done') {
        expect(lookOf(resumed.exercise())).toBe(lookOf(live.exercise()));
      }
    }),
    { numRuns: 60 },
  );
});

it('takes up half-moved seeds and half-picked answers, but not those of the question before', () => {
  const isTapped = ({ by }) => ['hands', 'houses', 'squares'].includes(by);
  const onScreen = ({ context: { handled, picked } }) => [
    handled && arrangementOf(handled),
    picked,
  ];
  const kinds = KINDS.filter(({ id }) => isTapped(roundOfKind(id).deal([]).entry));
  expect(kinds.length).toBeGreaterThan(20);
  for (const { id } of kinds) {
    const live = run(roundOfKind(id));
    const { entry, solution } = live.exercise();
    const untouched = onScreen(live.state());
    const tap = () => live.send('pick', { item: (entry.taps ?? solution)[0] });
    for (const act of [tap, () => live.send('hint'), live.right]) {
      act();
      live.onward();
      if (act === tap) expect(onScreen(live.state()), id).not.toEqual(untouched);
      const stored = v.parse(roundStateSchema, live.state().context.state);
      expect(onScreen(run(roundOfKind(id), stored).state()), id).toEqual(onScreen(live.state()));
    }
    expect(live.state().context.state.taps, id).toBeUndefined();
  }
});

it('stars every short house once one was missed, since all must be picked again', () => {
  const { send, exercise, state } = run(roundOfKind('set-up', 1, 2));
  const { solution } = exercise();
  send('answer', { given: solution.slice(1) });
  const stars = state().context.reply.show.map(({ scene }) => scene.board.starred);
  expect(stars).toEqual([[solution[0]], solution]);
});

it('passes over a stored tap on a place that the question no longer has', () => {
  const seedsAfter = (taps) =>
    arrangementOf(run(roundOfKind('lay-out'), { ...roundBegun(), taps }).state().context.handled);
  expect(seedsAfter([9, 1])).toEqual(seedsAfter([1]));
});

it('asks other questions at a later go', () => {
  const [first, second] = [0, 1].map((go) => run(roundOfKind('count-row'), roundBegun([], go)));
  expect(lookOf(second.exercise())).not.toBe(lookOf(first.exercise()));
});

it('reaches every state in which it can rest, the timed ones by themselves', () => {
  const counting = run(roundOfKind('count-house', 1));
  counting.wrong();
  counting.send('next');
  while (counting.state().matches({ replying: 'counting' })) counting.clock.increment(1000);
  const sowing = run(roundOfKind('last-seed', 1));
  sowing.right();
  while (!sowing.state().matches('settled')) sowing.clock.increment(1000);
  sowing.send('next');

  const leaves = (node) =>
    /atomic|final/.test(node.type) ? [node] : Object.values(node.states).flatMap(leaves);
  const resting = leaves(exerciseMachine.root).filter(({ key }) => !/opening|arriving/.test(key));
  const visited = new Set([...counting.visited, ...sowing.visited]);
  expect(resting.map(({ id }) => id).filter((id) => !visited.has(id))).toEqual([]);
  expect(sowing.state().status).toBe('done');
});

const tapAll = (card, places) => places.forEach((item) => card.send('pick', { item }));
const check = (card) => card.send('answer', { given: arrangementOf(card.state().context.handled) });

it('leaves a wrong arrangement to be mended, through a hint too', () => {
  const card = run(roundOfKind('deal-shares'));
  const { taps } = card.exercise().entry;
  tapAll(card, [...taps.slice(0, -1), 1]);
  const unequal = card.state().context.handled;
  check(card);
  expect(card.state().context.state.slips).toEqual({ 0: 'unequal-shares' });
  card.send('hint');
  card.onward();
  expect(card.state().context.handled).toEqual(unequal);
  tapAll(card, [handleOf(1), taps.at(-1)]);
  check(card);
  card.onward();
  expect(card.state().context.handled).toBeUndefined();
  card.right();
  expect(card.attempts).toEqual(['wrong', 'helped']);
});

it('says why a tap moves nothing, and takes neither that nor untouched seeds for a try', () => {
  const card = run(roundOfKind('bundle-tens'));
  card.send('answer', { given: arrangementOf(card.exercise().scene.apparatus) });
  expect(card.state().context.unreadable.id).toBe('hands-untouched');
  tapAll(card, [1, 1]);
  expect(card.state().context.unreadable.id).toBe('hands-run-out');
  expect(card.attempts).toEqual([]);
});

it('asks for another way than the child’s own, also after a reload', () => {
  const card = run(roundOfKind('two-ways'));
  const { total } = card.exercise().numbers;
  tapAll(card, [1, ...Array(total - 1).fill(2)]);
  check(card);
  const stored = v.parse(roundStateSchema, JSON.parse(JSON.stringify(card.state().context.state)));
  const reloaded = run(roundOfKind('two-ways'), stored);
  expect(reloaded.exercise().prompt.id).toBe('two-ways-again');
  tapAll(reloaded, [handleOf(2), 2]);
  check(reloaded);
  expect(reloaded.attempts).toEqual([]);
  tapAll(reloaded, [handleOf(2), 1]);
  check(reloaded);
  expect(reloaded.attempts).toEqual(['alone']);
});

it('does not refuse an answer to a follow-up for a reason of the question before', () => {
  const card = run(roundOfKind('deal-shares'));
  const { refuse, scene } = card.exercise();
  expect(refuse(arrangementOf(scene.apparatus)).id).toBe('hands-untouched');
  card.right();
  card.onward();
  expect([card.exercise().entry.by, card.exercise().refuse]).toEqual(['count', undefined]);
});

it('follows an arrangement that was shown whole with a fresh one, and not with its follow-up', () => {
  const card = run(roundOfKind('deal-shares'));
  const shown = lookOf(card.exercise());
  for (let hints = 0; hints < 3; hints++) card.send('hint');
  card.onward();
  card.right();
  card.onward();
  expect(card.exercise().entry.by).toBe('hands');
  expect(lookOf(card.exercise())).not.toBe(shown);
  expect(card.attempts).toEqual(['helped']);
});
