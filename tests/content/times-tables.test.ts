import { expect, it } from 'vitest';
import tableFact from '../../src/exercises/kinds/times-tables/table-fact.ts';
import { numbersIn } from '../../src/exercises/model/facts.ts';
import { mark } from '../../src/exercises/model/marking.ts';
import { range } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { phrasesIn } from './proofreading.ts';

it('tells a pupil who adds that the first number asked counts the groups', () => {
  const random = seededRandom('adds for times');
  for (const question of range(1, 40).map(() => tableFact.generate(random, 3))) {
    const [groups, each] = numbersIn(question.scene.sentence);
    const said = phrasesIn(mark(question, [groups + each]));
    expect(said.find(({ id }) => id === 'times-added').values).toMatchObject({ groups, each });
  }
});
