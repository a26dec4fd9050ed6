import { hashOf } from '../../record/index.ts';
import { readPlace, type TeachingPlace } from '../model/place.ts';

const OVER_A_STEP = 'aside';

/** Keeps the teacher's place in the address. Each step is one entry for the browser's Back. */
export class Bookmark {
  private readonly onMove: () => void;

  constructor(onMove: () => void) {
    this.onMove = onMove;
    addEventListener('hashchange', onMove);
  }

  get place(): TeachingPlace {
    return readPlace(location.hash);
  }

  /** One aside takes the place of another, so that Back always leads to the step. */
  moveTo(place: TeachingPlace): void {
    if (this.place.aside) history.replaceState(history.state, '', hashOf(place));
    else history.pushState(place.aside && OVER_A_STEP, '', hashOf(place));
    // On a short screen it is the page that scrolls, and not the step.
    scrollTo(0, 0);
    this.onMove();
  }

  closeAside(): void {
    if (history.state === OVER_A_STEP) history.back();
    else this.moveTo({ ...this.place, aside: undefined });
  }
}
