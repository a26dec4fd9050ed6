import { isMotionReduced } from '../../board/ui/flight.ts';
import { icon } from '../../shared/ui/icons.ts';
import { drawIn } from '../../shared/ui/light-element.ts';

/** How a sort of task is done. Its stops are selectors within the card. */
export interface Gesture {
  /** Each sort is shown once unasked. */
  readonly sort: string;
  /** Where the hand passes, wondering, so that it gives no answer away. */
  readonly over?: readonly string[];
  /** What it then taps. */
  readonly taps?: readonly string[];
}

const STOP_MS = 850;

let ghost: HTMLElement | undefined;

export function dismissGhost(): void {
  ghost?.remove();
  ghost = undefined;
}

for (const type of ['pointerdown', 'keydown']) addEventListener(type, dismissGhost, true);

function placeOf(target: Element): string {
  const { x, y, width, height } = target.getBoundingClientRect();
  return `translate(${x + width / 2}px,${y + height / 2}px)`;
}

/** Mimes a gesture over a card, until the child does anything. With `presses`, its taps are real. */
export async function mime(
  card: Element,
  { over = [], taps = [] }: Gesture,
  presses = false,
): Promise<void> {
  dismissGhost();
  const hand = (ghost = document.body.appendChild(document.createElement('div')));
  // Unstyled, it would take room from the card, and its first stop would be measured amiss.
  hand.className = 'ghost';
  drawIn(hand, icon('tap'));

  let from = placeOf(card.querySelector('.tools') ?? card);
  for (const [index, where] of [...over, ...taps].entries()) {
    // The page may have moved on to another step, or another child.
    if (!card.clientWidth) break;
    const target = card.querySelector<HTMLElement>(where);
    if (!target) continue;
    const isTap = index >= over.length;
    const to = placeOf(target);
    const transform = [isMotionReduced() ? to : from, to, isTap ? `${to} scale(.75)` : to, to];
    hand.className = isTap ? 'ghost' : 'ghost wondering';
    await hand.animate(
      { transform, offset: [0, 0.6, 0.8, 1], easing: 'ease-in-out' },
      { duration: STOP_MS, fill: 'forwards' },
    ).finished;
    if (ghost !== hand) return;
    if (isTap && presses) target.click();
    from = to;
  }
  dismissGhost();
}
