import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import { stockWithId } from '../../../src/features/puzzles/model/path.ts';
import { solutionOf } from '../../../src/features/puzzles/model/prover.ts';
import { puzzleOf } from '../../../src/features/puzzles/model/stock-puzzle.ts';
import { unfold } from './fold.ts';
import { buttonIn, placeIn } from './lesson.ts';

export const puzzleWithId = (id: string) => puzzleOf(stockWithId(id));

export const pressNext = (card: Locator): Promise<void> => buttonIn(card, 'next').click();

/** Done inside the page, so that a move which ends by itself can't make one click too many. */
const skipMoves = (card: Locator): Promise<void> =>
  card.evaluate(async (host: HTMLElement & { updateComplete: Promise<boolean> }) => {
    while ((await host.updateComplete, host.querySelector('[data-do=back]'))) {
      host.querySelector<HTMLElement>('[data-do=next]').click();
    }
  });

/** Goes to the end of a line, past anything that is said between its moves. */
export async function skipLine(card: Locator, { aside }: { aside?: unknown }): Promise<void> {
  await skipMoves(card);
  if (!aside) return;
  await pressNext(card);
  await skipMoves(card);
}

/** Plays a puzzle's solution in a card, and stops at its last words. */
export async function playSolution(card: Locator, id: string): Promise<void> {
  for (const verdict of solutionOf(puzzleWithId(id))) {
    await placeIn(card, verdict.line[0]).click();
    await skipLine(card, verdict);
    await expect(card.locator('.note.good')).toBeVisible();
    if (verdict.next) await pressNext(card);
  }
}

/** From the path of puzzles, in any language: opens one, solves it, leaves and sees it marked. */
export async function solvePuzzle(page: Page | Frame, id = 'capture-1'): Promise<void> {
  const link = page.locator(`.puzzle-lane a[href="#${id}"]`);
  await unfold(page);
  await link.click();
  await playSolution(page.locator('oware-exercise'), id);
  await page.locator('.leave').click();
  await expect(link).toHaveAttribute('data-solved', 'alone');
}
