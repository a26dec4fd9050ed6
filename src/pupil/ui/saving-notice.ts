import type { MessageId } from '../../shared/messages/phrase.ts';
import { t } from '../../shared/ui/words.ts';
import type { Logbook } from '../model/logbook.ts';

/** Firefox gives each file on a disk a storage of its own, and a page cannot test for that. */
const pagesAreApart = (): boolean =>
  location.protocol === 'file:' && navigator.userAgent.includes('Firefox/');

interface Trouble {
  readonly badge: MessageId;
  readonly reason: MessageId;
  readonly isUrgent?: boolean;
}

function troubleWith({ fault, wasCleared, damagedRows }: Logbook): Trouble | undefined {
  if (fault === 'blocked' && window.owareBackend) {
    return { badge: 'pupil-not-saved', reason: 'pupil-fault-platform', isUrgent: true };
  }
  if (fault) return { badge: 'pupil-not-saved', reason: `pupil-fault-${fault}`, isUrgent: true };
  if (wasCleared) return { badge: 'pupil-cleared', reason: 'pupil-fault-cleared', isUrgent: true };
  if (damagedRows > 0) return { badge: 'pupil-some-damaged', reason: 'pupil-fault-some-damaged' };
  return pagesAreApart() ? { badge: 'pupil-saved-apart', reason: 'pupil-fault-apart' } : undefined;
}

/** Says what is wrong with the saving of work. The reason floats over the page, so nothing moves. */
export function showSavingNotice(notice: HTMLElement, logbook: Logbook): void {
  const [badge, close] = notice.querySelectorAll('button');
  const reason = notice.querySelector('p');
  if (!badge || !close || !reason) return;
  let shown: string | undefined;

  const explain = (open: boolean): void => badge.setAttribute('aria-expanded', String(open));
  badge.addEventListener('click', () => explain(badge.getAttribute('aria-expanded') !== 'true'));
  close.addEventListener('click', () => {
    badge.focus({ preventScroll: true });
    explain(false);
  });

  logbook.subscribe(() => {
    const trouble = troubleWith(logbook);
    if (trouble?.reason === shown) return;
    shown = trouble?.reason;
    badge.hidden = !trouble;
    badge.textContent = trouble ? t(trouble.badge) : '';
    explain(trouble?.isUrgent ?? false);
    reason.textContent = trouble ? t(trouble.reason) : '';
  });
}
