import { type House, HOUSES, rowOf, seedsIn } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { pick, shuffle } from '../../../shared/random.ts';
import { countSeeds, withCounted } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import { scatter, within } from '../../model/positions.ts';
import type { Frame, Showing } from '../../model/showing.ts';

const ranges = {
  1: { seeds: [1, 6] },
  2: { seeds: [5, 10] },
  3: { seeds: [10, 14] },
} as const satisfies Kind['ranges'];

/** How many houses hold a count close enough to be mistaken for the right one. */
const RIVALS = { 1: 5, 2: 3, 3: 2 };

/** Which house holds as many seeds as a numeral says? */
export default {
  id: 'match-numeral',
  editions: { 1: 'counting' },
  ranges,
  generate(random, level) {
    const places = level === 1 ? rowOf('south') : HOUSES;
    const house = pick(random, places);
    const seeds = within(random, ranges[level].seeds);
    const [least, most] = ranges[level].seeds;
    const near = range(least, most).filter((held) => held !== seeds);
    const rivals = shuffle(random, near).slice(0, RIVALS[level]);
    const others = shuffle(random, places).filter((other) => other !== house);
    const given = Object.fromEntries(rivals.map((held, index) => [others[index], held]));
    const board = scatter(random, [0, level === 1 ? 0 : 3], { ...given, [house]: seeds });
    const view = { board, numerals: false, stores: false };
    const sentence = String(seeds);

    const verdictOn = (tapped: House): Frame => {
      const held = seedsIn(board, tapped);
      const shown = { ...withCounted(view, [tapped], held), tags: { [tapped]: held } };
      const id = tapped === house ? 'match-numeral-found' : 'match-numeral-other';
      return { say: phrase(id, { held, seeds }), scene: { board: shown, sentence } };
    };
    const counted = (tapped: House): Showing => [...countSeeds(view, [tapped]), verdictOn(tapped)];
    const ringed = [house, ...others.slice(0, 1)];

    return {
      numbers: { seeds },
      prompt: phrase('match-numeral-prompt', { seeds }),
      paperPrompt: phrase('match-numeral-paper', { seeds }),
      scene: { board: view, sentence },
      entry: { by: 'house' },
      ...expecting(house, { right: [verdictOn(house)], otherwise: counted }),
      hints: [
        { say: phrase('counting-think') },
        { say: phrase('match-numeral-first'), scene: { board: { ...view, ringed }, sentence } },
        counted(house),
      ],
    };
  },
} satisfies Kind;
