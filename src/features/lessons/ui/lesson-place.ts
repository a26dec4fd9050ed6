import type { Share } from '../../../pupil/model/facts.ts';
import type { Logbook } from '../../../pupil/model/logbook.ts';
import { isComplete, placesIn, shareOfLesson } from '../../../pupil/model/places.ts';
import type { OwareEvent } from '../../../shared/ui/events.ts';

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

/** Stores how far each of a lesson's activities has come, and points to where a child left off. */
export function keepPlace(page: HTMLElement, logbook: Logbook, carryOn: HTMLElement): void {
  const lesson = page.dataset.lesson ?? '';
  const hosts = [...page.querySelectorAll<HTMLElement>('[data-activity]')];
  const pointAt = signpost(carryOn, (host) => placesIn(logbook.work, lesson).has(activityOf(host)));

  const unfinished = (places: Map<string, Share>): HTMLElement[] =>
    hosts.filter((host) => !isComplete(places.get(activityOf(host))));

  // A child who has set to work needs no signpost, and the button could cover a card's own.
  for (const host of hosts) {
    for (const type of ['click', 'keydown']) host.addEventListener(type, () => pointAt());
  }

  /** The places as this page last left them. Undefined while its own change is on the way. */
  let known: string | undefined = '';
  page.addEventListener('oware-progress', (event) => {
    const host = hosts.find((one) => one.contains(event.target as Node));
    if (!host) return;
    const { done, of } = (event as OwareEvent<'oware-progress'>).detail;
    known = undefined;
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

  logbook.subscribe(() => {
    const places = placesIn(logbook.work, lesson);
    const now = JSON.stringify([logbook.pupil, ...places]);
    if (known !== undefined && known !== now)
      pointAt(places.size > 0 ? unfinished(places)[0] : undefined);
    known = now;
  });
}
