// A lesson has up to eight cards, and a cheap phone that woke them all at once would be deaf for
// half a second. So they wake one by one, from the screen outwards, with a frame between.

const sleepers = new Map<Element, () => void>();

/** It reports on whatever it is given, in sight or not, once the next frame has been drawn. */
const afterFrame = new IntersectionObserver(wakeNearest);

function distanceOf(card: Element): number {
  const { top, bottom } = card.getBoundingClientRect();
  return Math.abs(top + bottom - innerHeight);
}

function wake(card: Element): void {
  sleepers.get(card)?.();
  sleepers.delete(card);
}

function wakeNearest(): void {
  const [nearest, ...others] = [...sleepers.keys()].sort((a, b) => distanceOf(a) - distanceOf(b));
  if (nearest) wake(nearest);
  afterFrame.disconnect();
  for (const card of others) afterFrame.observe(card);
}

/** Resolves when it is this card's turn, or as soon as a finger or a pointer reaches it. */
export const turnToWake = (card: Element): Promise<void> =>
  new Promise((resolve) => {
    // The first card need not wait for a frame, only for the others to line up.
    if (sleepers.size === 0) setTimeout(wakeNearest);
    sleepers.set(card, resolve);
    afterFrame.observe(card);
    card.addEventListener('pointerover', () => wake(card), { once: true });
  });
