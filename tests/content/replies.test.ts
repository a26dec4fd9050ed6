import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { EVERY_KIND } from '../../src/exercises/model/catalogue.ts';
import { framesOf } from '../../src/exercises/model/guide/frames.ts';
import { exerciseMachine } from '../../src/exercises/model/machine.ts';
import { mark } from '../../src/exercises/model/marking.ts';
import { isMove } from '../../src/exercises/model/showing.ts';
import { LEVELS } from '../../src/exercises/model/skills.ts';
import { isOnBoard } from '../../src/exercises/ui/entries.ts';
import { exerciseParts } from '../../src/exercises/ui/exercise-parts.ts';
import { PUZZLES } from '../../src/features/puzzles/model/collection.ts';
import { questionOf } from '../../src/features/puzzles/model/question.ts';
import { puzzleOf } from '../../src/features/puzzles/model/stock-puzzle.ts';
import { THEMES } from '../../src/features/puzzles/model/themes.ts';
import { ALL_SEEDS, seedsInPlay } from '../../src/rules/index.ts';
import { range } from '../../src/shared/lists.ts';
import { seededRandom } from '../../src/shared/random.ts';
import { answersTo } from './answers.ts';

const EACH_LEVEL = 8;

const withFollowUps = (question) => [
  question,
  ...answersTo(question)
    .flatMap((given) => mark(question, given).followUp ?? [])
    .flatMap(withFollowUps),
];

function drawnFrom(kind) {
  const random = seededRandom(kind.id);
  return LEVELS.flatMap((level) => range(1, EACH_LEVEL).map(() => kind.generate(random, level)));
}

const puzzlesOf = (theme) =>
  PUZZLES.filter((stock) => stock.theme === theme)
    .map((stock) => questionOf(puzzleOf(stock)))
    .flatMap(withFollowUps);

/** Every board in the hints, and in the reply to every answer, seed by seed. */
function viewsOf(question) {
  const replies = answersTo(question).flatMap((given) => mark(question, given).show ?? []);
  return [...new Set([...question.hints.flat(), ...replies])].flatMap((shown) =>
    isMove(shown) ? framesOf(shown, 'south').map(({ view }) => view) : (shown.scene?.board ?? []),
  );
}

const totalOf = ({ board, hand = 0 }) => seedsInPlay(board) + hand;

/** Goes to the end of the reply to some events, and taps a house there. */
function tapAfter(question, events, house) {
  const input = { round: { length: 1, deal: () => question } };
  const actor = createActor(exerciseMachine, { input, clock: new SimulatedClock() }).start();
  const state = () => actor.getSnapshot();
  const partsFor = (send) => exerciseParts(state(), send, (said) => said.id ?? said);
  for (const event of events) {
    actor.send(event);
    while (state().matches('replying') && !state().matches({ replying: 'concluding' })) {
      actor.send({ type: 'next' });
    }
  }
  const sent = [];
  const { scene, onPick } = partsFor((event) => (sent.push(event.type), actor.send(event)));
  onPick(house);
  return { seen: scene.board?.board.houses, sent, then: partsFor(() => {}).scene.board };
}

describe.each([
  ...EVERY_KIND.map((kind) => [kind.id, () => drawnFrom(kind)]),
  ...THEMES.map((theme) => [`the puzzles of ${theme}`, () => puzzlesOf(theme)]),
])('%s', (name, deal) => {
  const questions = deal();

  it('neither makes nor loses a seed, in any frame of any reply or hint', () => {
    for (const question of questions) {
      const views = [question.scene.board ?? [], viewsOf(question)].flat();
      const totals = new Set(views.map(totalOf));
      // Setting up is the one task in which seeds are brought to the board.
      const later = name === 'set-up' ? [ALL_SEEDS] : [];
      expect([...totals].slice(1), JSON.stringify(question.scene.board)).toEqual(later);
      expect(views.filter(({ board }) => Math.min(...board.houses) < 0)).toEqual([]);
    }
  });

  if (!isOnBoard(questions[0].entry)) return;

  it('takes a tap as an answer only on the board that was asked about', () => {
    for (const question of questions) {
      const { houses } = question.scene.board.board;
      const wrongs = answersTo(question).filter((given) => mark(question, given).is === 'wrong');
      const ways = [
        ...wrongs.map((given) => [{ type: 'answer', given }]),
        ...range(1, 3).map((hints) => Array(hints).fill({ type: 'hint' })),
      ];
      for (const events of ways) {
        const { seen, sent, then } = tapAfter(question, events, question.solution[0]);
        if (String(seen) === String(houses)) expect(['answer', 'pick']).toContain(sent[0]);
        else expect([sent, then.board.houses]).toEqual([['next'], houses]);
      }
    }
  });
});

it('a tap does not take back a pick that a hint is hiding', () => {
  const [question] = drawnFrom(EVERY_KIND.find(({ id }) => id === 'sown-houses'));
  const { then } = tapAfter(question, [{ type: 'pick', item: 3 }, { type: 'hint' }], 3);
  expect(then.ringed).toEqual([3]);
});
