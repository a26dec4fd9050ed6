import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { countFrame } from '../../model/count-along.ts';
import type { Kind } from '../../model/kind.ts';
import { expecting } from '../../model/marking.ts';
import type { Scene, Showing } from '../../model/showing.ts';
import { drawGroups, filled, firstHouses, ranges } from './parts/groups.ts';

/** Put so many in each house. How many houses does a handful fill? */
export default {
  id: 'fill-houses',
  editions: { 1: 'equal-groups' },
  ranges,
  generate(random, level) {
    const groups = drawGroups(random, level, 'houses');
    const { houses, each, total } = groups;
    const upTo = (count: number, end: string | number = '?'): Scene => {
      const tags = Object.fromEntries(firstHouses(count).map((house) => [house, house + 1]));
      const board = { ...filled(count, each), tags, hand: total - count * each };
      return { board, sentence: `${end} × ${each} = ${total}` };
    };
    const whole = { say: phrase('fill-houses-filled', groups), scene: upTo(houses, houses) };
    const counted: Showing = [
      ...range(1, houses).map((count) => countFrame(count, upTo(count))),
      whole,
    ];

    return {
      numbers: groups,
      prompt: phrase('fill-houses-prompt', groups),
      scene: upTo(0),
      paperScene: { sentence: upTo(0).sentence },
      entry: { by: 'count' },
      ...expecting(houses, {
        right: [whole],
        otherwise: (given) =>
          given < houses
            ? [{ say: phrase('groups-left', { left: total - each * given }), scene: upTo(given) }]
            : [{ say: phrase('groups-run-out', { given }) }, ...counted],
      }),
      hints: [
        { say: phrase('fill-houses-think', groups) },
        { say: phrase('fill-houses-first', groups), scene: upTo(1) },
        counted,
      ],
    };
  },
} satisfies Kind;
