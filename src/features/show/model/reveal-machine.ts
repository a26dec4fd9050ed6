import { assign, setup, type SnapshotFrom } from 'xstate';
import { itemAt } from '../../../shared/lists.ts';
import type { AnswerFrame, ClassQuestion } from './class-question.ts';

interface Questioning {
  readonly questions: readonly ClassQuestion[];
  readonly at: number;
  /** After the last question comes the first again. */
  readonly loops?: boolean;
}

interface Context extends Questioning {
  /** Into the answer's frames. */
  readonly cursor: number;
}

export type RevealEvent = { type: 'forward' | 'back' | 'skip' };

/** Slow enough for a class to count along. */
export const SEED_MS = 900;

export const questionIn = ({ questions, at }: Questioning): ClassQuestion => itemAt(questions, at);

export const frameIn = (context: Context): AnswerFrame =>
  itemAt(questionIn(context).answer, context.cursor);

const isAnswered = (context: Context): boolean =>
  context.cursor === questionIn(context).answer.length - 1;

export const hasNext = ({ questions, at, loops = false }: Questioning): boolean =>
  loops || at < questions.length - 1;

/** Whether what is asked next is a further step of the same question of a set. */
export function hasFollowUp({ questions, at }: Questioning): boolean {
  const [now, next] = questions.slice(at).map(({ inSet }) => inSet?.number);
  return now !== undefined && now === next;
}

/** The next frame that says something. */
const nextStop = (context: Context): number =>
  questionIn(context).answer.findIndex(
    ({ say }, at, all) => at > context.cursor && (say ?? at === all.length - 1),
  );

const onward = { guard: 'hasNext', target: '#reveal.asking', actions: 'next' } as const;

/** Ask, think, reveal. Only the teacher ends the time to think. */
export const revealMachine = setup({
  types: {} as { input: Questioning; context: Context; events: RevealEvent },
  guards: {
    hasNext: ({ context }) => hasNext(context),
    isUnderWay: ({ context }) => !isAnswered(context),
    passes: ({ context }) => !frameIn(context).say && !isAnswered(context),
  },
  actions: {
    next: assign({ at: ({ context }) => (context.at + 1) % context.questions.length }),
  },
}).createMachine({
  id: 'reveal',
  context: ({ input }) => ({ ...input, cursor: 0 }),
  initial: 'asking',
  on: { skip: onward },
  states: {
    asking: {
      entry: assign({ cursor: 0 }),
      on: {
        forward: 'thinking',
        back: { actions: assign({ at: ({ context }) => Math.max(0, context.at - 1) }) },
      },
    },
    thinking: { on: { forward: 'revealing', back: 'asking' } },
    revealing: {
      after: {
        [SEED_MS]: {
          guard: 'passes',
          target: 'revealing',
          reenter: true,
          actions: assign({ cursor: ({ context }) => context.cursor + 1 }),
        },
      },
      on: {
        forward: [
          {
            guard: 'isUnderWay',
            target: 'revealing',
            reenter: true,
            actions: assign({ cursor: ({ context }) => nextStop(context) }),
          },
          onward,
        ],
        back: 'asking',
      },
    },
  },
});

export type RevealSnapshot = SnapshotFrom<typeof revealMachine>;

export const isRevealed = (state: RevealSnapshot): boolean =>
  state.matches('revealing') && isAnswered(state.context);
