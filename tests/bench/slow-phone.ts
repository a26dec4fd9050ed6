import type { Browser, Locator, Page } from '@playwright/test';

const LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const SLOWDOWN = 4;
const PAUSE = 150;

export const SLOW_PHONE = `400 kbit/s, 400 ms, processor ${SLOWDOWN} times slower, 360 x 640`;

export interface Timings {
  /** Milliseconds from the start of the visit until the first tap's answer was painted. */
  answered?: number;
  firstPaint?: number;
  layoutShift: number;
  /** Milliseconds from touch to paint, by interaction. The browser reports those of 16 or more. */
  taps: Record<number, number>;
}

/** Runs in the page from its start. It taps a board, or the keys under one, as soon as that is live. */
function watch(): void {
  const timings: Timings = { layoutShift: 0, taps: {} };
  Object.assign(window, { timings });
  const observe = (type: string, see: (entry: PerformanceEntry & Record<string, number>) => void) =>
    new PerformanceObserver((list) => list.getEntries().forEach(see)).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    });
  observe('paint', ({ startTime }) => (timings.firstPaint = startTime));
  // What moves in answer to a tap is no shift, but the browser can't know that a script's click is one.
  let tappedAt = Infinity;
  observe('layout-shift', ({ startTime, value }) => {
    if (startTime < tappedAt) timings.layoutShift += value;
  });
  observe('event', ({ interactionId: id, duration }) => {
    if (id) timings.taps[id] = Math.max(timings.taps[id] ?? 0, duration);
  });

  const waiting = new MutationObserver(() => {
    const target = (document.querySelector('.step') ?? document).querySelector<HTMLElement>(
      'oware-board [aria-disabled=false], oware-hands button, [data-asking] :is(.key, [data-do=sign], [data-do=choice], .squares button)',
    );
    if (!target || document.readyState === 'loading') return;
    waiting.disconnect();
    const card = target.closest('[data-activity]') ?? document.body;
    let changed = false;
    const answer = new MutationObserver(() => {
      answer.disconnect();
      changed = true;
    });
    answer.observe(card, { subtree: true, childList: true, characterData: true, attributes: true });
    const painted = (): void => {
      timings.answered = performance.now();
      console.info('answered');
    };
    const look = (): void => {
      // A digit typed into the pad's field is no mutation.
      if (changed || target.closest('oware-pad')?.querySelector('input').value) setTimeout(painted);
      else requestAnimationFrame(look);
    };
    tappedAt = performance.now();
    target.click();
    requestAnimationFrame(look);
  });
  waiting.observe(document, { subtree: true, childList: true, attributeFilter: ['aria-disabled'] });
}

export const timingsOf = (page: Page): Promise<Timings> => page.evaluate('timings');

/** A first visit, with nothing cached. Resolves once the board has answered. */
export async function visit(browser: Browser, url: string): Promise<Page> {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', LINE);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(watch);
  // Asking the page would put Playwright's own script to work on the slowed processor.
  const answered = page.waitForEvent('console', (line) => line.text() === 'answered');
  await Promise.all([page.goto(url), answered]);
  return page;
}

/**
 * A bare touch, and the pause of a quick child. Playwright's own `tap` runs its checks inside the
 * event, and its next question to the page would come before the paint.
 */
export async function touch(target: Locator): Promise<void> {
  const { x, y } = await target.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await target.page().waitForTimeout(PAUSE);
  await target.page().touchscreen.tap(x, y);
  await target.page().waitForTimeout(PAUSE);
}
