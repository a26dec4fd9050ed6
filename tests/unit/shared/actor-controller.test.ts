import { expect, it, vi } from 'vitest';
import { assign, createMachine, SimulatedClock } from 'xstate';
import { ActorController } from '../../../src/shared/ui/actor-controller.ts';

const ticking = createMachine({
  context: ({ input }) => ({ ticks: input }),
  initial: 'going',
  states: {
    going: {
      after: {
        10: {
          target: 'going',
          reenter: true,
          actions: assign(({ context }) => ({ ticks: context.ticks + 1 })),
        },
      },
    },
  },
});

it('runs a machine only while its host is on the page, and goes on where it stopped', () => {
  const host = { isConnected: true, addController: vi.fn(), requestUpdate: vi.fn() };
  const clock = new SimulatedClock();
  const actor = new ActorController(host, ticking, {
    clock,
    resume: ({ context }) => context.ticks,
  });
  const afterTick = () => (clock.increment(10), actor.current.context.ticks);

  actor.start(0);
  expect(afterTick()).toBe(1);
  expect(host.requestUpdate).toHaveBeenCalledTimes(2);
  actor.hostDisconnected();
  expect(afterTick()).toBe(1);
  actor.hostConnected();
  expect(afterTick()).toBe(2);
});
