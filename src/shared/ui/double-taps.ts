/** Where a child does mean each of several quick taps. */
const REPEATS = '.key, .store, [data-do=erase], [data-do=forward], [data-do=back]';

/**
 * The second tap of a double tap would land on whatever the first brought up, and so skip a reply,
 * answer the next question or take a choice back.
 */
export function ignoreDoubleTaps(card: HTMLElement): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || (event.target as Element).closest(REPEATS)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  card.addEventListener('click', ignore, { capture: true });
}
