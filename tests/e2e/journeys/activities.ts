// Each kind of activity as a child drives it, beside a simple model of what that should record.
import type { Locator, Page } from '@playwright/test';
import { answersTo } from '../../content/answers.ts';
import { expect } from '../fixtures.ts';
import { answer, buttonIn, doTask, nextTask, placeIn } from './lesson.ts';
import { expectOnOneScreen } from './one-screen.ts';
import { countWithMe, hurry, listedMoves, reloadOnceSaved, tool } from './play.ts';
import { answerRight } from './pupil.ts';

export type Deed = 'right' | 'wrong' | 'hint';

/** What one child has done. `questions` has the result so far of each that they have tried. */
export const nothingDone = () => ({ done: 0, hints: 0, wrongs: 0, helped: false, questions: [] });

/** Gives an answer that is marked, and is wrong. */
export async function answerWrong(card: Locator): Promise<void> {
  const task = await nextTask(card);
  if (task.by === 'hands') {
    const question = await card.evaluate(({ exercise: { entry, scene } }) => ({ entry, scene }));
    const arrangement = await card.evaluate(
      ({ exercise }, all) =>
        all.find((one) => !exercise.refuse(one) && exercise.judge(one).is === 'wrong'),
      answersTo(question),
    );
    return answer(card, task, arrangement);
  }
  const wrong = await card.evaluate(({ exercise }) => {
    const isWrong = (n) => !exercise.refuse?.([n]) && exercise.judge([n]).is === 'wrong';
    return exercise.entry.by === 'count' ? 999 : [...Array(12).keys()].find(isWrong);
  });
  await answer(card, task, [wrong]);
}

/** Goes through the page's round with a wrong answer and every hint, and looks at each screen. */
export async function stumbleOnOneScreen(page: Page): Promise<void> {
  const card = page.locator('oware-exercise').first();
  const hint = () => buttonIn(card, 'hint').click();
  const right = async () => doTask(card, await nextTask(card));
  const deeds = [() => answerWrong(card), hint, hint, hint];
  for (let task = await nextTask(card); task; task = await nextTask(card)) {
    await expectOnOneScreen(page);
    await (task.solution ? (deeds.shift() ?? right)() : doTask(card, task));
    await expectOnOneScreen(page);
  }
  await expectOnOneScreen(page);
}

function round(address: string, selector: string, { length, tries = Infinity, twins = true }) {
  return {
    address,
    length,
    async act(page: Page, deed: Deed) {
      const card = page.locator(selector).first();
      await nextTask(card);
      if (deed === 'hint') await buttonIn(card, 'hint').click();
      else await (deed === 'right' ? answerRight(card) : answerWrong(card));
      if ((await card.evaluate(({ state }) => state.results.length)) < length) await nextTask(card);
    },
    after(child, deed: Deed) {
      const { done, helped } = child;
      if (deed === 'hint') return { ...child, helped: true, hints: child.hints + 1 };
      const wasRight = child.questions[done] === 'helped';
      const result = deed === 'right' || wasRight ? (helped ? 'helped' : 'alone') : 'wrong';
      const questions = child.questions.toSpliced(done, 1, result);
      const wrongs = child.wrongs + 1;
      if (deed === 'wrong' && wrongs < tries) {
        return { ...child, questions, helped: true, wrongs, hints: wrongs < 3 ? child.hints : 3 };
      }
      if (twins && child.hints >= 3) return { ...child, questions, hints: 0, wrongs: 0 };
      return { ...nothingDone(), questions, done: done + 1 };
    },
    async expectShown(page: Page, { done }) {
      const card = page.locator(selector).first();
      await expect(card).toHaveAttribute('data-asking');
      await expect(card.locator('.pips .done')).toHaveCount(done);
    },
  };
}

/** Lifting three seeds from A, and sowing them. */
const guidedMove = {
  address: 'en/lessons/sowing.html',
  length: 4,
  async act(page: Page, deed: Deed) {
    const card = page.locator('#sow');
    const { place } = await nextTask(card);
    if (deed === 'hint') await buttonIn(card, 'hint').click();
    else await placeIn(card, deed === 'right' ? place : 8).click();
  },
  after(child, deed: Deed) {
    if (deed === 'hint') return { ...child, helped: true };
    if (deed === 'wrong') return { ...child, helped: true, questions: ['wrong'] };
    const done = child.done + 1;
    return {
      ...child,
      done,
      ...(done === 4 && { questions: [child.helped ? 'helped' : 'alone'] }),
    };
  },
  async expectShown(page: Page, { done }) {
    await expect.poll(async () => (await nextTask(page.locator('#sow'))).place).toBe(done);
  },
};

/** Presses whatever the game waits for, until it is the child's turn. */
export async function untilOwnTurn(page: Page): Promise<Locator> {
  const next = page.locator('oware-match .tools .primary[data-do=next]');
  const house = page.locator('oware-match .house[aria-disabled=false]').first();
  while ((await next.or(house).first().waitFor(), await next.isVisible())) await next.click();
  return house;
}

/** Answers Count with me's question. */
export async function count(page: Page, isRight: boolean): Promise<void> {
  const card = page.locator('oware-match');
  const [by, given] = await card.evaluate(({ state: { context } }, isRight) => {
    const { ask } = context.frames[context.cursor];
    const marked = (n) => ask.mark(ask.for === 'score' ? { typed: String(n) } : n);
    const fits = (n) => marked(n).ok && (marked(n).value.attempt.result === 'alone') === isRight;
    return [ask.for === 'score' ? 'count' : 'house', [...Array(49).keys()].find(fits)];
  }, isRight);
  await answer(card, { by }, [given]);
}

/** Count with me against the computer. Its hint is to see the move by a reload, and take it back. */
const game = {
  address: 'en/play.html',
  // No line of so few moves reaches ten seeds.
  length: 4,
  async prepare(page: Page) {
    await hurry(page);
    await countWithMe(page);
  },
  async act(page: Page, deed: Deed) {
    await (await untilOwnTurn(page)).click();
    await (deed === 'hint' ? reloadOnceSaved(page) : count(page, deed === 'right'));
    await untilOwnTurn(page);
    if (deed === 'hint') await tool(page, 'undo').click();
  },
  after({ done, helped, questions }, deed: Deed) {
    if (deed === 'hint') return { done, helped: true, questions };
    const result = deed === 'wrong' ? 'wrong' : helped ? 'helped' : 'alone';
    return { done: done + 1, helped: false, questions: [...questions, result] };
  },
  async expectShown(page: Page, { done }) {
    await page.locator('oware-match oware-board').waitFor();
    await expect(listedMoves(page)).toHaveCount(2 * done);
  },
};

export const ASSIGNMENT = 'en/assignment.html?skills=counting&level=1&questions=3&set=7';

export const ACTIVITIES = {
  'a guided move': guidedMove,
  'a round in a lesson': round('en/lessons/sowing.html', '#next-seed', { length: 4 }),
  practice: round('en/practice.html?skill=counting', 'oware-exercise', { length: 8 }),
  'an assignment': round(ASSIGNMENT, 'oware-exercise', { length: 3, tries: 2, twins: false }),
  'a puzzle': round('en/puzzles.html#capture-1', 'oware-exercise', { length: 1, twins: false }),
  'a game': game,
};
