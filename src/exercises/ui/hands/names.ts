import type { Translate } from '../../../shared/messages/phrase.ts';
import type { Apparatus } from '../../model/hands/apparatus.ts';

/** A holder's spoken name. It tells no number that the child is to find. */
export function holderName(apparatus: Apparatus, index: number, t: Translate): string {
  const { holders, marked, mechanism } = apparatus;
  const own = mechanism?.nameOf(apparatus, index);
  if (own) return t(own);
  const { is = 'heap', to, seeds = 0, untold } = holders[index] ?? {};
  const number = holders.slice(0, index + 1).filter((other) => other.is === is).length;
  return [
    t(`hands-${is}`, { number }),
    marked?.includes(index) && t('board-covered'),
    !untold && to !== 'touch' && t('board-seeds', { seeds }),
  ]
    .filter(Boolean)
    .join(', ');
}
