import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { mark } from '../../../../src/exercises/model/marking.ts';
import { exerciseOf, offersOn, skillOf } from '../../../../src/features/sets/index.ts';
import { letterOf } from '../../../../src/rules/index.ts';
import { range, sum } from '../../../../src/shared/lists.ts';
import { answersTo } from '../../../content/answers.ts';
import { anyPosition } from '../../positions.ts';
import { hasMajority, isWhole, movesOn, sow, winsAtOnce, winsInTwo } from './plain-oware.ts';
import { badWordsIn, english, faultsIn } from './proofs.ts';

const boardOf = (line) => {
  const counts = line.split('-').map(Number);
  return {
    houses: counts.slice(0, 12),
    stores: { south: counts[12] ?? 0, north: counts[13] ?? 0 },
  };
};

const offerOf = (ask, line, house = 0) =>
  offersOn(boardOf(line), house, EVERY_KIND).find((one) => one.ask === ask).offer;

/** Few seeds in each house, where captures and empty rows are common. */
const sparse = fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 2, 3, 4), {
  minLength: 12,
  maxLength: 12,
});
const exercise = sparse.map((houses) => ({ houses, stores: { south: 0, north: 0 } }));
const endgame = fc.tuple(sparse, fc.integer({ min: 19, max: 25 })).map(([houses, score]) => {
  const south = Math.min(score, 48 - sum(houses));
  return { houses, stores: { south, north: 48 - sum(houses) - south } };
});

/** Every right answer, or the id of the reason why there is no question. */
function truthOf(ask, board, house) {
  const moves = movesOn(board);
  if (sum(board.houses.slice(0, 6)) === 0) return 'ask-no-seeds';
  if (isWhole(board) && hasMajority(board)) return 'ask-already-won';
  if (moves.length === 0) return 'ask-cannot-feed';
  if (ask === 'landing' || ask === 'captured') {
    if (board.houses[house] === 0) return 'refused-empty-house';
    if (!moves.some(({ from }) => from === house)) return 'refused-must-feed';
    const { last, captured, slam, made } = sow(board, house);
    if (ask === 'landing') return [last];
    if (captured) return [captured];
    if (last < 6) return 'ask-miss-own-side';
    return `ask-miss-${slam ? 'grand-slam' : made < 2 ? 'too-few' : 'too-many'}`;
  }
  const most = Math.max(...moves.map(({ captured }) => captured));
  if (ask === 'best' && most === 0) {
    return moves.some(({ slam }) => slam) ? 'ask-only-grand-slam' : 'ask-no-capture';
  }
  if (ask === 'win' && !isWhole(board)) return 'ask-not-whole';
  if (ask === 'win' && moves.some(winsAtOnce)) return 'ask-wins-at-once';
  if (moves.length === 1) return 'ask-forced';
  const rights = moves.filter(ask === 'win' ? winsInTwo : ({ captured }) => captured === most);
  if (rights.length === moves.length) return ask === 'win' ? 'ask-all-win' : 'ask-all-alike';
  return rights.length > 0 ? rights.map(({ from }) => from) : 'ask-no-win';
}

function expectTrue(board, house, met) {
  for (const { ask, offer } of offersOn(board, house, EVERY_KIND)) {
    const truth = truthOf(ask, board, house);
    const where = `${ask} ${house} ${JSON.stringify(board)}`;
    if (!offer.ok) {
      expect([offer.error.id, ...badWordsIn(offer.error)], where).toEqual([truth]);
      met.add(truth);
      continue;
    }
    const { question, exercise, answer } = offer.value;
    const rights = answersTo(exercise).filter((given) => mark(exercise, given).is === 'right');
    expect(rights.flat(), where).toEqual(truth);
    expect([...faultsIn(exercise), ...badWordsIn(answer)], where).toEqual([]);
    expect(english(answer)).toContain(
      ask === 'captured' ? `${truth}` : truth.map(letterOf).join(', '),
    );
    expect(skillOf(question)).toBe(exercise.skill);
    met.add(exercise.kind);
  }
}

it('offers only true questions on any board, and gives only deserved refusals', async () => {
  const met = new Set();
  const boards = fc.oneof(anyPosition, exercise, endgame, endgame);
  for (const [board, house] of await fc.sample(fc.tuple(boards, fc.nat(5)), { numRuns: 600 })) {
    expectTrue(board, house, met);
  }
  const kinds = ['last-seed', 'lap-landing', 'chain-total'];
  const themes = ['puzzle-capture', 'puzzle-biggest', 'puzzle-win'];
  expect([...met]).toEqual(expect.arrayContaining([...kinds, ...themes]));
});

it('asks where any handful lands, from one seed to all 48', () => {
  for (const seeds of range(1, 48)) {
    const house = seeds % 6;
    expectTrue(
      { houses: Array(12).fill(0).with(house, seeds), stores: { south: 0, north: 0 } },
      house,
      new Set(),
    );
  }
});

it.each([
  ['landing', '0-0-0-0-0-0-0-0-0-0-0-0', 'ask-no-seeds'],
  ['landing', '1-0-0-0-0-0-0-0-0-0-0-0-24-23', 'ask-cannot-feed'],
  ['landing', '1-0-0-0-0-1-0-0-0-0-0-0', 'refused-must-feed'],
  ['landing', '1-0-0-0-0-0-1-0-0-0-0-0-25-21', 'ask-already-won'],
  ['captured', '6-0-0-0-0-0-1-0-0-0-0-0', 'ask-miss-grand-slam'],
  ['best', '6-1-0-0-0-0-1-0-0-0-0-0', 'ask-only-grand-slam'],
  ['best', '6-0-0-0-0-0-1-4-0-0-0-0', 'ask-forced'],
  ['best', '6-5-0-0-0-0-1-4-0-0-0-0', 'ask-all-alike'],
  ['win', '6-1-0-0-0-0-1-4-0-0-0-0-23-13', 'ask-wins-at-once'],
])('refuses %s on %s with %s', (ask, line, reason) => {
  expect(offerOf(ask, line).error.id).toBe(reason);
  expect(truthOf(ask, boardOf(line), 0)).toBe(reason);
});

it('asks for a house only where one is needed', () => {
  const offers = offersOn(boardOf('6-1-0-0-0-0-1-4-0-0-0-0'), undefined, EVERY_KIND);
  expect(offers.map(({ offer }) => offer.error?.id)).toEqual([
    'ask-no-house',
    'ask-no-house',
    undefined,
    'ask-not-whole',
  ]);
});

it.each([
  ['6-6-1-0-0-0-1-2-0-0-0-4', 'Which house captures the most seeds?', 'House B captures 5 seeds'],
  ['6-5-1-0-0-0-1-4-0-0-0-0', 'Which house captures seeds?', 'Houses A, B each capture 2 seeds'],
])('says what is best on %s', (line, prompt, answer) => {
  const { value } = offerOf('best', line);
  expect([value.exercise.prompt, value.answer].map((said) => english(said))).toEqual([
    prompt,
    answer,
  ]);
});

it('gives a bigger handful a higher level', () => {
  const levelOf = (seeds) =>
    offerOf('landing', `${seeds}-0-0-0-0-0-1-0-0-0-0-0`).value.question.level;
  expect([1, 4, 5, 11, 12, 20, 47].map(levelOf)).toEqual([1, 1, 2, 3, 1, 2, 3]);
});

it('shows a lone captured house with no sum, and no hint to look on the own side', () => {
  const { exercise } = offerOf('captured', '6-0-0-0-0-2-1-4-0-0-0-0').value;
  expect(mark(exercise, '2').show[0].scene.sentence).toBeUndefined();
  expect(exercise.hints[1].say.id).toBe('chain-first-corner');
});

describe('a question with its maker’s words', () => {
  const posed = (ask, words) =>
    exerciseOf({ ...offerOf(ask, '6-1-0-0-0-0-1-4-0-0-0-0').value.question, words }, 2, EVERY_KIND)
      .value;

  it('carries them as they were typed, beside its own prompt', () => {
    const { words, prompt } = posed('landing', 'Ama’s { $turn } <b>');
    expect(words).toBe('Ama’s { $turn } <b>');
    expect(prompt).toEqual(posed('landing', '').prompt);
  });

  it('counts only if it is arithmetic', () => {
    expect(['landing', 'captured', 'best'].map((ask) => posed(ask, '').uncounted)).toEqual([
      false,
      true,
      false,
    ]);
  });
});
