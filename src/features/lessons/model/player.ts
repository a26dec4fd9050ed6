import { assign, setup } from 'xstate';

/** Names the screen after the last step, in addresses too. */
export const END = 'end';

interface Context {
  readonly steps: readonly string[];
  readonly at: number;
  /** The end sent the child to this step, so the way on leads back there. */
  readonly isErrand: boolean;
}

type PlayerEvent = { type: 'go'; to: string; isErrand?: boolean } | { type: 'onward' | 'back' };

/** Which step of a lesson is on screen. What has been done in each is the logbook's to say. */
export const playerMachine = setup({
  types: {} as { input: readonly string[]; context: Context; events: PlayerEvent },
  guards: {
    isToEnd: ({ event }) => event.type === 'go' && event.to === END,
    isToStep: ({ context, event }) => event.type === 'go' && context.steps.includes(event.to),
    isLast: ({ context: { steps, at, isErrand } }) => isErrand || at === steps.length - 1,
  },
  actions: {
    move: assign(({ context: { steps, at }, event }) =>
      event.type === 'go'
        ? { at: steps.indexOf(event.to), isErrand: event.isErrand ?? false }
        : { at: Math.max(0, event.type === 'back' ? at - 1 : at + 1), isErrand: false },
    ),
  },
}).createMachine({
  id: 'player',
  context: ({ input: steps }) => ({ steps, at: 0, isErrand: false }),
  initial: 'stepping',
  on: {
    go: [
      { guard: 'isToEnd', target: '.ended' },
      { guard: 'isToStep', target: '.stepping', actions: 'move' },
    ],
    back: { target: '.stepping', actions: 'move' },
  },
  states: {
    stepping: { on: { onward: [{ guard: 'isLast', target: 'ended' }, { actions: 'move' }] } },
    ended: { entry: assign({ at: ({ context }) => context.steps.length }) },
  },
});
