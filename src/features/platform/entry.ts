// In a learning platform's zip, this takes the place of frame.entry.ts and so runs first.
import { guardAgainstDoubleTaps } from '../../shared/ui/double-taps.ts';
import { findApi } from './ui/scorm.ts';
import { PlatformVisit } from './ui/visit.ts';

guardAgainstDoubleTaps();

const hosts = document.querySelectorAll<HTMLElement>('[data-activity]');
const visit = new PlatformVisit(findApi(window), {
  id: document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson ?? '',
  activities: Array.from(hosts, ({ dataset }) => dataset.activity ?? ''),
});

// Even with no platform: Kolibri's IndexedDB is shared by every learner, so it is never used.
window.owareBackend = visit;

window.addEventListener('pagehide', () => visit.finish(performance.now()));
// A page brought back by the Back button has finished its visit, and needs a new one.
window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
