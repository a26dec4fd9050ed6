/** Where a child does mean each of several quick taps. */
const REPEATS = '.key, .store, .hands, [data-do=erase], [data-do=forward], [data-do=back]';

/**
 * The second tap of a double tap would land on whatever the first brought up, and so skip a reply,
 * answer the next question or take a choice back. A card may have its own `repeats`.
 */
export function ignoreDoubleTaps(card: HTMLElement, repeats = REPEATS): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || (event.target as Element).closest(repeats)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  card.addEventListener('click', ignore, { capture: true });
}

const CONTROLS = 'button, a, label, summary, dialog';
/** Within these, a second tap would undo the first. */
const TOGGLES = '[data-toggles]';
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;

interface Tap {
  readonly control: Element;
  readonly label: string | null;
  readonly x: number;
  readonly y: number;
  at: number;
}

function tapOf({ target, clientX: x, clientY: y, timeStamp: at }: MouseEvent): Tap | undefined {
  const control = (target as Element).closest(CONTROLS);
  const repeats = control?.matches(`${REPEATS}, [data-place]`) && !control.closest(TOGGLES);
  if (!control || repeats) return undefined;
  return { control, label: control.textContent, x, y, at };
}

/** A browser counts a mouse's clicks, but may count each touch as the first. */
const follows = (event: MouseEvent, { x, y, at }: Tap, isMouse: boolean): boolean =>
  isMouse
    ? event.detail > 1
    : event.timeStamp - at < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP_PX;

/** What was tapped has gone, moved or been covered, or now says or does something else. */
const isReplaced = ({ control, label, x, y }: Tap, { target }: Event): boolean =>
  !control.contains(document.elementFromPoint(x, y)) ||
  (control.contains(target as Node) &&
    (control.textContent !== label || !!control.closest(TOGGLES)));

/**
 * For a whole page: a double tap never reaches what took the place of the control that it began
 * on, such as a dialog, or the page behind one. Quick taps on controls that stay put all count.
 */
export function guardAgainstDoubleTaps(): void {
  let first: Tap | undefined;
  let isMouse = true;
  const guard = (event: MouseEvent): void => {
    // A key or a script clicked.
    if (event.detail === 0) return;
    if (first && follows(event, first, isMouse) && isReplaced(first, event)) {
      first.at = event.timeStamp;
      event.stopPropagation();
      event.preventDefault();
    } else if (event.type === 'click') first = tapOf(event);
  };
  window.addEventListener(
    'pointerdown',
    (event) => (isMouse = event.pointerType === 'mouse'),
    true,
  );
  // A field takes the focus, and a list drops down, before the click.
  window.addEventListener('mousedown', guard, true);
  window.addEventListener('click', guard, true);
}
