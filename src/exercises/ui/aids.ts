import { announce } from '../../shared/ui/events.ts';
import { isOneScreen } from '../../shared/ui/one-screen.ts';

/** What helps a child who can't read. All the cards of a page share them. */
export interface Aids {
  readonly voice: boolean;
  readonly sound: boolean;
  /** The sorts of task that the ghost hand has shown. */
  readonly shown: readonly string[];
}

declare global {
  interface OwareEvents {
    'oware-aids': Partial<Aids>;
    /** Apart, since asking a browser for its voices is slow. */
    'oware-voice': boolean;
  }
}

export const aids: Aids = { voice: false, sound: true, shown: [] };

export function changeAids(change: Partial<Aids>): void {
  const { voice } = aids;
  Object.assign(aids, change);
  if (voice !== aids.voice) announce(document.documentElement, 'oware-voice', aids.voice);
  announce(document.documentElement, 'oware-aids', change);
}

let touched: EventTarget[] = [];
for (const type of ['pointerdown', 'focusin']) {
  addEventListener(type, (event) => (touched = event.composedPath()), true);
}

/** Of a page's cards only one may be heard: the one on screen, or else the one last touched. */
export const isInHand = (card: HTMLElement): boolean =>
  isOneScreen() ? card.offsetParent !== null : touched.includes(card);
