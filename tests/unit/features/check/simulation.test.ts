// Made-up pupils whose units are known. docs/term.md quotes the figures that are pinned here.
import { expect, test } from 'vitest';
import { rankOf, STANDINGS } from '../../../../src/exercises/model/standing.ts';
import { COURSE } from '../../../../src/exercises/model/units.ts';
import { oralStep } from '../../../../src/features/check/model/oral.ts';
import { standingFrom } from '../../../../src/features/check/model/placement.ts';
import { questionsOf } from '../../../../src/features/check/model/questions.ts';
import { checkInHand, finishing, placing } from '../../../../src/features/record/model/checking.ts';
import { dayOf } from '../../../../src/features/record/model/days.ts';
import { MARKS } from '../../../../src/features/record/model/facts.ts';
import { groupsOf } from '../../../../src/features/record/model/groups.ts';
import { classFrom } from '../../../../src/features/record/model/school-class.ts';
import { range } from '../../../../src/shared/lists.ts';
import { pick, seededRandom } from '../../../../src/shared/random.ts';
import { classOf, DAY_MS, marked, NOON, withChange } from '../record/school.ts';

const PUPILS = 10_000;
const CLASSES = 50;
const NAMES = range(1, 58).map(String);
const DAYS = 30;

/** A pupil can do the sums of every unit below their own, and no others. */
const answers = (random, { slip, guess }, isKnown) =>
  isKnown ? random() >= slip : random() < guess;

const slateOf = (random, rates, own, form) =>
  questionsOf(form).map(({ unit }) => answers(random, rates, rankOf(unit) < rankOf(own)));

const atChalkboard = (random, rates, own, form = 'start') =>
  standingFrom(slateOf(random, rates, own, form));

/** Only a pupil of the first unit can't read the numeral. */
function aloud(random, rates, own) {
  const said = [answers(random, rates, own !== 'count'), ...slateOf(random, rates, own, 'start')];
  return range(1, said.length)
    .map((asked) => oralStep('start', said.slice(0, asked)).standing)
    .find(Boolean);
}

const percent = (items, holds) => Math.round((100 * items.filter(holds).length) / items.length);

/** As percentages: placed rightly, too low and too high. */
function accuracy(check, rates) {
  const random = seededRandom('accuracy');
  const errors = range(1, PUPILS).map((index) => {
    const own = STANDINGS[index % STANDINGS.length];
    return Math.sign(rankOf(check(random, rates, own)) - rankOf(own));
  });
  return [0, -1, 1].map((sign) => percent(errors, (error) => error === sign));
}

function checked(log, random, rates, owns, days) {
  const now = NOON + days * DAY_MS;
  const schoolClass = classFrom(log);
  const check = checkInHand(schoolClass, dayOf(now), {});
  const results = schoolClass.pupils.flatMap((pupil, index) =>
    placing(pupil, check, atChalkboard(random, rates, owns[index], check.form)),
  );
  const entered = withChange(log, results, now);
  return withChange(entered, finishing(classFrom(entered)), now);
}

function groupNumbers(log) {
  const groups = groupsOf(classFrom(log));
  return NAMES.map((name) =>
    groups.findIndex(({ pupils }) => pupils.some(({ id }) => id === name)),
  );
}

function checkedClass(random, rates, wanted) {
  const owns = NAMES.map(() => pick(random, STANDINGS));
  const log = withChange(classOf(NAMES), [{ type: 'grouping', wanted, starts: [] }]);
  return { owns, log: checked(log, random, rates, owns, 0) };
}

/** The percentage of pupils whose group is another after a second check, with nothing learnt. */
function movedByRecheck(rates, wanted) {
  const random = seededRandom('recheck');
  const moves = range(1, CLASSES).flatMap(() => {
    const { owns, log } = checkedClass(random, rates, wanted);
    const after = groupNumbers(checked(log, random, rates, owns, DAYS));
    return groupNumbers(log).map((before, index) => before !== after[index]);
  });
  return percent(moves, Boolean);
}

test.each([
  [0, 0, { chalkboard: [100, 0, 0], oral: [100, 0, 0], moved: [0, 0] }],
  [0.02, 0.05, { chalkboard: [92, 8, 0], oral: [91, 9, 0], moved: [10, 15] }],
  [0.05, 0.1, { chalkboard: [81, 18, 1], oral: [79, 21, 1], moved: [19, 29] }],
  [0.1, 0.2, { chalkboard: [66, 32, 2], oral: [62, 36, 2], moved: [28, 45] }],
])('slipping at a rate of %s and guessing at %s', (slip, guess, figures) => {
  const rates = { slip, guess };
  expect({
    chalkboard: accuracy(atChalkboard, rates),
    oral: accuracy(aloud, rates),
    moved: [2, 4].map((wanted) => movedByRecheck(rates, wanted)),
  }).toEqual(figures);
});

test.each([1, 2, 3, 4])('daily marks move nobody among %i groups', (wanted) => {
  const random = seededRandom(wanted);
  let { log } = checkedClass(random, { slip: 0.05, guess: 0.1 }, wanted);
  const groups = groupNumbers(log);
  expect(new Set(groups)).toEqual(new Set(range(0, wanted - 1)));
  for (const day of range(1, DAYS)) {
    const skill = pick(random, COURSE);
    const marks = NAMES.map((name) => marked(name, skill, pick(random, MARKS)));
    log = withChange(log, marks, NOON + day * DAY_MS);
    expect(groupNumbers(log)).toEqual(groups);
  }
});
