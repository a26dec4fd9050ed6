import { assign, setup, type SnapshotFrom } from 'xstate';
import { SPEEDS } from '../../../exercises/model/guide/machine.ts';
import { exerciseMachine } from '../../../exercises/model/machine.ts';
import { reasonQuestion } from '../../../exercises/model/reason-question.ts';
import type { Round } from '../../../exercises/model/round.ts';
import { itemAt } from '../../../shared/lists.ts';
import { seededRandom } from '../../../shared/random.ts';
import { foundIn, hinted, type Hunting, offered, QUIET, tapped, withSorted } from './hunting.ts';
import type { Hunt, Investigation, Tap } from './investigation.ts';
import { type Findings, unbegun } from './progress.ts';
import { reelOf } from './reel.ts';
import { firstMissing } from './tray.ts';

interface Input {
  readonly investigation: Investigation;
  readonly findings?: Findings;
}

interface Context extends Hunting {
  readonly investigation: Investigation;
  readonly hunts: readonly Hunt[];
}

export type InvestigationEvent =
  | { type: 'tap'; tap: Tap }
  | { type: 'offer' | 'clear' | 'sort' | 'hint' | 'next' | 'back' | 'restart' };

const isFull = (hunt: Hunt, findings: Findings): boolean =>
  !firstMissing(hunt, foundIn({ hunt, findings }));

/** The first hunt that has a gap, or else the last. */
function nextHunt(hunts: readonly Hunt[], findings: Findings): Hunting {
  const hunt = hunts.find((one) => !isFull(one, findings)) ?? itemAt(hunts, -1);
  return { ...QUIET, hunt, findings, bench: hunt.start, hinted: undefined };
}

function roundOfWhy({ investigation: { id, skill, why }, findings }: Context): Round {
  const { prompt, scene, ...reasons } = why();
  const question = reasonQuestion(seededRandom(`${id} ${findings.go}`), reasons);
  const exercise = { ...question, prompt, scene, numbers: {}, kind: id, skill, level: 1 } as const;
  return { length: 1, deal: () => exercise };
}

/** The frame before, or the start of the run that led to this one. */
function cursorBack({ reel, cursor }: Context): number {
  let back = Math.max(0, cursor - 1);
  while (reel[back - 1]?.beats) back--;
  return back;
}

/** Past a run, to the next frame that waits. */
const cursorOn = ({ reel, cursor }: Context): number =>
  reel[cursor]?.beats ? reel.findIndex(({ beats }, at) => at > cursor && !beats) : cursor + 1;

const playing = {
  after: { beat: { guard: 'isRunning', target: 'arriving', actions: 'forward' } },
} as const;

/** Runs an investigation: each hunt and its full tray, the question why, the reason, the end. */
export const investigationMachine = setup({
  types: {} as { input: Input; context: Context; events: InvestigationEvent },
  actors: { why: exerciseMachine },
  delays: { beat: ({ context }) => SPEEDS.steady * (context.reel[context.cursor]?.beats ?? 1) },
  guards: {
    isFull: ({ context }) => isFull(context.hunt, context.findings),
    hasMoreFrames: ({ context }) => context.cursor < context.reel.length - 1,
    isRunning: ({ context }) => Boolean(context.reel[context.cursor]?.beats),
  },
  actions: {
    forward: assign(({ context }) => ({ cursor: context.cursor + 1 })),
    skip: assign(({ context }) => ({ cursor: cursorOn(context) })),
    sort: assign(({ context }) => ({ findings: withSorted(context) })),
    note: assign(({ context }, done: Partial<Findings>) => ({
      findings: { ...context.findings, ...done },
    })),
  },
}).createMachine({
  id: 'investigation',
  context({ input: { investigation, findings = unbegun() } }) {
    const hunts = investigation.hunts();
    return { investigation, hunts, ...nextHunt(hunts, findings) };
  },
  initial: 'opening',
  states: {
    opening: {
      entry: assign(({ context }) => nextHunt(context.hunts, context.findings)),
      always: [
        { guard: ({ context }) => context.findings.finished, target: 'end' },
        { guard: ({ context }) => context.findings.knowsWhy, target: 'reason' },
        { guard: 'isFull', target: 'why' },
        { target: 'hunting' },
      ],
    },
    hunting: {
      initial: 'working',
      states: {
        working: {
          on: {
            tap: { actions: assign(({ context, event }) => tapped(context, event.tap)) },
            clear: { actions: assign(({ context }) => ({ ...QUIET, bench: context.hunt.start })) },
            hint: { target: 'arriving', actions: assign(({ context }) => hinted(context)) },
            sort: { actions: [assign(QUIET), 'sort'] },
            next: { actions: assign(QUIET) },
            offer: { target: 'arriving', actions: assign(({ context }) => offered(context)) },
          },
        },
        arriving: {
          always: [
            { guard: 'hasMoreFrames', target: 'showing' },
            { guard: 'isFull', target: 'filled' },
            { target: 'working' },
          ],
        },
        showing: { ...playing, on: { next: { target: 'arriving', actions: 'skip' } } },
        filled: { on: { next: '#investigation.full' } },
      },
    },
    full: { on: { next: 'opening' } },
    why: {
      invoke: {
        id: 'why',
        src: 'why',
        input: ({ context }) => ({ round: roundOfWhy(context) }),
        // So that each of its steps is drawn.
        onSnapshot: {},
        onDone: { target: 'reason', actions: { type: 'note', params: { knowsWhy: true } } },
      },
    },
    reason: {
      entry: assign(({ context }) => ({ ...QUIET, reel: reelOf(context.investigation.reason()) })),
      initial: 'showing',
      states: { arriving: { always: 'showing' }, showing: playing },
      on: {
        next: [
          { guard: 'hasMoreFrames', target: '.arriving', actions: 'skip' },
          { target: 'end', actions: { type: 'note', params: { finished: true } } },
        ],
        back: {
          target: '.arriving',
          actions: assign(({ context }) => ({ cursor: cursorBack(context) })),
        },
      },
    },
    end: {
      on: {
        back: 'reason',
        restart: {
          target: 'opening',
          actions: assign(({ context }) => ({ findings: unbegun(context.findings.go + 1) })),
        },
      },
    },
  },
});

export type InvestigationSnapshot = SnapshotFrom<typeof investigationMachine>;
