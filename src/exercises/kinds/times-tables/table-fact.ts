import { phrase } from '../../../shared/messages/phrase.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import {
  arrayOf,
  asked,
  drawFact,
  levelOfFact,
  ranges,
  stated,
  type TableFact,
  tableFact,
  turned,
} from './parts/fact.ts';
import { multiplying, oneGroupOut } from './parts/multiplying.ts';

function ask(fact: TableFact, isTurned: boolean): Question {
  const { groups, each } = fact;
  const [shown, other] = isTurned ? [turned(fact), fact] : [fact, turned(fact)];
  const counted = arrayOf(fact);
  const worked = multiplying(fact, counted);
  // With no picture, a child may have counted in either number.
  const otherWay = groups === each ? [] : oneGroupOut(other, arrayOf(other));
  const turning = {
    first: {
      say: phrase('table-fact-turn', fact),
      scene: { ...counted(1), sentence: asked(fact) },
    },
    solved: {
      ...worked.solved,
      scene: { ...counted(groups), sentence: `${each} × ${groups} = ${stated(fact)}` },
    },
  };

  return {
    numbers: fact,
    prompt: phrase('table-fact-prompt'),
    scene: { sentence: asked(shown) },
    ...numberQuestion({
      ...worked,
      ...(isTurned && turning),
      mistakes: [...multiplying(shown, arrayOf(shown)).mistakes, ...otherWay],
    }),
  };
}

/** A product from the numbers alone, with the table's number first or second. */
export default {
  id: 'table-fact',
  editions: { 2: 'times-tables' },
  ranges,
  generate(random, level) {
    const fact = drawFact(random, level);
    return ask(fact, fact.groups !== fact.each && random() < 0.5);
  },
  own: {
    numbers: [
      { label: 'own-groups', range: [2, 10], example: 6 },
      { label: 'own-each', range: [2, 10], example: 7 },
    ],
    ask: (groups, each) => ask(tableFact(groups, each), false),
    level: levelOfFact,
  },
} satisfies Kind;
