import { expect } from '@playwright/test';
import { tapsTo } from '../../content/answers.ts';

/** Never on a still, which stands until the child's work has been read. */
export const placeIn = (host, place) => host.locator(`button[data-place="${place}"]`);

export const buttonIn = (host, name) => host.locator(`[data-do="${name}"]`);

/**
 * What the activity waits for. Whatever would pass by itself is skipped inside the page, where
 * looking and pressing are one act, so that no timer can come between them. In a lesson, it first
 * goes to the activity's step.
 */
export const nextTask = (host) =>
  host.evaluate(async (element) => {
    const find = (name) => element.querySelector(`[data-do="${name}"]:not([aria-disabled])`);
    await customElements.whenDefined(element.localName);
    const awayStep = () => element.closest('[data-one-screen] .step:not([data-current])');
    // A card can wake before the lesson's player, and a press that comes too soon is lost.
    for (;;) {
      await window.owareLogbook?.ready;
      const step = awayStep();
      if (step) document.querySelector(`.steps [data-to="${step.dataset.step}"]`).click();
      if (!awayStep()) break;
      await new Promise(requestAnimationFrame);
    }
    for (;;) {
      await element.updateComplete;
      const wants = element.moment?.wants;
      if (wants) return { by: wants.by, place: wants.place, yes: wants.yes };
      if (element.hasAttribute('data-asking')) {
        return { ...element.exercise.entry, solution: element.exercise.solution };
      }
      // A finished card's Next leaves it.
      const onward = (element.hasAttribute('data-done') ? null : find('next')) ?? find('forward');
      if (onward) onward.click();
      else if (element.hasAttribute('data-done')) return undefined;
      else await new Promise(requestAnimationFrame);
    }
  });

const click = (control) => control.click();

/** Gives an answer through the interface, as a list of numbers. */
export async function answer(host, entry, numbers, press = click) {
  if (entry.by === 'choice') return press(host.locator('.choices button').nth(numbers[0]));
  if (entry.by === 'house') return press(placeIn(host, numbers[0] === 12 ? 'south' : numbers[0]));
  if (entry.by === 'hands') {
    const apparatus = await host.locator('oware-hands').evaluate((hands) => hands.apparatus);
    for (const place of tapsTo(apparatus, numbers)) await press(placeIn(host, place));
    return press(buttonIn(host, 'check'));
  }
  const keys = entry.by === 'count' ? [...String(numbers[0])] : numbers;
  for (const key of keys) {
    const button = host.locator(`:is(.pad, .squares) button:text-is("${key}")`);
    await press(entry.by === 'houses' ? placeIn(host, key) : button);
  }
  await press(buttonIn(host, 'check'));
}

export async function doTask(host, task, press = click) {
  if (task.by === 'tap') return press(placeIn(host, task.place));
  if (task.by === 'guess') return press(placeIn(host, 0));
  if (task.by === 'answer') return press(buttonIn(host, task.yes ? 'yes' : 'no'));
  return answer(host, task, task.solution, press);
}

/** Works through an `<oware-guide>` or an `<oware-exercise>` to its end. */
export async function finishActivity(host) {
  for (let task = await nextTask(host); task; task = await nextTask(host)) await doTask(host, task);
  await expect(host).toHaveAttribute('data-done');
}

/** Takes a page or a frame. */
export async function finishLesson(page) {
  const hosts = page.locator('[data-activity]');
  await expect(hosts.first()).toBeAttached();
  for (const host of await hosts.all()) await finishActivity(host);
}

/** Waits until every card has woken, the late ones too. */
export async function openLesson(page, address) {
  await page.goto(address);
  await expect(page.locator('.activity:not(:has(.tools button))')).toHaveCount(0);
}
