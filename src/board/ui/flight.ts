import { HOUSES, SIDES } from '../../rules/index.ts';
import { type BoardView, type Place, seedsAt } from '../model/board-view.ts';

type Holder = Place | 'hand';

const HOLDERS: readonly Holder[] = [...HOUSES, ...SIDES, 'hand'];
export const FLIGHT = { duration: 280, easing: 'cubic-bezier(.3,.7,.4,1)' };

export const isMotionReduced = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

const heldBy = (view: BoardView, holder: Holder): number =>
  holder === 'hand' ? (view.hand ?? 0) : seedsAt(view.board, holder);

function centreOf(element: Element): DOMPoint {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}

/**
 * If seeds went from one place to one other, lets them be seen to travel. The board already shows
 * where they are going, so a flight that is cut short changes nothing.
 */
export function flySeeds(board: Element, before: BoardView, after: BoardView): void {
  if (isMotionReduced()) return;
  const gain = (holder: Holder): number => heldBy(after, holder) - heldBy(before, holder);
  const [from, to, third] = HOLDERS.filter(gain).sort((a, b) => gain(a) - gain(b));
  if (from === undefined || to === undefined || third !== undefined) return;
  if (gain(from) + gain(to) !== 0) return;

  const find = (holder: Holder): Element | null =>
    board.querySelector(holder === 'hand' ? '.held' : `[data-place="${holder}"]`);
  const source = find(from);
  if (!source) return;
  const start = centreOf(source);
  const seeds = [...(find(to)?.querySelectorAll<SVGGElement>('.seed') ?? [])].slice(-gain(to));
  for (const seed of seeds) {
    const end = centreOf(seed);
    const zoom = seed.getScreenCTM()?.a ?? 1;
    const away = `translate(${(start.x - end.x) / zoom}px,${(start.y - end.y) / zoom}px)`;
    seed.animate({ transform: [away, 'none'] }, FLIGHT);
  }
}
