import { expect, test } from 'vitest';
import { gameOf, rewound } from '../../../../src/features/play/model/match.ts';
import { formatMatch } from '../../../../src/features/play/model/notation.ts';
import { isStalled, legalMoves, letterOf } from '../../../../src/rules/index.ts';
import { phrase } from '../../../../src/shared/messages/phrase.ts';
import { sitAt } from './match-table.ts';
import { matchOf, prolonged } from './matches.ts';

const AGAINST = 'game=1&level=2';
const CHAIN = 'position=3-1-0-5-2-4-1-2-1-6-0-3-12-8-S';

test('a move is shown seed by seed, and taps meanwhile do nothing', () => {
  const table = sitAt('game=1', { pace: 'steady' });
  table.pick('E');
  const hands = [];
  while (table.frame()) {
    hands.push(table.frame().view.hand);
    table.pick('a');
    table.clock.increment(450);
  }
  expect(hands).toEqual([0, 4, 3, 2, 1, 0, 0]);
  expect(table.moves()).toBe('E');
});

test.each([
  ['a', 'refused-not-your-house'],
  ['B', 'refused-empty-house'],
  ['A', 'refused-must-feed'],
  ['south', 'unreadable-store'],
])('a refused move is explained: %s', (place, why) => {
  const table = sitAt('position=2-0-0-0-3-0-0-0-0-0-0-0-21-22-S');
  table.pick(place);
  expect([table.remark(), table.moves()]).toEqual([why, '']);
});

test('a grand slam waits until its explanation has been read', () => {
  const table = sitAt('position=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S');
  table.pick('F');
  expect(table.frame().say.id).toBe('guide-safe-grand-slam');
  table.send('next');
  expect(table.state().matches('choosing')).toBe(true);
});

test('so does the first lap of a game, but not the second', () => {
  const table = sitAt('position=0-0-0-0-0-12-3-3-3-3-3-12-0-0-S');
  table.pick('F');
  expect(table.frame().say.id).toBe('guide-skip');
  table.send('next');
  table.pick('f');
  expect([table.moves(), table.frame()]).toEqual(['Ff', undefined]);
});

test('undo goes back to the child’s own turn, from either side', async () => {
  const south = sitAt(`${AGAINST}&moves=FfBe`);
  south.send('undo');
  expect(south.moves()).toBe('Ff');

  const north = sitAt(`${AGAINST}&computer=south`);
  await north.answer(5);
  expect(north.state().can({ type: 'undo' })).toBe(false);
  north.pick('f');
  await north.answer(1);
  north.send('undo');
  expect(north.moves()).toBe('F');
});

test.each([
  ['undo', {}],
  ['begin', { match: matchOf(AGAINST) }],
])('a reply that arrives after %s is dropped', async (type, more) => {
  const table = sitAt(AGAINST);
  table.pick('F');
  table.send(type, more);
  table.pick('A');
  const [stale, fresh] = table.queries;
  await table.answer(11, stale);
  expect([stale.signal.aborted, table.moves()]).toEqual([true, 'A']);
  await table.answer(6, fresh);
  expect(table.moves()).toBe('Aa');
});

test('a computer that fails can be asked again', async () => {
  const table = sitAt(`${AGAINST}&moves=F`);
  await table.answer(new Error('No worker'));
  expect(table.state().matches('stuck')).toBe(true);
  table.send('next');
  await table.answer(6);
  expect(table.moves()).toBe('Fa');
});

test('a hint rings its house, unless the child has moved first', async () => {
  const table = sitAt('game=1');
  const hint = { house: 5, reason: phrase('play-hint-quiet') };
  table.send('hint');
  await table.answer(hint);
  expect(table.state().context.remark.show).toEqual({ ringed: [5] });
  table.send('hint');
  table.pick('A');
  await table.answer(hint);
  expect(table.remark()).toBeUndefined();
});

test('a stop is offered after 20 rounds with no capture, and never forced', () => {
  const long = prolonged(matchOf(AGAINST), 400);
  const stalled = long.games.findIndex((game) => isStalled(game) && game.position.turn === 'south');
  const early = sitAt(formatMatch(rewound(long, stalled - 2)));
  expect([early.state().value, early.state().can({ type: 'stop' })]).toEqual([
    { choosing: 'idle' },
    false,
  ]);

  const table = sitAt(formatMatch(rewound(long, stalled)));
  expect(table.state().value).toEqual({ choosing: 'offering' });
  table.send('decline');
  expect(table.state().value).toEqual({ choosing: 'idle' });
  table.send('stop');
  expect(gameOf(table.state().context.match).outcome.by).toBe('agreement');
});

test('the rows are counted into the stores before the review is asked for', () => {
  const table = sitAt('position=0-0-0-0-0-1-3-1-0-0-0-0-22-21-S&level=1', { pace: 'quick' });
  table.pick('F');
  while (!table.state().matches({ showing: 'waiting' })) table.clock.increment(200);
  expect(table.frame().say).toMatchObject(phrase('play-ending-cannot-feed', { who: 'computer' }));
  table.send('next');
  const stores = [];
  for (; table.frame(); table.clock.increment(600))
    stores.push(table.frame().view.board.stores.north);
  expect(stores).toEqual([25, 26]);
  expect(table.queries).toMatchObject([{ for: 'review', moves: [5], sides: ['south'] }]);
});

test.each([
  ['game=1', 'E', 'c', { skill: 'counting-on', result: 'alone' }],
  ['game=1', 'E', 'south', { result: 'wrong', slip: 'sows-into-store' }],
  ['position=0-0-0-0-0-12-3-3-3-3-3-3-9-9-S', 'F', 'a', { skill: 'remainders', result: 'alone' }],
])('Count with me asks for the landing: %s %s %s', (text, move, guess, attempt) => {
  const table = sitAt(text, { counting: true });
  table.pick(move);
  table.pick(move);
  expect([table.frame().ask.for, table.attempts]).toEqual(['landing', []]);
  table.pick(guess);
  expect(table.attempts).toMatchObject([attempt]);
  if (attempt.skill === 'remainders') table.send('next');
  expect(table.frame().answers).toBe(true);
});

test.each([
  ['19', { result: 'alone', level: 2 }],
  ['15', { result: 'wrong', slip: 'counts-houses' }],
  ['91', { result: 'wrong', slip: 'swaps-tens-and-ones' }],
  ['18', { result: 'wrong', slip: undefined }],
])('Count with me asks for the new score before showing it: %s', (typed, attempt) => {
  const table = sitAt(CHAIN, { counting: true });
  table.pick('D');
  expect(table.frame().view).toMatchObject({ hand: 7, board: { stores: { south: 12 } } });
  table.send('type', { typed: 'many' });
  expect(table.state().context.unreadable.id).toBe('unreadable-not-digits');
  table.send('type', { typed });
  expect(table.attempts).toMatchObject([attempt]);
});

test('an answer that was seen before an undo counts as helped', () => {
  const table = sitAt(CHAIN, { counting: true });
  for (const typed of ['18', '19']) {
    table.pick('D');
    table.send('type', { typed });
    table.send('undo');
  }
  expect(table.attempts.map(({ result }) => result)).toEqual(['wrong', 'helped']);
});

test('a replay steps, seeks and rolls, and asks nothing of anyone', () => {
  const record = matchOf(`${AGAINST}&moves=FfBe`);
  const table = sitAt(AGAINST, { record, counting: true });
  table.pick('A');
  table.send('forward');
  expect(table.moves()).toBe('F');
  table.send('seek', { turns: Infinity });
  table.send('undo');
  expect(table.moves()).toBe('FfBe');
  table.send('seek', { turns: 1 });
  table.send('roll');
  for (let breaths = 0; breaths < 5; breaths++) table.clock.increment(700);
  expect([table.moves(), table.queries]).toEqual(['FfBe', []]);
});

test('a game of 1,000 moves goes on, and can be undone', () => {
  const table = sitAt('game=1', { match: prolonged(matchOf('game=1&finish=last-seed'), 1000) });
  table.pick(letterOf(legalMoves(gameOf(table.state().context.match))[0]));
  expect(table.moves()).toHaveLength(1001);
  table.send('undo');
  expect(table.moves()).toHaveLength(1000);
});
