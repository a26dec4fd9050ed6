import { itemAt, range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import {
  type Apparatus,
  type Holder,
  holderOf,
  seedsToTouch,
} from '../../model/hands/apparatus.ts';
import { flawAgainst } from '../../model/hands/flaws.ts';
import { addedUp, handsQuestion, onPaper } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { firstFound, within } from '../../model/positions.ts';

const ranges = {
  1: { houses: [3, 3], weak: [1, 2] },
  2: { houses: [6, 6], weak: [2, 3] },
  3: { houses: [6, 6], weak: [3, 5] },
} as const satisfies Kind['ranges'];

/** One more seed would make two or three. */
const isWeak = (seeds: number): boolean => seeds <= 2;

/** Sort the houses by a rule, and count the seeds of those that meet it. */
export default {
  id: 'count-weak',
  editions: { 2: 'reasoning-with-data' },
  ranges,
  byHand: true,
  generate(random, level) {
    const [houses] = ranges[level].houses;
    const weak = within(random, ranges[level].weak);
    const held = firstFound(() => {
      const drawn = range(1, houses).map(() => within(random, [1, 4]));
      return drawn.filter(isWeak).length === weak && drawn;
    });
    const holders = held.map((seeds): Holder => ({ is: 'house', to: 'touch', seeds }));
    const taps = seedsToTouch({ holders }).filter((seed) => isWeak(itemAt(held, holderOf(seed))));
    const touchedIn = ({ marked = [] }: Apparatus): number[] =>
      held.map((_, house) => marked.filter((seed) => holderOf(seed) === house).length);

    return {
      numbers: { houses, weak },
      ...handsQuestion({
        prompt: phrase('count-weak-prompt'),
        start: { holders },
        taps,
        writes: (made) => addedUp(touchedIn(made)),
        flawIn(made) {
          const house = touchedIn(made).findIndex(
            (touched, at) => touched > 0 !== isWeak(itemAt(held, at)),
          );
          if (house < 0) return flawAgainst({ holders, marked: taps }, made);
          const seeds = itemAt(held, house);
          return {
            say: phrase(isWeak(seeds) ? 'count-weak-missed' : 'count-weak-safe', { seeds }),
            ringed: [house],
          };
        },
        think: phrase('count-weak-think'),
        done: () => ({ say: phrase('count-weak-done', { seeds: taps.length }) }),
        paper: {
          prompt: phrase('count-weak-paper'),
          scene: onPaper(holders, '?'),
          answer: String(taps.length),
        },
      }),
    };
  },
} satisfies Kind;
