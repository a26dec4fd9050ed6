import { t } from '../../shared/ui/words.ts';
import type { Logbook } from '../model/logbook.ts';

/** Firefox gives each file on a disk a storage of its own, and a page cannot test for that. */
const pagesAreApart = (): boolean =>
  location.protocol === 'file:' && navigator.userAgent.includes('Firefox/');

/** Says why work is not being saved. The reason floats over the page, so nothing moves. */
export function showSavingNotice(notice: HTMLElement, logbook: Logbook): void {
  const [badge, saveAgain, close] = notice.querySelectorAll('button');
  const reason = notice.querySelector('p');
  if (!badge || !saveAgain || !close || !reason) return;
  let shown: string | undefined;

  const explain = (open: boolean): void => badge.setAttribute('aria-expanded', String(open));
  badge.addEventListener('click', () => explain(badge.getAttribute('aria-expanded') !== 'true'));
  close.addEventListener('click', () => {
    badge.focus({ preventScroll: true });
    explain(false);
  });
  saveAgain.addEventListener('click', () => {
    notice.parentElement?.querySelector('button')?.focus({ preventScroll: true });
    void logbook.saveBesideDamage();
  });

  logbook.subscribe(() => {
    const { fault } = logbook;
    saveAgain.hidden = logbook.damagedRows === 0;
    const trouble = fault ?? (pagesAreApart() ? 'apart' : undefined);
    if (trouble === shown) return;
    shown = trouble;
    badge.hidden = !trouble;
    badge.textContent = t(fault ? 'pupil-not-saved' : 'pupil-saved-apart');
    explain(Boolean(fault));
    reason.textContent = trouble ? t(`pupil-fault-${trouble}`) : '';
  });
}
