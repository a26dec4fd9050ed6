// A lesson has up to eight cards, and a cheap phone that woke them all at once would be deaf for
// half a second. So they wake a few at a time, from the screen outwards, with a frame between.

/** The card in sight, and the one that a child will scroll to next. */
const AT_ONCE = 2;

const sleepers = new Map<Element, () => void>();

/** It reports on whatever it is given, in sight or not, once the next frame has been drawn. */
const afterFrame = new IntersectionObserver(wakeNearest);

function distanceOf(card: Element): number {
  const { top, bottom } = card.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function wake(card: Element): void {
  sleepers.get(card)?.();
  sleepers.delete(card);
}

function wakeNearest(): void {
  const cards = [...sleepers.keys()].sort((a, b) => distanceOf(a) - distanceOf(b));
  cards.slice(0, AT_ONCE).forEach(wake);
  afterFrame.disconnect();
  for (const card of sleepers.keys()) afterFrame.observe(card);
}

// The first cards need not wait for a frame.
addEventListener('load', wakeNearest);

/** Resolves when it is this card's turn, or as soon as a finger or a pointer reaches it. */
export const turnToWake = (card: Element): Promise<void> =>
  new Promise((resolve) => {
    sleepers.set(card, resolve);
    afterFrame.observe(card);
    card.addEventListener('pointerover', () => wake(card), { once: true });
  });
