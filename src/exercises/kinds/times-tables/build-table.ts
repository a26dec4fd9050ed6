import { ALL_SEEDS } from '../../../rules/index.ts';
import { range } from '../../../shared/lists.ts';
import { phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf } from '../../model/hands/apparatus.ts';
import { emptyIn, fullIn, rowToScoop, withFull } from '../../model/hands/scoops.ts';
import { handsQuestion, houseToFill, onPaper, times } from '../../model/hands/task.ts';
import type { Kind, Question } from '../../model/kind.ts';
import { numberQuestion } from '../../model/number-question.ts';
import type { Scene } from '../../model/showing.ts';
import { asked, drawFact, ranges, stated, type TableFact, tableFact } from './parts/fact.ts';
import { fromKnown } from './parts/multiplying.ts';

/** The rest of the heap fills one more house, in gold. */
function oneMoreHouse(fact: TableFact, known: TableFact, made: Apparatus): Question {
  const [next] = emptyIn(made);
  const holders = withFull(made, fact.groups).holders.map((holder, at) =>
    at === next ? { ...holder, kept: 0 } : holder,
  );
  const counted = (groups: number): Scene => ({
    apparatus: { holders, ringed: [...fullIn(made), ...emptyIn(made)].slice(0, groups) },
  });
  return {
    numbers: fact,
    prompt: phrase('build-table-more', known),
    scene: { ...counted(0), sentence: asked(fact) },
    ...numberQuestion(fromKnown(fact, counted, known)),
  };
}

/** Fill a house at a tap, while the table writes itself. Then say its next line. */
export default {
  id: 'build-table',
  editions: { 2: 'times-tables' },
  ranges,
  byHand: true,
  generate(random, level) {
    const fact = drawFact(
      random,
      level,
      ({ groups, total }) => groups > 2 && groups < 7 && total <= ALL_SEEDS,
    );
    const { each, total } = fact;
    const known = tableFact(fact.groups - 1, each);

    return {
      numbers: fact,
      ...handsQuestion({
        prompt: phrase('build-table-prompt', known),
        start: rowToScoop(total, each),
        taps: range(1, known.groups),
        writes: (made) => stated(tableFact(fullIn(made).length, each)),
        aim: `${known.groups} × ${each}`,
        flawIn(made) {
          const full = fullIn(made).length;
          if (full === known.groups) return undefined;
          const ringed =
            full < known.groups
              ? emptyIn(made).slice(0, known.groups - full)
              : fullIn(made).slice(known.groups).map(handleOf);
          return { say: phrase('build-table-off', { ...known, full }), ringed };
        },
        think: phrase('build-table-think', known),
        done: () => ({ say: phrase('times-solved', known) }),
        followUp: (made) => oneMoreHouse(fact, known, made),
        paper: {
          prompt: phrase('build-table-paper'),
          scene: onPaper([...times(known.groups, houseToFill(each)), houseToFill()], asked(fact)),
          answer: String(total),
        },
      }),
    };
  },
} satisfies Kind;
