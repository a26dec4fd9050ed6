import { assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Place, Viewer } from '../../../board/model/board-view.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { GuidedMove } from '../showing.ts';
import type { Slip } from '../slips.ts';
import type { MoveFrame, Remark } from './frame.ts';
import { framesOf, judgeGuess } from './frames.ts';
import type { GuideState } from './state.ts';

/** Milliseconds from one seed to the next. */
export const SPEEDS = { slow: 1500, steady: 800, quick: 380 } as const;

export type Speed = keyof typeof SPEEDS;

interface Input {
  readonly move: GuidedMove;
  readonly you?: Viewer;
  readonly speed?: Speed;
  /** Whether a watched move starts by itself. */
  readonly playing?: boolean;
  /** Where to take the move up. */
  readonly from?: Pick<GuideState, 'cursor' | 'guess' | 'helped'>;
}

interface Context extends Required<Omit<Input, 'from'>> {
  readonly guess?: Place;
  readonly frames: readonly MoveFrame[];
  readonly cursor: number;
  readonly remark?: Remark;
  readonly helped: boolean;
  readonly finished: boolean;
}

export type GuideEvent =
  | { type: 'tap'; place: Place }
  | { type: 'answer'; yes: boolean }
  | { type: 'speed'; speed: Speed }
  | { type: 'hint' | 'play' | 'pause' | 'forward' | 'back' | 'restart' };

type Emitted = { type: 'slipped'; slip?: Slip } | { type: 'finished'; helped: boolean };

export const frameOf = ({ frames, cursor }: Context): MoveFrame => itemAt(frames, cursor);

/** Why a tap or an answer is not the one wanted; undefined if it is. */
function objection(context: Context, event: GuideEvent): Remark | undefined {
  const { wants } = frameOf(context);
  if (wants?.by === 'tap' && event.type === 'tap') {
    return event.place === wants.place ? undefined : wants.why(event.place);
  }
  if (wants?.by === 'answer' && event.type === 'answer') {
    return event.yes === wants.yes ? undefined : wants.why;
  }
  return undefined;
}

/** A learner who is doing the move goes back to their last task. */
function cursorBack({ move, frames, cursor }: Context): number {
  let back = cursor - 1;
  while (move.mode !== 'watch' && back > 0 && !frames[back]?.wants) back--;
  return Math.max(0, back);
}

const attempt = [
  { guard: 'isWrong', actions: 'correct' },
  { target: 'arriving', actions: 'forward' },
] as const;

/**
 * Walks the frames of one move. It only ever moves a cursor, so no order or haste of events can
 * leave a wrong number of seeds on the board.
 */
export const guideMachine = setup({
  types: {} as { input: Input; context: Context; events: GuideEvent; emitted: Emitted },
  delays: {
    // A seed needs only to be seen, but a sentence needs to be read.
    beat: ({ context }) => SPEEDS[context.speed] * (frameOf(context).count ? 1 : 2),
  },
  guards: {
    isOver: ({ context }) => context.cursor === context.frames.length - 1,
    wants: ({ context }, by: string) => frameOf(context).wants?.by === by,
    isPlaying: ({ context }) => context.playing || context.move.mode !== 'watch',
    isWrong: ({ context, event }) => objection(context, event) !== undefined,
  },
  actions: {
    forward: assign(({ context }) => ({ cursor: context.cursor + 1, remark: undefined })),
    back: assign(({ context }) => ({ cursor: cursorBack(context), remark: undefined })),
    restart: assign({
      cursor: 0,
      guess: undefined,
      remark: undefined,
      helped: false,
      finished: false,
    }),
    play: assign({ playing: true }),
    pause: assign({ playing: false }),
    hint: assign(({ context }) => ({ remark: frameOf(context).wants?.hint, helped: true })),
    correct: enqueueActions(({ context, event, enqueue }) => {
      const remark = objection(context, event);
      enqueue.assign({ remark, helped: context.helped || remark?.tone === 'slip' });
      const repeated = context.remark?.tone === 'slip' && context.remark.say.id === remark?.say.id;
      if (remark?.tone === 'slip' && !repeated)
        enqueue.emit({ type: 'slipped', slip: remark.slip });
    }),
    guess: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'tap') return;
      const { tone, slip } = judgeGuess(context.move, event.place);
      const frames = framesOf(context.move, context.you, event.place);
      enqueue.assign({ frames, guess: event.place, helped: context.helped || tone === 'slip' });
      if (tone === 'slip') enqueue.emit({ type: 'slipped', slip });
    }),
    finish: enqueueActions(({ context, enqueue }) => {
      if (!context.finished) enqueue.emit({ type: 'finished', helped: context.helped });
      enqueue.assign({ finished: true });
    }),
  },
}).createMachine({
  id: 'guide',
  context({ input: { move, you = 'south', speed = 'steady', playing = false, from } }) {
    const { cursor = 0, guess, helped = false } = from ?? {};
    const frames = framesOf(move, you, guess);
    // A later release may have made the move shorter.
    const start = cursor < frames.length - 1 ? cursor : 0;
    return { move, you, speed, playing, frames, cursor: start, guess, helped, finished: false };
  },
  initial: 'arriving',
  on: {
    back: { target: '.arriving', actions: ['pause', 'back'] },
    restart: { target: '.arriving', actions: 'restart' },
    speed: { actions: assign(({ event }) => ({ speed: event.speed })) },
  },
  states: {
    arriving: {
      always: [
        { guard: 'isOver', target: 'done' },
        { guard: { type: 'wants', params: 'tap' }, target: 'awaitingTap' },
        { guard: { type: 'wants', params: 'answer' }, target: 'awaitingAnswer' },
        { guard: { type: 'wants', params: 'guess' }, target: 'awaitingGuess' },
        { guard: 'isPlaying', target: 'playing' },
        { target: 'paused' },
      ],
    },
    paused: {
      on: {
        play: { target: 'arriving', actions: ['play', 'forward'] },
        forward: { target: 'arriving', actions: 'forward' },
      },
    },
    playing: {
      after: { beat: { target: 'arriving', actions: 'forward' } },
      on: {
        pause: { target: 'arriving', actions: 'pause' },
        forward: { target: 'arriving', actions: ['pause', 'forward'] },
      },
    },
    awaitingTap: { on: { tap: attempt, hint: { actions: 'hint' } } },
    awaitingAnswer: { on: { answer: attempt, hint: { actions: 'hint' } } },
    awaitingGuess: {
      on: { tap: { target: 'arriving', actions: ['guess', 'forward'] }, hint: { actions: 'hint' } },
    },
    done: { entry: 'finish' },
  },
});

export type GuideSnapshot = SnapshotFrom<typeof guideMachine>;
