import { isMotionReduced } from '../../../board/ui/flight.ts';

const FLIGHT = { duration: 550, easing: 'cubic-bezier(.3, 1.25, .5, 1)' };

const findsIn = (card: Element): HTMLElement[] => [
  ...card.querySelectorAll<HTMLElement>('[data-find]'),
];

function middleOf(element: Element): readonly [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Does what `redraw` does, and then has each find fly from where it was, or else from the bench. */
export function flyingFinds(card: Element, redraw: () => void): void {
  const stage = card.querySelector('.stage');
  if (!stage || isMotionReduced()) return redraw();
  const before = new Map(findsIn(card).map((find) => [find.dataset.find, middleOf(find)]));
  redraw();
  for (const find of findsIn(card)) {
    const was = before.get(find.dataset.find);
    if (!was && find.dataset.pointed !== 'good') continue;
    const [[fromX, fromY], [x, y]] = [was ?? middleOf(stage), middleOf(find)];
    if (Math.hypot(fromX - x, fromY - y) < 1) continue;
    const from = `translate(${fromX - x}px, ${fromY - y}px) scale(${was ? 1 : 2.5})`;
    // The list's item stays where it belongs, so a tap in mid-flight measures that.
    find.firstElementChild?.animate({ transform: [from, 'none'] }, FLIGHT);
  }
}
