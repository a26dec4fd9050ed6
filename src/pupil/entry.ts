import { keepPlace } from '../features/lessons/ui/lesson-place.ts';
import './ui/profiles.ts';
import { showSavingNotice } from './ui/saving-notice.ts';
import { openLogbook } from './ui/logbook.ts';
import type { OwareEvent } from '../shared/ui/events.ts';
import type { Source } from './model/facts.ts';

const logbook = openLogbook();
const find = (selector: string): HTMLElement | null => document.querySelector(selector);

document.addEventListener('oware-attempt', (event) => {
  const asker = (event.target as Element).closest<HTMLElement>('[data-source]');
  const source = (asker?.dataset.source ?? 'lesson') as Source;
  void logbook.add({ ...(event as OwareEvent<'oware-attempt'>).detail, type: 'attempt', source });
});

const notice = find('.saving-notice');
if (notice) showSavingNotice(notice, logbook);

const lesson = find('[data-lesson] [data-activity]')?.closest<HTMLElement>('[data-lesson]');
const carryOn = find('.carry-on');
if (lesson && carryOn) keepPlace(lesson, logbook, carryOn);

// A learning platform knows its own pupils.
if (window.owareBackend) find('oware-profiles')?.remove();
