import { assign, setup, type SnapshotFrom } from 'xstate';
import { type Place, seedsAt } from '../../../board/model/board-view.ts';
import {
  ALL_SEEDS,
  opponentOf,
  type Position,
  seedsInPlay,
  startPosition,
  withHouse,
  withStore,
} from '../../../rules/index.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Opening } from './address.ts';
import { type Exhibit, exhibitWithMove, stillExhibit } from './exhibit.ts';

/** What a tap does to a house or a store while a position is set up. */
export const TOOLS = ['add-one', 'add-five', 'take-one', 'take-all'] as const;

type Tool = (typeof TOOLS)[number];

const CHANGES: Record<Tool, number> = {
  'add-one': 1,
  'add-five': 5,
  'take-one': -1,
  'take-all': -ALL_SEEDS,
};

interface Context extends Opening {
  readonly cursor: number;
  /** The moves shown before this one, so that Back can go through them. */
  readonly earlier: readonly Exhibit[];
  readonly tool: Tool;
}

export type ShowEvent =
  | { type: 'tap'; place: Place }
  | { type: 'tool'; tool: Tool }
  | { type: 'fill'; seedsPerHouse: number }
  | { type: 'forward' | 'back' | 'restart' | 'numerals' | 'set-up' | 'done' };

type Change = Partial<Context>;

export const isAtEnd = ({ exhibit, cursor }: Context): boolean =>
  cursor >= exhibit.frames.length - 1;

const told = (...notices: Phrase[]): Change => ({ notices });

/** Where play would go on from: after the move once it is all shown, and otherwise before it. */
function standing(context: Context): Position {
  const { position, frames } = context.exhibit;
  const last = isAtEnd(context) ? frames[context.cursor] : undefined;
  if (!last) return position;
  const { houses, stores } = last.view.board;
  return { houses, stores, turn: opponentOf(position.turn) };
}

const freshly = (position: Position): Change => ({
  exhibit: stillExhibit(position),
  cursor: 0,
  earlier: [],
  notices: [],
});

const forward = (context: Context): Change =>
  isAtEnd(context) ? {} : { cursor: context.cursor + 1, notices: [] };

function back({ exhibit, cursor, earlier }: Context): Change {
  if (cursor > 0) return { cursor: cursor - 1, notices: [] };
  const previous = earlier[earlier.length - 1];
  if (!previous) return freshly(exhibit.position);
  const lastFrame = previous.frames.length - 1;
  return { exhibit: previous, cursor: lastFrame, earlier: earlier.slice(0, -1), notices: [] };
}

/** Once a house is chosen, a tap on it, or on anything during its move, takes the next step. */
function tap(context: Context, place: Place): Change {
  const { exhibit, cursor, earlier } = context;
  if (!isAtEnd(context) && (cursor > 0 || place === exhibit.house)) return forward(context);
  if (typeof place !== 'number') return told(phrase('show-not-a-store'));
  const next = exhibitWithMove(standing(context), place);
  if (!next.ok) return told(next.error);
  const finished = cursor > 0 ? [exhibit] : [];
  return { exhibit: next.value, cursor: 0, earlier: [...earlier, ...finished], notices: [] };
}

function edit({ exhibit: { position }, tool }: Context, place: Place): Change {
  const isHouse = typeof place === 'number';
  const held = seedsAt(position, place);
  const spare = ALL_SEEDS - seedsInPlay(position);
  const seeds = Math.max(0, held + Math.min(spare, CHANGES[tool]));
  return {
    ...freshly(isHouse ? withHouse(position, place, seeds) : withStore(position, place, seeds)),
    ...(CHANGES[tool] > spare && told(phrase('show-no-more-seeds', { most: ALL_SEEDS }))),
  };
}

/** A teacher's board. Like the guide it only moves a cursor over frames that the rules gave. */
export const showMachine = setup({
  types: {} as { input: Opening; context: Context; events: ShowEvent },
}).createMachine({
  id: 'show',
  context: ({ input }) => ({ ...input, cursor: 0, earlier: [], tool: 'add-one' }),
  initial: 'showing',
  on: { numerals: { actions: assign(({ context }) => ({ numerals: !context.numerals })) } },
  states: {
    showing: {
      on: {
        tap: { actions: assign(({ context, event }) => tap(context, event.place)) },
        forward: { actions: assign(({ context }) => forward(context)) },
        back: { actions: assign(({ context }) => back(context)) },
        restart: {
          actions: assign(({ context }) =>
            freshly((context.earlier[0] ?? context.exhibit).position),
          ),
        },
        'set-up': {
          target: 'settingUp',
          actions: assign(({ context }) => freshly(standing(context))),
        },
      },
    },
    settingUp: {
      on: {
        tap: { actions: assign(({ context, event }) => edit(context, event.place)) },
        tool: { actions: assign(({ event }) => ({ tool: event.tool })) },
        fill: { actions: assign(({ event }) => freshly(startPosition(event.seedsPerHouse))) },
        done: { target: 'showing', actions: assign({ notices: [] }) },
      },
    },
  },
});

export type ShowSnapshot = SnapshotFrom<typeof showMachine>;
