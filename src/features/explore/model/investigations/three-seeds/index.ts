// Every number that three seeds make in houses worth 100, 10 and 1.

import { arranged } from '../../../../../exercises/model/hands/apparatus.ts';
import { added, addedUp, times } from '../../../../../exercises/model/hands/task.ts';
import type { Frame, Scene } from '../../../../../exercises/model/showing.ts';
import { digitAt } from '../../../../../exercises/model/worth/digits.ts';
import { itemAt, range, sum } from '../../../../../shared/lists.ts';
import { phrase } from '../../../../../shared/messages/phrase.ts';
import { workedOn } from '../../heap-bench.ts';
import type { Bench, Find, Hunt, Investigation } from '../../investigation.ts';
import { HOUSES, inSmallHouses, SEEDS, WORTHS } from './houses.ts';

const digitsOf = (number: number): number[] => WORTHS.map((worth) => digitAt(number, worth));

/** The numbers, in a row for each count of seeds in the hundreds. The longest row is first. */
const search = (): number[][] =>
  range(0, SEEDS).map((hundreds) =>
    range(100 * hundreds, 100 * hundreds + 99).filter((number) => sum(digitsOf(number)) === SEEDS),
  );

const partsOf = ([, ...houses]: Bench): number[] =>
  houses.map((seeds, house) => seeds * itemAt(WORTHS, house));

function findOf(number: number): Find {
  const hundreds = digitAt(number, 100);
  return {
    id: String(number),
    text: String(number),
    taps: digitsOf(number).flatMap((seeds, house) => times(seeds, house + 1)),
    hint: phrase('three-seeds-hint', { hundreds, left: SEEDS - hundreds }),
  };
}

const hunt = (rows: number[][]): Hunt => ({
  id: 'numbers',
  task: phrase('three-seeds-task', { seeds: SEEDS }),
  cue: phrase('three-seeds-cue'),
  ...workedOn(HOUSES),
  scene: (bench) => ({
    apparatus: arranged(HOUSES, bench),
    sentence: bench[0] === SEEDS ? undefined : addedUp(partsOf(bench)),
  }),
  offer(bench) {
    const [left, number] = [itemAt(bench, 0), sum(partsOf(bench))];
    if (left > 0) return { show: [{ say: phrase('three-seeds-left', { left }) }] };
    return { find: String(number), show: [{ say: phrase('three-seeds-made', { number }) }] };
  },
  shelves: rows.map((numbers) => ({ finds: numbers.map(findOf) })),
  done: phrase('three-seeds-done', { count: rows.flat().length }),
});

function inSeeds(rows: number[][], shown = rows.length, gold?: number): Scene {
  const label = phrase('three-seeds-figure', { numbers: rows.slice(0, shown).flat().join(', ') });
  return { figure: inSmallHouses(rows, label, shown, gold) };
}

const threeSeeds: Investigation = {
  id: 'three-seeds',
  title: 'three-seeds-title',
  skill: 'place-value',
  topics: ['worth'],
  hunts: () => [hunt(search())],

  why() {
    const rows = search();
    const numbers = rows.flat();
    const most = itemAt(numbers, -1);
    return {
      prompt: phrase('three-seeds-why', { count: numbers.length }),
      scene: inSeeds(rows),
      right: {
        choice: phrase('three-seeds-in-order'),
        show: [{ say: phrase('three-seeds-in-order-reply') }],
      },
      wrongs: [
        {
          choice: phrase('three-seeds-no-idea'),
          show: [{ say: phrase('three-seeds-no-idea-reply') }],
        },
        {
          choice: phrase('three-seeds-biggest', { most }),
          show: [{ say: phrase('three-seeds-biggest-reply', { most }) }],
        },
      ],
      think: phrase('three-seeds-think'),
      first: { say: phrase('three-seeds-first'), scene: inSeeds(rows, rows.length, 1) },
    };
  },

  reason() {
    // From the shortest row, where there is nothing to choose.
    const rows = search().reverse();
    const ways = rows.map(({ length }) => length);
    const steps = ways.map((count, left): Frame => ({
      say: phrase('three-seeds-row', { hundreds: SEEDS - left, left, count }),
      scene: { ...inSeeds(rows, left + 1, left), sentence: added(ways.slice(0, left + 1)) },
    }));
    const say = phrase('three-seeds-all', { seeds: SEEDS, count: sum(ways) });
    return [...steps, { say, scene: { ...inSeeds(rows), sentence: addedUp(ways) } }];
  },

  halfPage() {
    const ways = search().map(({ length }) => length);
    const withOneMore = range(0, 999).filter((number) => sum(digitsOf(number)) === SEEDS + 1);
    return {
      aim: phrase('three-seeds-aim'),
      needs: phrase('three-seeds-needs', { seeds: SEEDS }),
      start: phrase('three-seeds-start'),
      asks: [
        phrase('three-seeds-ask-ends'),
        phrase('three-seeds-ask-order'),
        phrase('three-seeds-ask-more', { seeds: SEEDS + 1, count: withOneMore.length }),
      ],
      reason: phrase('three-seeds-reason', { sum: addedUp(ways) }),
    };
  },
};

export default threeSeeds;
