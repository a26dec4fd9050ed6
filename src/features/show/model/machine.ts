import { assign, setup, type SnapshotFrom } from 'xstate';
import type { Position } from '../../../rules/index.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { questionsAbout } from './board-questions.ts';
import {
  askAbout,
  choose,
  cover,
  edit,
  handle,
  handleNext,
  nextToFlash,
  type ShowContext,
} from './changes.ts';
import type { Display, Routine } from './display.ts';
import { adjusted, type KitName, type KitSettings } from './kits.ts';
import { revealMachine } from './reveal-machine.ts';
import type { SetUpTool } from './setting-up.ts';
import { freshly, type StepEvent, stepped } from './stepping.ts';

export type ShowEvent =
  | StepEvent
  | { type: 'choose'; routine: Routine; kit?: KitName }
  | { type: 'numerals' }
  | { type: 'tool'; tool: SetUpTool }
  | { type: 'replace'; position: Position }
  | { type: 'adjust'; settings: Partial<KitSettings> };

export type SendToShow = (event: ShowEvent) => void;

/** Long enough to see a pattern, and too short to count it. */
const FLASH_MS = 2000;

/** A teacher's board: one state for each routine. */
export const showMachine = setup({
  types: {} as {
    input: Display;
    context: ShowContext;
    events: ShowEvent;
    children: { reveal: 'reveal' };
  },
  actors: { reveal: revealMachine },
  guards: { does: ({ context }, routine: Routine) => context.routine === routine },
  actions: {
    step: assign(({ context, event }) => stepped(context, event as StepEvent)),
    hush: assign({ notices: [] }),
  },
}).createMachine({
  id: 'show',
  context: ({ input }) => ({ ...input, cursor: 0, earlier: [], tool: 'add-one' }),
  initial: 'choosing',
  on: {
    numerals: { actions: assign(({ context }) => ({ numerals: !context.numerals, notices: [] })) },
    choose: {
      target: '.choosing',
      actions: assign(({ context, event }) => choose(context, event.routine, event.kit)),
    },
  },
  states: {
    choosing: {
      always: [
        { guard: { type: 'does', params: 'ask' }, target: 'asking' },
        { guard: { type: 'does', params: 'flash' }, target: 'flashing' },
        { guard: { type: 'does', params: 'cover' }, target: 'covering' },
        { guard: { type: 'does', params: 'set-up' }, target: 'settingUp' },
        { guard: ({ context }) => Boolean(context.kit), target: 'handling' },
        { target: 'playing' },
      ],
    },
    playing: {
      on: {
        tap: { actions: 'step' },
        forward: { actions: 'step' },
        back: { actions: 'step' },
        restart: { actions: 'step' },
      },
    },
    asking: {
      invoke: {
        id: 'reveal',
        src: 'reveal',
        input: ({ context }) => ({
          questions: questionsAbout(context.exhibit),
          at: context.question,
          loops: true,
        }),
        onSnapshot: {
          actions: assign(({ context, event: { snapshot } }) => {
            const question = snapshot.context.at;
            const isUnmoved = snapshot.matches('asking') && question === context.question;
            return isUnmoved ? {} : { question, notices: [] };
          }),
        },
      },
      on: {
        tap: {
          target: 'asking',
          reenter: true,
          actions: assign(({ context, event }) => askAbout(context, event.place)),
        },
      },
    },
    flashing: {
      initial: 'ready',
      states: {
        ready: {
          on: {
            tap: [
              {
                guard: ({ event }) => typeof event.place === 'number',
                target: 'open',
                actions: assign({ flashed: ({ event }) => Number(event.place) }),
              },
              { actions: assign({ notices: [phrase('show-flash-a-house')] }) },
            ],
            forward: {
              target: 'open',
              actions: assign({ flashed: ({ context }) => nextToFlash(context) }),
            },
          },
        },
        open: { entry: 'hush', after: { [FLASH_MS]: 'asked' } },
        asked: { on: { forward: 'revealed', back: 'open' } },
        revealed: { on: { forward: 'ready' } },
      },
    },
    covering: {
      initial: 'on',
      states: {
        on: {
          on: {
            tap: { actions: assign(({ context, event }) => cover(context, event.place)) },
            forward: { guard: ({ context }) => context.covered.length > 0, target: 'lifted' },
          },
        },
        lifted: {
          entry: 'hush',
          on: {
            tap: {
              target: 'on',
              actions: assign(({ context, event }) =>
                cover({ ...context, covered: [] }, event.place),
              ),
            },
            forward: { target: 'on', actions: assign({ covered: [] }) },
            back: 'on',
          },
        },
      },
    },
    settingUp: {
      on: {
        tap: { actions: assign(({ context, event }) => edit(context, event.place)) },
        tool: { actions: assign(({ event }) => ({ tool: event.tool })) },
        replace: { actions: assign(({ event }) => freshly(event.position)) },
      },
    },
    handling: {
      on: {
        tap: { actions: assign(({ context, event }) => handle(context, event.place)) },
        forward: { actions: assign(({ context }) => handleNext(context)) },
        adjust: {
          actions: assign(({ context: { kit }, event }) => ({
            kit: kit && adjusted(kit, event.settings),
            notices: [],
          })),
        },
      },
    },
  },
});

export type ShowSnapshot = SnapshotFrom<typeof showMachine>;
