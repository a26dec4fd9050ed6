import type { Share } from '../../../pupil/model/facts.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { isComplete, placesIn, shareOfLesson } from '../../../pupil/model/places.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';

interface Host extends HTMLElement {
  resume(done: number): void;
}

const activityOf = (host: HTMLElement): string => host.dataset.activity ?? '';

/** The first of the sentences that lead up to an activity. */
function introductionTo(element: Element): Element {
  const before = element.previousElementSibling;
  return !before || before.matches('[data-activity]') ? element : introductionTo(before);
}

/** Marks the activity to go on with, and offers a button to it while it is out of sight. */
function signpost(
  button: HTMLElement,
  isBegun: (host: HTMLElement) => boolean,
): (host?: HTMLElement) => void {
  let marked: HTMLElement | undefined;
  const observer = new IntersectionObserver(
    (sightings) => {
      const seen = sightings.some(({ isIntersecting }) => isIntersecting);
      button.hidden = seen;
      if (seen) observer.disconnect();
    },
    { rootMargin: '-30% 0%' },
  );
  button.addEventListener('click', () => {
    if (!marked) return;
    marked.tabIndex = -1;
    marked.focus({ preventScroll: true });
    button.hidden = true;
    if (isBegun(marked)) marked.scrollIntoView({ block: 'center' });
    else introductionTo(marked).scrollIntoView();
  });
  return (host) => {
    observer.disconnect();
    button.hidden = true;
    marked?.removeAttribute('data-carry-on');
    marked = host;
    host?.setAttribute('data-carry-on', button.textContent.trim());
    if (host) observer.observe(host);
  };
}

/** Stores how far each of a lesson's activities has come, and puts each back there. */
export function keepPlace(page: HTMLElement, logbook: Logbook, carryOn: HTMLElement): void {
  const lesson = page.dataset.lesson ?? '';
  const hosts = [...page.querySelectorAll<Host>('[data-activity]')];
  /** What each host has been told, or has told us. */
  const known = new Map<EventTarget, number>();
  const pointAt = signpost(carryOn, (host) => Boolean(known.get(host)));

  const unfinished = (places: Map<string, Share>): Host[] =>
    hosts.filter((host) => !isComplete(places.get(activityOf(host))));

  // A child who has set to work needs no signpost, and the button could cover a card's own.
  for (const host of hosts) {
    for (const type of ['click', 'keydown']) host.addEventListener(type, () => pointAt());
  }

  page.addEventListener('oware-progress', (event) => {
    const host = hosts.find((one) => one.contains(event.target as Node));
    if (!host) return;
    const { done, of } = (event as OwareEvent<'oware-progress'>).detail;
    known.set(host, Math.max(done, known.get(host) ?? 0));
    void logbook.add({ type: 'activity', lesson, activity: activityOf(host), done, of });
  });

  // Not tied to the event, since a lesson may be finished between two tabs or by claiming work.
  let tallied = '';
  logbook.subscribe(() => {
    const { work, profile } = logbook;
    const of = hosts.length;
    const done = of - unfinished(placesIn(work, lesson)).length;
    const tally = `${profile?.id} ${done}`;
    if (tally === tallied || done / of <= shareOfLesson(work, lesson)) return;
    tallied = tally;
    void logbook.add({ type: 'lesson', lesson, done, of });
  });

  let pupil: string | undefined;
  logbook.subscribe(() => {
    const handedOver = pupil !== logbook.profile?.id;
    pupil = logbook.profile?.id;
    const places = placesIn(logbook.work, lesson);
    const doneIn = (host: Host): number => places.get(activityOf(host))?.done ?? 0;
    // The logbook hears of an answer a moment after its host, so only a new pupil can go back.
    const stale = hosts.filter((host) => {
      const ahead = doneIn(host) - (known.get(host) ?? 0);
      return handedOver ? ahead !== 0 : ahead > 0;
    });
    for (const host of stale) {
      known.set(host, doneIn(host));
      void customElements.whenDefined(host.localName).then(() => host.resume(doneIn(host)));
    }
    if (stale.length > 0) pointAt(places.size > 0 ? unfinished(places)[0] : undefined);
  });
}
