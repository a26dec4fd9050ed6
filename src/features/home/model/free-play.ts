import { assign, setup, type SnapshotFrom } from 'xstate';
import type { Place } from '../../../board/model/board-view.ts';
import type { MoveFrame } from '../../../exercises/model/guide/frame.ts';
import { resultOf, watchFrames } from '../../../exercises/model/guide/narration.ts';
import { type Game, legalMoves, play, type Refusal } from '../../../rules/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';

/** Milliseconds from one seed to the next. */
const BEAT = 520;

interface Context {
  /** While a move is being shown, this is already the game after it. */
  readonly game: Game;
  readonly frames: readonly MoveFrame[];
  readonly cursor: number;
  readonly refusal?: Phrase;
}

export type FreePlayEvent = { type: 'tap'; place: Place };

const opening = (game: Game): Context => ({
  game,
  frames: [],
  cursor: 0,
  refusal: undefined,
});

/** Where there are rings to tap, the reason points to them. */
const reasonFor = ({ reason }: Refusal): Phrase =>
  phrase(
    reason === 'game-over' || reason === 'not-a-house'
      ? `refused-${reason}`
      : `home-refused-${reason}`,
  );

function tapped(context: Context, place: Place): Context {
  const { game } = context;
  if (typeof place === 'string') return { ...context, refusal: phrase('home-refused-store') };
  const played = play(game, place);
  if (!played.ok) return { ...context, refusal: reasonFor(played.error) };
  // The first frame only points at the house, which the child has just done.
  const frames = watchFrames({ game, house: place, until: 'end' }, 'south').slice(1);
  return { ...opening(played.value.game), frames };
}

/** A board on which one child plays both sides in turn, and watches each move being sown. */
export const freePlayMachine = setup({
  types: {} as { input: Game; context: Context; events: FreePlayEvent },
  guards: { hasMore: ({ context }) => context.cursor < context.frames.length - 1 },
}).createMachine({
  id: 'free-play',
  context: ({ input }) => opening(input),
  initial: 'choosing',
  states: {
    choosing: {
      always: { guard: ({ context }) => context.game.outcome !== undefined, target: 'over' },
      on: {
        tap: {
          target: 'judging',
          actions: assign(({ context, event }) => tapped(context, event.place)),
        },
      },
    },
    judging: {
      always: [
        { guard: ({ context }) => context.refusal !== undefined, target: 'choosing' },
        { target: 'sowing' },
      ],
    },
    sowing: {
      after: {
        [BEAT]: [
          {
            guard: 'hasMore',
            target: 'sowing',
            reenter: true,
            actions: assign({ cursor: ({ context }) => context.cursor + 1 }),
          },
          { target: 'choosing' },
        ],
      },
    },
    over: { type: 'final' },
  },
});

export type FreePlay = SnapshotFrom<typeof freePlayMachine>;

function titleOf({ game, frames }: Context): Phrase {
  if (!game.outcome) return phrase(frames.length > 0 ? 'home-other-side' : 'home-tap');
  return resultOf(game.outcome.winner, game.position.stores, 'south');
}

/** What is on screen. Between moves, the last one stays in view and the open houses have rings. */
export function freePlayFrame(state: FreePlay): MoveFrame {
  const { game, frames, cursor, refusal } = state.context;
  if (state.matches('sowing')) return itemAt(frames, cursor);
  const last = frames[cursor];
  return {
    view: { board: game.position, hand: 0, fresh: last?.view.fresh, ringed: legalMoves(game) },
    title: titleOf(state.context),
    say: refusal ?? last?.say,
    tone: refusal && 'slip',
  };
}
