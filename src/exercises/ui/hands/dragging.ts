import { SLAB } from '../../model/hands/layout.ts';

export interface DragListener {
  /** The finger has left `from`, and is now over a place or none. */
  over(from: number, place: number | undefined): void;
  drop(from: number, place: number | undefined): void;
}

/** A finger that wanders no further than this is tapping. */
const WOBBLE = 10;

export function placeAt(target: EventTarget | null): number | undefined {
  const name = (target as Element | null)?.closest<HTMLElement>('[data-place]')?.dataset.place;
  return name === undefined ? undefined : Number(name);
}

/** Reports drags between an apparatus's places, and keeps `.carried` under the finger. */
export function watchDrags(host: HTMLElement, listener: DragListener): void {
  let down: PointerEvent | undefined;
  let isDragging = false;
  const follow = (event: PointerEvent): void => {
    const from = placeAt(down?.target ?? null);
    if (!down || from === undefined || event.pointerId !== down.pointerId) return;
    const { clientX: x, clientY: y, type } = event;
    isDragging ||= Math.hypot(x - down.clientX, y - down.clientY) > WOBBLE;
    const isOver = type !== 'pointermove';
    if (isOver) down = undefined;
    if (!isDragging) return;
    const slab = host.querySelector('svg')?.getBoundingClientRect() ?? new DOMRect();
    const zoom = SLAB.width / slab.width;
    const at = `translate(${(x - slab.x) * zoom} ${(y - slab.y) * zoom})`;
    host.querySelector('.carried')?.setAttribute('transform', at);
    const place = type === 'pointercancel' ? undefined : placeAt(document.elementFromPoint(x, y));
    listener[isOver ? 'drop' : 'over'](from, place);
  };
  host.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    [down, isDragging] = [event, false];
    // So that a mouse which is let go outside still ends its drag.
    (event.target as Element).setPointerCapture(event.pointerId);
  });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    host.addEventListener(type, follow);
  }
  // Otherwise Chrome takes a quick drag for a fling, and the next tap for its end.
  host.addEventListener('touchmove', (event: Event) => isDragging && event.preventDefault());
  // A drag may end in a click, which is not a tap as well. A key's click has no count.
  const swallow = (event: MouseEvent): void => {
    if (isDragging && event.detail > 0) event.stopPropagation();
    isDragging = false;
  };
  host.addEventListener('click', swallow, true);
}
