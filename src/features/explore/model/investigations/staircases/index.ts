// Staircases of one seed, then two, then three. Two of the same make a rectangle.

import { added, addedUp, times } from '../../../../../exercises/model/hands/task.ts';
import type { Frame } from '../../../../../exercises/model/showing.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import type { Investigation } from '../../investigation.ts';
import { MOST_STEPS, seedsOfStaircase, staircaseFigure, stepsUpTo } from './columns.ts';
import { building, doubling } from './hunts.ts';

/** The staircase that the reason is shown with, and one too big to want to count. */
const [SHOWN, BIG] = [4, 10];

const sizesOf = (steps: number): Record<'steps' | 'tall' | 'both' | 'seeds', number> => ({
  steps,
  tall: steps + 1,
  both: steps * (steps + 1),
  seeds: seedsOfStaircase(steps),
});

function halved(steps: number, id: 'staircases-half' | 'staircases-big'): Frame {
  const { seeds, both } = sizesOf(steps);
  const scene = {
    figure: staircaseFigure(steps, 'fitted'),
    sentence: `${both} = ${seeds} + ${seeds}`,
  };
  return { say: phrase(id, sizesOf(steps)), scene };
}

const staircases: Investigation = {
  id: 'staircases',
  title: 'staircases-title',
  skill: 'counting-on',
  hunts: () => [building(), doubling()],

  why: () => ({
    prompt: phrase('staircases-why'),
    scene: { figure: staircaseFigure(SHOWN, 'above') },
    right: {
      choice: phrase('staircases-up-down'),
      show: [
        {
          say: phrase('staircases-up-down-reply'),
          scene: { figure: staircaseFigure(SHOWN, 'fitted') },
        },
      ],
    },
    wrongs: [
      {
        choice: phrase('staircases-luck'),
        show: [
          {
            say: phrase('staircases-luck-reply', { steps: MOST_STEPS }),
            scene: { figure: staircaseFigure(MOST_STEPS, 'fitted') },
          },
        ],
      },
      { choice: phrase('staircases-same'), show: [{ say: phrase('staircases-same-reply') }] },
    ],
    think: phrase('staircases-think'),
    first: { say: phrase('staircases-first', { steps: SHOWN, fewer: SHOWN - 1 }) },
  }),

  reason() {
    const [sizes, steps] = [sizesOf(SHOWN), stepsUpTo(SHOWN)];
    return [
      {
        say: phrase('staircases-up'),
        scene: { figure: staircaseFigure(SHOWN, 'none'), sentence: added(steps) },
      },
      {
        say: phrase('staircases-down'),
        scene: { figure: staircaseFigure(SHOWN, 'above'), sentence: added([...steps].reverse()) },
      },
      {
        say: phrase('staircases-level', sizes),
        scene: {
          figure: staircaseFigure(SHOWN, 'fitted'),
          sentence: addedUp(times(SHOWN, sizes.tall)),
        },
      },
      halved(SHOWN, 'staircases-half'),
      halved(BIG, 'staircases-big'),
    ];
  },

  halfPage: () => ({
    aim: phrase('staircases-aim'),
    needs: phrase('staircases-needs', { seeds: sizesOf(MOST_STEPS).both }),
    start: phrase('staircases-start'),
    asks: [
      phrase('staircases-ask-next', { seeds: seedsOfStaircase(MOST_STEPS + 1) }),
      phrase('staircases-ask-twin'),
      phrase('staircases-ask-big', sizesOf(BIG)),
    ],
    reason: phrase('staircases-reason', sizesOf(MOST_STEPS)),
  }),
};

export default staircases;
