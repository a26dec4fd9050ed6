import { assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Viewer } from '../../board/model/board-view.ts';
import { itemAt, toggled } from '../../shared/lists.ts';
import type { Phrase } from '../../shared/messages/phrase.ts';
import type { Attempt } from './attempt.ts';
import { guideMachine, SPEEDS } from './guide/machine.ts';
import { afterTap, type Apparatus, holderOf, obstacleTo } from './hands/apparatus.ts';
import type { Answer, Exercise } from './kind.ts';
import { mark } from './marking.ts';
import type { Results, Round } from './round.ts';
import {
  afterHint,
  afterTry,
  exerciseAt,
  resultOf,
  roundBegun,
  type RoundState,
  WHOLE_THING,
} from './round-state.ts';
import { type Frame, type GuidedMove, isMove, type Showing } from './showing.ts';

interface Input {
  readonly round: Round;
  readonly you?: Viewer;
  /** Where to take the round up. */
  readonly state?: RoundState;
}

/** What is on screen. None of it needs to be stored. */
interface Screen {
  readonly exercise: Exercise;
  /** Counts from 1, and stays the same from a question's asking to its last reply. */
  readonly number: number;
  /** Houses or squares tapped so far. */
  readonly picked: Answer;
  /** The question's apparatus, once the child has touched it. */
  readonly handled?: Apparatus;
  /** The answer that the reply is to. */
  readonly given?: Answer | string;
  readonly unreadable?: Phrase;
  readonly reply?: { readonly to: 'hint' | 'wrong' | 'right'; readonly show: Showing };
  readonly cursor: number;
}

type Context = Required<Input> & Screen;

export type ExerciseEvent =
  | { type: 'answer'; given: Answer | string }
  | { type: 'pick'; item: number }
  | { type: 'hint' | 'next' };

type Emitted =
  { type: 'attempt'; attempt: Attempt; number: number } | { type: 'progress'; results: Results };

const BLANK = { picked: [], given: undefined, unreadable: undefined, reply: undefined, cursor: 0 };

function tapped(screen: Screen, item: number): Partial<Screen> {
  const { picked, exercise, handled = exercise.scene.apparatus } = screen;
  if (!handled) return { picked: toggled(picked, item), unreadable: undefined };
  // A stored tap may be of a question that a later release has changed.
  if (!handled.holders[holderOf(item)]) return {};
  return { ...BLANK, handled: afterTap(handled, item), unreadable: obstacleTo(handled, item) };
}

const asking = (round: Round, state: RoundState, previous?: Exercise): Screen =>
  (state.taps ?? []).reduce<Screen>((screen, item) => ({ ...screen, ...tapped(screen, item) }), {
    ...BLANK,
    handled: undefined,
    exercise: exerciseAt(round, state, previous),
    number: state.results.length + 1,
  });

export const shownBy = ({ reply, cursor }: Context): Frame | GuidedMove | undefined =>
  reply?.show[cursor];

const answering = {
  answer: { target: '#exercise.replying', actions: 'mark' },
  pick: { target: '#exercise.asking', actions: 'pick' },
  hint: { target: '#exercise.replying', actions: 'hint' },
} as const;

/** Runs a round: asks, marks, explains, and deals the next question. */
export const exerciseMachine = setup({
  types: {} as { input: Input; context: Context; events: ExerciseEvent; emitted: Emitted },
  actors: { guide: guideMachine },
  delays: { beat: SPEEDS.steady, breath: 2 * SPEEDS.steady },
  guards: {
    isRoundOver: ({ context }) => context.state.results.length >= context.round.length,
    isUnanswered: ({ context }) => !context.reply,
    isMove: ({ context }) => isMove(itemAt(context.reply?.show ?? [], context.cursor)),
    isLastFrame: ({ context }) => context.cursor + 1 === context.reply?.show.length,
    isCounting: ({ context }) => (shownBy(context) as Frame).count !== undefined,
    isSettled: ({ context: { reply, state, number } }) =>
      reply?.to === 'right' || state.results.length >= number,
    isRepeat: ({ context: { reply, given }, event }) =>
      reply?.to === 'wrong' && event.type === 'answer' && String(event.given) === String(given),
    isStuck: ({ context: { state } }) => state.wrongs >= WHOLE_THING && state.hints < WHOLE_THING,
  },
  actions: {
    forward: assign(({ context }) => ({ cursor: context.cursor + 1 })),
    pick: assign(({ context, event }) => {
      if (event.type !== 'pick') return {};
      const taps = [...(context.state.taps ?? []), event.item];
      return { ...tapped(context, event.item), state: { ...context.state, taps } };
    }),
    hint: assign(({ context }) => {
      const state = afterHint(context.state);
      const [question, first, whole] = context.exercise.hints;
      const show: Showing =
        state.hints === WHOLE_THING ? whole : [state.hints === 1 ? question : first];
      return { state, reply: { to: 'hint', show }, cursor: 0, unreadable: undefined };
    }),
    mark: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'answer') return;
      const { round, exercise, number } = context;
      const { given } = event;
      const verdict = mark(exercise, given);
      if (verdict.is === 'unreadable') {
        return enqueue.assign({ unreadable: verdict.why, reply: undefined });
      }
      // Seeds and squares are mended, but houses are picked afresh.
      const isAfresh = exercise.entry.by === 'houses';
      const [picked, taps] = isAfresh ? [[]] : [context.picked, context.state.taps];
      const state = afterTry(round, { ...context.state, taps }, verdict, given);
      const reply = { to: verdict.is, show: verdict.show };
      enqueue.assign({ ...BLANK, state, picked, given, reply });
      if (state.line.length > context.state.line.length) return;

      const { kind, skill, level, uncounted } = exercise;
      const result = resultOf(context.state, verdict);
      enqueue.emit({
        type: 'attempt',
        number,
        attempt: { kind, skill, level, result, slip: verdict.slip, uncounted },
      });
      const { results } = state;
      if (results.length >= number) enqueue.emit({ type: 'progress', results });
    }),
    deal: assign(({ context: { round, state, exercise } }) => asking(round, state, exercise)),
  },
}).createMachine({
  id: 'exercise',
  context({ input: { round: first, you = 'south', state = roundBegun() } }) {
    const round = (state.go > 0 && first.anew?.(state.go)) || first;
    return { round, you, state, ...asking(round, state) };
  },
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'isRoundOver', target: 'finished' }, { target: 'asking' }] },
    asking: { on: answering },
    replying: {
      initial: 'arriving',
      states: {
        arriving: {
          always: [
            { guard: 'isUnanswered', target: '#exercise.asking' },
            { guard: 'isMove', target: 'moving' },
            { guard: 'isLastFrame', target: 'concluding' },
            { guard: 'isCounting', target: 'counting' },
            { target: 'telling' },
          ],
        },
        moving: {
          invoke: {
            id: 'guide',
            src: 'guide',
            input: ({ context }) => ({
              move: shownBy(context) as GuidedMove,
              you: context.you,
              playing: true,
            }),
            onSnapshot: [
              { guard: ({ event }) => event.snapshot.matches('done'), target: '.over' },
              { target: '.going' },
            ],
          },
          initial: 'going',
          states: {
            going: {},
            over: { after: { breath: { target: '#exercise.replying', actions: 'forward' } } },
          },
          on: { next: { target: 'arriving', actions: 'forward' } },
        },
        counting: {
          after: { beat: { target: 'arriving', actions: 'forward' } },
          on: { next: { target: 'arriving', actions: 'forward' } },
        },
        telling: { on: { next: { target: 'arriving', actions: 'forward' } } },
        concluding: {
          always: { guard: 'isSettled', target: '#exercise.settled' },
          on: {
            ...answering,
            answer: [{ guard: 'isRepeat' }, answering.answer],
            next: [
              { guard: 'isStuck', target: 'arriving', actions: 'hint' },
              { target: '#exercise.asking' },
            ],
          },
        },
      },
    },
    settled: {
      on: {
        next: [
          { guard: 'isRoundOver', target: 'finished' },
          { target: 'asking', actions: 'deal' },
        ],
      },
    },
    finished: { type: 'final' },
  },
});

export type ExerciseSnapshot = SnapshotFrom<typeof exerciseMachine>;
