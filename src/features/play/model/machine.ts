import { assign, type SnapshotFrom } from 'xstate';
import { phrase } from '../../../shared/messages/phrase.ts';
import { afterTurn, afterUndo, CLEAR, type MatchContext } from './context.ts';
import { rewound } from './match.ts';
import { matchSetup } from './setup.ts';

const whole = ({ context }: { context: MatchContext }): MatchContext => context;

/**
 * One match, played or replayed. The computer is asked only by an invoked actor, so leaving its
 * state, by an undo or a new game, drops the reply.
 */
export const matchMachine = matchSetup.createMachine({
  id: 'match',
  context: ({ input }) => ({ ...input, ...CLEAR, seen: input.seen ?? [], rolling: false }),
  initial: 'turning',
  on: {
    prefer: { actions: assign(({ event }) => event.preferences) },
    begin: {
      target: '.turning',
      actions: assign(({ event: { match, record, seen = [] } }) => ({
        ...{ ...CLEAR, match, record },
        ...{ seen, rolling: false, declined: undefined },
      })),
    },
    undo: {
      guard: 'canUndo',
      target: '.turning',
      actions: assign(({ context }) => ({
        ...afterUndo(context),
        remark: { say: phrase('play-undone'), tone: 'hint' },
      })),
    },
    seek: {
      guard: 'isReplay',
      target: '.turning',
      actions: assign(({ context: { match, record = match }, event }) => ({
        ...CLEAR,
        match: rewound(record, Math.max(0, event.turns)),
        rolling: false,
      })),
    },
    pause: { actions: assign({ rolling: false }) },
    roll: { guard: 'isReplay', actions: assign({ rolling: true }) },
  },
  states: {
    turning: {
      always: [
        { guard: 'isReplay', target: 'replaying' },
        { guard: 'isOver', target: 'over' },
        { guard: 'isComputersTurn', target: 'thinking' },
        { guard: 'shouldOfferStop', target: 'choosing.offering' },
        { target: 'choosing' },
      ],
    },
    choosing: {
      initial: 'idle',
      on: {
        pick: [
          { guard: 'isLegal', target: 'showing', actions: 'playPicked' },
          { actions: 'refuse' },
        ],
        stop: {
          guard: 'mayStop',
          target: 'showing',
          actions: assign(({ context }) => afterTurn(context, 'stop')),
        },
      },
      states: {
        idle: { on: { hint: 'hinting' } },
        // Playing on is as good as saying no.
        offering: { exit: 'decline', on: { decline: 'idle' } },
        hinting: {
          invoke: {
            src: 'hint',
            input: whole,
            onDone: {
              target: 'idle',
              actions: assign(({ event: { output } }) => ({
                remark: { say: output.reason, tone: 'hint', show: { ringed: [output.house] } },
              })),
            },
            onError: {
              target: 'idle',
              actions: assign({ remark: { say: phrase('play-no-hint'), tone: 'slip' } }),
            },
          },
        },
      },
    },
    thinking: {
      invoke: {
        src: 'move',
        input: whole,
        onDone: {
          target: 'showing',
          actions: assign(({ context, event }) => afterTurn(context, event.output)),
        },
        onError: 'stuck',
      },
    },
    stuck: { on: { next: 'thinking' } },
    showing: {
      initial: 'arriving',
      on: { forward: { guard: 'isReplay', target: 'turning', actions: assign(CLEAR) } },
      states: {
        arriving: {
          always: [
            { guard: 'isShown', target: '#match.turning', actions: assign(CLEAR) },
            { guard: 'asks', target: 'asking' },
            { guard: 'waits', target: 'waiting' },
            { guard: 'isInstant', target: 'arriving', reenter: true, actions: 'forward' },
            { target: 'passing' },
          ],
        },
        passing: { after: { beat: { target: 'arriving', actions: 'forward' } } },
        waiting: { on: { next: { target: 'arriving', actions: 'forward' } } },
        asking: {
          on: {
            pick: { target: 'arriving', actions: 'mark' },
            type: { target: 'arriving', actions: 'mark' },
          },
        },
      },
    },
    replaying: {
      after: { breath: { guard: 'isRolling', target: 'showing', actions: 'playRecorded' } },
      on: {
        forward: { guard: 'hasMore', target: 'showing', actions: 'playRecorded' },
        roll: {
          guard: 'hasMore',
          target: 'showing',
          actions: [assign({ rolling: true }), 'playRecorded'],
        },
      },
    },
    over: {
      invoke: {
        src: 'review',
        input: whole,
        onDone: { actions: assign(({ event }) => ({ review: event.output })) },
        onError: { actions: assign({ review: null }) },
      },
    },
  },
});

export type MatchSnapshot = SnapshotFrom<typeof matchMachine>;
