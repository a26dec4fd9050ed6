import { expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { EVERY_KIND } from '../../../../src/exercises/model/catalogue.ts';
import { kindsIn, LATEST_EDITION } from '../../../../src/exercises/model/editions.ts';
import { pose } from '../../../../src/exercises/model/kind.ts';
import { EMPTY_SET, exercisesOf } from '../../../../src/features/sets/index.ts';
import {
  hasFollowUp,
  hasNext,
  isRevealed,
  revealMachine,
} from '../../../../src/features/show/model/reveal-machine.ts';
import { questionsOfSet } from '../../../../src/features/show/model/set-questions.ts';
import { captionOf } from '../../../../src/features/show/ui/screen.ts';
import { setParts } from '../../../../src/features/show/ui/set-parts.ts';
import { translatorFor } from '../../../../src/shared/content/messages.ts';
import { seededRandom } from '../../../../src/shared/random.ts';
import { unwrap } from '../../../../src/shared/result.ts';
import { wordsIn } from './open.ts';

const t = translatorFor('en');

/** The caption at each press of a clicker, to the end of the set. */
function clickThrough(set, exercises): string[] {
  const input = { questions: questionsOfSet(exercises), at: 0 };
  const actor = createActor(revealMachine, { input, clock: new SimulatedClock() }).start();
  const captions = [];
  for (let press = 0; press < 200; press++) {
    const state = actor.getSnapshot();
    captions.push(wordsIn(captionOf(setParts(set, state, actor.send, t), [], t)));
    if (isRevealed(state) && !hasNext(state.context)) return captions;
    actor.send({ type: 'forward' });
  }
  throw new Error('The set never ended');
}

it('a clicker takes a question of every kind to its answer, and not before the reveal', () => {
  for (const kind of kindsIn(LATEST_EDITION, EVERY_KIND)) {
    const exercise = pose(kind, 2, seededRandom(kind.id));
    const [asked, thinking, ...shown] = clickThrough({ title: '', questions: [{}] }, [exercise]);
    expect(thinking, kind.id).toBe(`${asked} Think quietly. There is no hurry.`);
    expect(asked, kind.id).not.toContain('Answer:');
    if (exercise.entry.by !== 'count') continue;
    expect(
      shown.find((caption) => caption.includes('Answer:')),
      kind.id,
    ).toMatch(new RegExp(`Answer: ${exercise.solution}$`));
  }
});

it('a puzzle’s second move is asked under the same number, and the maker’s words only once', () => {
  const questions = [
    { from: 'stock', theme: 'win', number: 1, level: 1, words: 'Ama’s <b>puzzle' },
  ];
  const set = { ...EMPTY_SET, title: 'Friday', questions };
  const asked = clickThrough(set, unwrap(exercisesOf(set, EVERY_KIND))).filter((caption) =>
    caption.includes('Think quietly'),
  );
  expect(asked).toHaveLength(2);
  expect(asked[0]).toContain('Friday · Question 1 of 1 Ama’s &lt;b&gt;puzzle');
  expect(asked[1]).toMatch(/Question 1 of 1 (?!Ama)/);
});

it('tells a further step of a question from the next question', () => {
  const posed = (id) =>
    pose(
      kindsIn(LATEST_EDITION, EVERY_KIND).find((kind) => kind.id === id),
      1,
      seededRandom(3),
    );
  const questions = questionsOfSet(['turn-array', 'count-house'].map(posed));
  expect(questions.map((_, at) => hasFollowUp({ questions, at }))).toEqual([true, false, false]);
});
