import { phrase } from '../../../shared/messages/phrase.ts';
import { countHouses } from '../../model/count-along.ts';
import { houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind } from '../../model/kind.ts';
import { countingHouses, type Misstep, numberQuestion } from '../../model/number-question.ts';
import { drawGroups, filled, firstHouses, ranges } from './parts/groups.ts';

/** So many houses with so many in each: how many in all? */
export default {
  id: 'equal-houses',
  editions: { 1: 'equal-groups' },
  ranges,
  generate(random, level) {
    const groups = drawGroups(random, level, 'houses');
    const { houses, each, total } = groups;
    const starred = firstHouses(houses);
    const view = { ...filled(houses, each), starred };
    const added = (count: number): string => times(count, each).join(' + ');
    // A few groups are added up in full, so that the product is seen to be short for that.
    const frames = countHouses(view, starred, (sum, count) =>
      count > 1 && houses <= 5 ? `${added(count)} = ${sum}` : `${count} × ${each} = ${sum}`,
    );
    const board = frames[houses - 1]?.scene?.board;
    const whole = {
      say: phrase('equal-houses-total', groups),
      scene: { board, sentence: `${houses} × ${each} = ${total}` },
    };
    const asked = `${level === 1 ? added(houses) : `${houses} × ${each}`} = ?`;

    return {
      numbers: groups,
      prompt: phrase('equal-houses-prompt', groups),
      scene: { board: view, sentence: asked },
      paperScene:
        level === 1 ? onPaper(times(houses, houseToFill(each)), asked) : { sentence: asked },
      ...numberQuestion({
        answer: total,
        working: frames,
        solved: whole,
        mistakes: [
          countingHouses(houses),
          {
            answer: houses + each,
            slip: 'adds-for-times',
            say: phrase('equal-houses-added', groups),
          },
          ...[total - each, total + each].map((answer): Misstep => ({
            answer,
            slip: 'one-group-out',
            say: phrase('equal-houses-one-out', groups),
          })),
        ],
        together: 'equal-houses-together',
        think: phrase('equal-houses-think'),
        first: {
          say: phrase('equal-houses-first', groups),
          scene: { board: frames[0]?.scene?.board, sentence: asked },
        },
      }),
    };
  },
} satisfies Kind;
