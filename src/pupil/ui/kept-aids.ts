import { type Aids, aids, changeAids } from '../../exercises/ui/aids.ts';
import { wireMute } from '../../exercises/ui/mute.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import { GUEST } from '../model/facts.ts';
import type { Logbook } from '../model/logbook.ts';

/** Voice and what the ghost hand has shown are each child's own. Sound is the device's. */
export function keepAids(logbook: Logbook): void {
  // Any child may be the guest, so the guest is shown each task once on every visit.
  let shownToGuest = '';

  function stored(): Aids {
    const { pupil } = logbook;
    const shown = pupil === GUEST ? shownToGuest : logbook.setting(`shown ${pupil}`);
    return {
      // A child who asked for the voice and then picks a picture must not lose it.
      voice: (logbook.setting(`voice ${pupil}`) ?? logbook.setting(`voice ${GUEST}`)) === 'true',
      sound: logbook.setting('sound') !== 'false',
      shown: shown ? shown.split(',') : [],
    };
  }

  document.addEventListener('oware-aids', (event) => {
    const { detail } = event as OwareEvent<'oware-aids'>;
    for (const name of Object.keys(detail) as (keyof Aids)[]) {
      const value = String(detail[name]);
      if (value === String(stored()[name])) continue;
      if (name === 'shown' && logbook.pupil === GUEST) shownToGuest = value;
      else void logbook.set(name === 'sound' ? name : `${name} ${logbook.pupil}`, value);
    }
  });
  logbook.subscribe(() => {
    if (JSON.stringify(aids) !== JSON.stringify(stored())) changeAids(stored());
  });
  wireMute();
}
