import { readyOrShort } from '../../../board/model/close-up.ts';
import { type House, HOUSES, seedsIn, startPosition, withHouse } from '../../../rules/index.ts';
import { ascending, itemAt } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick, shuffle } from '../../../shared/random.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { within } from '../../model/positions.ts';
import type { Frame } from '../../model/showing.ts';

const ranges = {
  1: { short: [1, 1] },
  2: { short: [2, 3] },
  3: { short: [3, 5] },
} as const satisfies Kind['ranges'];

/** The nearer to four that a house is, the more carefully it must be counted. */
const HELD = { 1: [1, 2], 2: [2, 3], 3: [3] };

/** Which houses don't yet have their four seeds? */
export default {
  id: 'set-up',
  editions: { 1: 'counting' },
  ranges,
  generate(random, level) {
    const short = ascending(shuffle(random, HOUSES).slice(0, within(random, ranges[level].short)));
    const ready = startPosition();
    const board = short.reduce(
      (so, house) => withHouse(so, house, pick(random, HELD[level])),
      ready,
    );
    const view = { board, numerals: false, stores: false };
    const fresh = Object.fromEntries(
      short.map((house) => [house, seedsIn(ready, house) - seedsIn(board, house)]),
    );
    const tell = (house: House): Frame => {
      const held = seedsIn(board, house);
      return {
        say: phrase(short.includes(house) ? 'set-up-short' : 'set-up-full', { held }),
        scene: {
          board: { ...view, starred: [house], counted: { [house]: held } },
          sentence: String(held),
        },
      };
    };
    const shown: Frame = {
      say: phrase('set-up-shown'),
      scene: { board: { board, stores: false, starred: short } },
    };

    return {
      numbers: { short: short.length },
      prompt: phrase('set-up-prompt', { short: short.length }),
      paperPrompt: phrase('set-up-paper'),
      scene: { board: view, figure: readyOrShort() },
      paperScene: { board: view },
      entry: level === 1 ? { by: 'house' } : { by: 'houses' },
      ...expecting(short, {
        right: [
          { say: phrase('set-up-ready'), scene: { board: { board: ready, stores: false, fresh } } },
        ],
        otherwise(first, tapped) {
          const full = tapped.find((house) => !short.includes(house));
          if (full !== undefined) return [tell(full)];
          // Houses are picked afresh, so a last star on the missed one alone would mislead.
          return [tell(short.find((house) => !tapped.includes(house)) ?? first), shown];
        },
      }),
      hints: [{ say: phrase('set-up-think') }, tell(itemAt(short, 0)), [shown]],
    };
  },
} satisfies Kind;
