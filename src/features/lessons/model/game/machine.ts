import { assign, setup, type SnapshotFrom } from 'xstate';
import type { Place } from '../../../../board/model/board-view.ts';
import type { Remark } from '../../../../exercises/model/guide/frame.ts';
import { lessonGame, refusalIn } from '../../../../exercises/model/positions.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { phrase } from '../../../../shared/messages/phrase.ts';
import { exchange, startOf, wisestAt } from './course.ts';
import { type RaceFrame, raceFrames } from './frames.ts';
import { gameBegun, type ShortGameState } from './state.ts';
import type { ShortGame } from './terms.ts';
import { type GameSoFar, turnsAt } from './turns.ts';

/** Milliseconds from one seed to the next. */
const BEAT = 420;

interface Input {
  readonly game: ShortGame;
  readonly state: ShortGameState;
}

interface Context extends Input {
  /** Where the game stands once the frames have been shown. */
  readonly soFar: GameSoFar;
  /** What is still to be shown of the last two turns. The first is on screen. */
  readonly frames: readonly RaceFrame[];
  readonly remark?: Remark;
}

export type ShortGameEvent = { type: 'tap'; place: Place } | { type: 'hint' | 'again' };

function opened({ game, state }: Input): Context {
  const soFar = state.moves.reduce(
    (before, house) => exchange(game, before, house).soFar,
    startOf(game, state.go),
  );
  return { game, state, soFar, frames: [] };
}

function tapped({ game, state, soFar: before }: Context, place: Place): Partial<Context> {
  if (typeof place === 'string')
    return { remark: { say: phrase('unreadable-store'), tone: 'hint' } };
  const { plies, soFar } = exchange(game, before, place);
  if (plies.length === 0) {
    const refusal = game.goal !== 'take' && refusalIn(lessonGame(before.position), place);
    const ringed = turnsAt(game, before).map(({ house }) => house);
    return { remark: { say: refusal || phrase('game-empty'), tone: 'hint', show: { ringed } } };
  }
  const frames = plies.flatMap((ply) => raceFrames(game, ply));
  return { soFar, frames, state: { ...state, moves: [...state.moves, place] }, remark: undefined };
}

/** A tap settles both players' turns at once. The rest is only showing, so it can stop anywhere. */
export const shortGameMachine = setup({
  types: {} as { input: Input; context: Context; events: ShortGameEvent },
  delays: { beat: ({ context }) => BEAT * itemAt(context.frames, 0).length },
}).createMachine({
  id: 'short-game',
  context: ({ input }) => opened(input),
  initial: 'arriving',
  states: {
    arriving: {
      always: [
        { guard: ({ context }) => context.frames.length > 0, target: 'showing' },
        {
          guard: ({ context }) => turnsAt(context.game, context.soFar).length > 0,
          target: 'asking',
        },
        { target: 'over' },
      ],
    },
    asking: {
      on: {
        tap: {
          target: 'arriving',
          actions: assign(({ context, event }) => tapped(context, event.place)),
        },
        hint: {
          actions: assign(({ context: { game, soFar } }) => {
            const ringed = wisestAt(game, soFar)
              .slice(0, 1)
              .map(({ house }) => house);
            return { remark: { say: phrase('game-hint'), tone: 'hint', show: { ringed } } };
          }),
        },
      },
    },
    showing: {
      after: {
        beat: {
          target: 'arriving',
          actions: assign(({ context }) => ({ frames: context.frames.slice(1) })),
        },
      },
    },
    over: {
      on: {
        again: {
          target: 'arriving',
          actions: assign(({ context: { game, state } }) =>
            opened({ game, state: gameBegun(state.go + 1) }),
          ),
        },
      },
    },
  },
});

export type ShortGameSnapshot = SnapshotFrom<typeof shortGameMachine>;
