// A bench of a heap and holders to fill from it. Its numbers are the seeds in each, the heap first.

import {
  afterTap,
  type Apparatus,
  arranged,
  heldIn,
  holderOf,
  type Mechanism,
  obstacleTo,
} from '../../../exercises/model/hands/apparatus.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Hunt } from './investigation.ts';

const plain = (apparatus: Apparatus): Apparatus => ({ ...apparatus, mechanism: undefined });

/** The heap's own rules, for holders that lie another way and have other names. */
export const heapRules = (own: Pick<Mechanism, 'layOut' | 'nameOf'>): Mechanism => ({
  ...own,
  afterTap: (apparatus, place) => ({
    ...afterTap(plain(apparatus), place),
    mechanism: apparatus.mechanism,
  }),
  obstacleTo: (apparatus, place) => obstacleTo(plain(apparatus), place),
  tapsBetween: () => [],
  countAt: ({ holders }, place) => itemAt(holders, holderOf(place)).seeds,
});

/** The start and the taps of a hunt that is worked on an apparatus, by that apparatus's rules. */
export const workedOn = (apparatus: Apparatus): Pick<Hunt, 'start' | 'tap'> => ({
  start: heldIn(apparatus),
  tap(bench, place) {
    const now = arranged(apparatus, bench);
    return obstacleTo(now, Number(place)) ?? heldIn(afterTap(now, Number(place)));
  },
});
