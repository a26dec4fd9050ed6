import { createActor, SimulatedClock } from 'xstate';
import { frameOf } from '../../../../src/features/play/model/context.ts';
import { matchMachine } from '../../../../src/features/play/model/machine.ts';
import { housesPlayed } from '../../../../src/features/play/model/match.ts';
import { formatMoves, houseOf } from '../../../../src/rules/index.ts';
import { matchOf } from './matches.ts';

/** A running match, with a clock and an opponent that wait to be told. */
export function sitAt(text, options = {}) {
  const clock = new SimulatedClock();
  const queries = [];
  const attempts = [];
  const consult = (query, signal) =>
    new Promise((resolve, reject) => queries.push({ ...query, signal, resolve, reject }));
  const input = { match: matchOf(text), consult, pace: 'instant', counting: false, ...options };
  const actor = createActor(matchMachine, { input, clock });
  actor.on('attempt', ({ attempt }) => attempts.push(attempt));
  actor.start();

  const state = () => actor.getSnapshot();
  return {
    ...{ clock, queries, attempts, state },
    send: (type, more = {}) => actor.send({ type, ...more }),
    pick: (letter) => actor.send({ type: 'pick', place: houseOf(letter) ?? letter }),
    moves: () => formatMoves(housesPlayed(state().context.match)),
    frame: () => frameOf(state().context),
    remark: () => state().context.remark?.say.id,
    async answer(value, query = queries.at(-1)) {
      if (value instanceof Error) query.reject(value);
      else query.resolve(value);
      await new Promise(setImmediate);
    },
  };
}
