import { type House, houseAfter, landingOf } from '../../../rules/index.ts';
import { ascending, itemAt, range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting, type Mistake } from '../../model/marking.ts';
import { finalView } from '../../model/move-views.ts';
import { drawSowing } from '../../model/positions.ts';
import type { SowingSlip } from '../../model/slips.ts';

const ranges = {
  1: { seeds: [2, 4] },
  2: { seeds: [4, 7] },
  3: { seeds: [7, 10] },
} as const satisfies Kind['ranges'];

/** Which houses get a seed? There are as many as there are seeds. */
export default {
  id: 'sown-houses',
  editions: { 1: 'one-to-one' },
  ranges,
  byHand: true,
  generate(random, level) {
    const { game, house, seeds } = drawSowing(random, ranges[level].seeds, level + 1);
    const move = { game, house, until: 'landing' } as const;
    const start = { board: game.position, starred: [house], arrows: level === 1 };
    const hops = range(1, seeds);
    const sown = hops.map((hop) => landingOf(house, hop));
    const fresh = Object.fromEntries(sown.map((reached) => [reached, 1]));
    const matched = {
      say: phrase('sown-houses-matched', { seeds }),
      scene: { board: { ...finalView(move), fresh } },
    };
    const mistake = (slip: SowingSlip, answer: House[]): Mistake => ({
      answer: ascending(answer),
      slip,
      show: [
        { say: phrase(`slip-${slip}`), scene: { board: { ...start, arrows: true } } },
        { ...move, mode: 'do' },
        matched,
      ],
    });

    return {
      numbers: { seeds },
      prompt: phrase('sown-houses-prompt'),
      paperPrompt: phrase('sown-houses-paper'),
      scene: { board: start },
      entry: { by: 'houses' },
      ...expecting(ascending(sown), {
        right: [matched],
        mistakes: [
          mistake('counts-lifted-house', [house, ...sown.slice(0, -1)]),
          mistake(
            'wrong-way',
            hops.map((hop) => houseAfter(house, -hop)),
          ),
          ...sown.map((missed) =>
            mistake('skips-house', [
              ...sown.filter((other) => other !== missed),
              landingOf(house, seeds + 1),
            ]),
          ),
        ],
        otherwise: () => [
          { say: phrase('exercise-sow-and-see') },
          { ...move, mode: 'do' },
          matched,
        ],
      }),
      hints: [
        { say: phrase('sown-houses-think'), scene: { board: { ...start, arrows: true } } },
        {
          say: phrase('sown-houses-first', { seeds }),
          scene: { board: { ...start, arrows: false, tags: { [itemAt(sown, 0)]: 1 } } },
        },
        [{ ...move, mode: 'watch' }, matched],
      ],
    };
  },
} satisfies Kind;
