import { expect } from '@playwright/test';
import type { Engine } from './engines.ts';

/** Runs in the page. Every tap is seen as a first, however fast the machine. */
function prepare(): void {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 });
}

/** Runs in the page. The middle of a control, once it is at rest there and nothing covers it. */
async function aim(selector: string, text?: string) {
  const control = [...document.querySelectorAll(selector)].find(
    ({ textContent }) => !text || textContent.trim() === text,
  );
  if (!control) return 'not there';
  control.scrollIntoView({ block: 'nearest' });
  const middle = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [left + width / 2, top + height / 2].map(Math.round);
  };
  const point = middle();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  if (String(point) !== String(middle())) return 'moving';
  const hit = document.elementFromPoint(...point);
  if (control.contains(hit)) return point;
  // It may be only under a heading that sticks to the top.
  control.scrollIntoView({ block: 'center' });
  return `under ${hit?.outerHTML.slice(0, 80)}`;
}

/** Runs in the page. Names each board that is wider than its room, or lies on its card's words. */
function boardsOutOfPlace(): string[] {
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return [...document.querySelectorAll('.wood')].flatMap((wood) => {
    const box = wood.getBoundingClientRect();
    const room = wood.closest('oware-board, .still-board, .hands').getBoundingClientRect();
    const card = wood.closest('.stage')?.parentElement;
    const covered = [...(card?.querySelectorAll('.task, .tray, .tools') ?? [])]
      .filter((part) => meet(box, part.getBoundingClientRect()))
      .map(({ className }) => `a board lies on .${className}`);
    return box.width > room.width + 1 ? [`${box.width} px in ${room.width}`, ...covered] : covered;
  });
}

/** Someone at the site, who taps only what can be seen, in any engine. */
export class Visitor {
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  run(act: (...args) => unknown, ...args: unknown[]) {
    return this.engine.evaluate(`(${act})(...${JSON.stringify(args)})`);
  }

  /** Enough of a Playwright locator for the steps in tests/e2e/journeys that only evaluate. */
  find(selector: string) {
    const element = `document.querySelector(${JSON.stringify(selector)})`;
    return { evaluate: (act) => this.engine.evaluate(`(${act})(${element})`) };
  }

  async open(address: string): Promise<void> {
    await this.engine.go('about:blank');
    await this.engine.go(process.env.SITE_URL + address);
    await this.run(prepare);
    await this.see('html[data-scripts=on]');
  }

  has(selector: string) {
    return this.run((selector) => document.querySelector(selector) !== null, selector);
  }

  see(selector: string): Promise<void> {
    return expect.poll(() => this.has(selector), selector).toBe(true);
  }

  async tap(selector: string, text = ''): Promise<void> {
    let point;
    await expect
      .poll(async () => (point = await this.run(aim, selector, text)), `${selector} ${text}`)
      .toEqual([expect.any(Number), expect.any(Number)]);
    await this.engine.click(...point);
  }

  async expectAllWell(): Promise<void> {
    expect(await this.run(boardsOutOfPlace)).toEqual([]);
    expect(await this.run(() => window.faults)).toEqual([]);
  }
}
