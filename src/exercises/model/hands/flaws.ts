import { sum } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import type { Slip } from '../slips.ts';
import { type Apparatus, handleOf, heldAt, heldIn, isSeed, sharesIn } from './apparatus.ts';

/** What is wrong with an arrangement, and where to look. */
export interface ArrangementFlaw {
  readonly say: Phrase;
  readonly ringed: readonly number[];
  readonly slip?: Slip;
}

/** The first way in which an arrangement differs from the only right one. */
export function flawAgainst(goal: Apparatus, made: Apparatus): ArrangementFlaw | undefined {
  const [wanted, marked] = [goal.marked ?? [], made.marked ?? []];
  const extra = marked.find((place) => !wanted.includes(place));
  if (extra !== undefined) return { say: phrase('hands-extra'), ringed: [extra] };
  const missed = wanted.find((place) => !marked.includes(place));
  if (missed !== undefined) {
    return isSeed(missed)
      ? { say: phrase('slip-misses-seed'), ringed: [missed], slip: 'misses-seed' }
      : { say: phrase('hands-uncovered'), ringed: [missed] };
  }
  const off = heldIn(made).findIndex((seeds, at) => at > 0 && seeds !== heldIn(goal)[at]);
  return off < 0 ? undefined : miscount(heldAt(made, off), heldAt(goal, off), [off]);
}

/** Too few or too many in some holders. Too many also rings the handles that take seeds back. */
export function miscount(
  seeds: number,
  wanted: number,
  holders: number[],
): ArrangementFlaw | undefined {
  if (seeds === wanted) return undefined;
  return seeds < wanted
    ? { say: phrase('hands-too-few', { seeds }), ringed: holders }
    : { say: phrase('hands-too-many', { seeds }), ringed: [...holders, ...holders.map(handleOf)] };
}

/** The heap still holds a whole bundle, or a round of dealing. */
export const leftInHeap = (made: Apparatus, enough: number): ArrangementFlaw | undefined =>
  heldAt(made, 0) < enough
    ? undefined
    : { say: phrase('slip-leaves-too-many'), ringed: [0], slip: 'leaves-too-many' };

/** What keeps a heap from being dealt fairly, and as far as it goes. */
export function misdealt(made: Apparatus): ArrangementFlaw | undefined {
  const [total, shares] = [sum(heldIn(made)), sharesIn(made)];
  const [fewest, most] = [Math.min(...shares), Math.max(...shares)];
  // Part of the way through a round of dealing, some houses are one ahead.
  if (most <= total / shares.length && most - fewest <= 1) {
    return leftInHeap(made, (total % shares.length) + 1);
  }
  return {
    say: phrase('slip-unequal-shares', { fewest, most }),
    ringed: [shares.indexOf(fewest) + 1, handleOf(shares.indexOf(most) + 1)],
    slip: 'unequal-shares',
  };
}
