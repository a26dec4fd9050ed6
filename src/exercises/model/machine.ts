import { assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Viewer } from '../../board/model/board-view.ts';
import { itemAt, toggled } from '../../shared/lists.ts';
import type { Phrase } from '../../shared/messages/phrase.ts';
import type { Attempt } from './attempt.ts';
import { guideMachine, SPEEDS } from './guide/machine.ts';
import type { Answer, Exercise, Question } from './kind.ts';
import { mark } from './marking.ts';
import type { Results, Round } from './round.ts';
import { type Frame, type GuidedMove, isMove, type Showing } from './showing.ts';

interface Input {
  readonly round: Round;
  readonly you?: Viewer;
  /** The questions already finished, when a round is taken up again. */
  readonly results?: Results;
}

/** All that belongs to one question. */
interface Turn {
  readonly exercise: Exercise;
  readonly hints: number;
  readonly wrongs: number;
  readonly helped: boolean;
  readonly followUp?: Question;
  /** Houses or squares tapped so far. */
  readonly picked: Answer;
  /** The answer that the reply is to. */
  readonly given?: Answer | string;
  readonly unreadable?: Phrase;
  readonly reply?: { readonly to: 'hint' | 'wrong' | 'right'; readonly show: Showing };
  readonly cursor: number;
}

type Context = Required<Input> & Turn;

export type ExerciseEvent =
  | { type: 'answer'; given: Answer | string }
  | { type: 'pick'; item: number }
  | { type: 'hint' | 'next' | 'restart' };

type Emitted = { type: 'attempt'; attempt: Attempt } | { type: 'progress'; results: Results };

const WHOLE_THING = 3;
const FRESH = {
  hints: 0,
  wrongs: 0,
  helped: false,
  followUp: undefined,
  picked: [],
  given: undefined,
  unreadable: undefined,
  reply: undefined,
  cursor: 0,
};

export const shownBy = ({ reply, cursor }: Context): Frame | GuidedMove | undefined =>
  reply?.show[cursor];

/** True once the question needs no more answers. */
const isSettled = ({ reply, wrongs, round }: Context): boolean =>
  reply?.to === 'right' || wrongs >= (round.tries ?? Infinity);

/** A question that had to be shown whole doesn't count, if the round has another like it. */
const counts = ({ hints, round }: Context): boolean => hints < WHOLE_THING || !round.again;

/** Counts from 1, and stays the same from a question's asking to its last reply. */
export const questionNumber = (context: Context): number =>
  context.results.length + Number(!(isSettled(context) && counts(context) && !context.followUp));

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
    isRoundOver: ({ context }) => context.results.length >= context.round.length,
    isUnanswered: ({ context }) => !context.reply,
    isMove: ({ context }) => isMove(itemAt(context.reply?.show ?? [], context.cursor)),
    isLastFrame: ({ context }) => context.cursor + 1 === context.reply?.show.length,
    isCounting: ({ context }) => (shownBy(context) as Frame).count !== undefined,
    isSettled: ({ context }) => isSettled(context),
    isRepeat: ({ context: { reply, given }, event }) =>
      reply?.to === 'wrong' && event.type === 'answer' && String(event.given) === String(given),
    isStuck: ({ context }) => context.wrongs >= WHOLE_THING && context.hints < WHOLE_THING,
  },
  actions: {
    forward: assign(({ context }) => ({ cursor: context.cursor + 1 })),
    pick: assign(({ context: { picked }, event }) => {
      if (event.type !== 'pick') return {};
      return { picked: toggled(picked, event.item), unreadable: undefined };
    }),
    hint: assign(({ context: { exercise, hints, wrongs } }) => {
      const step = wrongs >= WHOLE_THING ? WHOLE_THING : Math.min(WHOLE_THING, hints + 1);
      const [question, first, whole] = exercise.hints;
      const show: Showing = step === WHOLE_THING ? whole : [step === 1 ? question : first];
      return {
        hints: step,
        helped: true,
        reply: { to: 'hint', show },
        cursor: 0,
        unreadable: undefined,
      };
    }),
    mark: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'answer') return;
      const verdict = mark(context.exercise, event.given);
      if (verdict.is === 'unreadable') {
        return enqueue.assign({ unreadable: verdict.why, reply: undefined });
      }
      const { kind, skill, level } = context.exercise;
      const { is, show, slip, followUp } = verdict;
      const reply = { to: is, show };
      const wrongs = context.wrongs + Number(is === 'wrong');
      const helped = context.helped || is === 'wrong';
      const { hints, exercise } = context;
      // One square too few or too many is mended, not begun again.
      const picked = exercise.entry.by === 'squares' ? context.picked : [];
      const { given } = event;
      enqueue.assign({ ...FRESH, hints, picked, given, reply, wrongs, helped, followUp });
      if (followUp) return;

      const result = is === 'wrong' ? 'wrong' : helped ? 'helped' : 'alone';
      enqueue.emit({ type: 'attempt', attempt: { kind, skill, level, result, slip } });
      if (!isSettled({ ...context, reply, wrongs }) || !counts(context)) return;
      const results = [...context.results, result] as const;
      enqueue.assign({ results });
      enqueue.emit({ type: 'progress', results });
    }),
    deal: assign(({ context }) => {
      const { round, results, exercise, followUp, helped } = context;
      if (followUp) return { ...FRESH, helped, exercise: { ...exercise, ...followUp } };
      const again = counts(context) ? undefined : round.again?.(exercise);
      return { ...FRESH, exercise: again ?? round.deal(results, exercise) };
    }),
    restart: assign(({ context: { round, exercise } }) => ({
      ...FRESH,
      results: [],
      exercise: round.deal([], exercise),
    })),
  },
}).createMachine({
  id: 'exercise',
  context: ({ input: { round, you = 'south', results = [] } }) => ({
    ...{ round, you, results, ...FRESH },
    exercise: round.deal(results.slice(0, round.length - 1)),
  }),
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
    finished: { on: { restart: { target: 'asking', actions: 'restart' } } },
  },
});

export type ExerciseSnapshot = SnapshotFrom<typeof exerciseMachine>;
