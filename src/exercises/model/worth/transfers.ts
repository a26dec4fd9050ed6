// What a tap does among houses worth 100, 10 and 1. Only laying a seed changes what all are worth.

import { itemAt, toggled } from '../../../shared/lists.ts';
import { type Phrase, phrase } from '../../../shared/messages/phrase.ts';
import { type Apparatus, handleOf, holderOf } from '../hands/apparatus.ts';

/** So many seeds leave one house, and so many reach another. A seed that is laid leaves none. */
interface Transfer {
  readonly from?: number;
  readonly leave: number;
  readonly to?: number;
  readonly reach: number;
}

const placesAmong = ({ holders }: Apparatus): number[] =>
  holders.flatMap(({ to, swap }, house) => [
    ...(to ? [house] : []),
    ...(to === 'fill' || swap ? [handleOf(house)] : []),
  ]);

/** A house's arrow swaps one way, and once it has done so, back again. */
export const packsNext = ({ holders, marked = [] }: Apparatus, house: number): boolean =>
  (itemAt(holders, house).swap === 'pack') !== marked.includes(handleOf(house));

export function transferAt(apparatus: Apparatus, place: number): Transfer {
  const { holders } = apparatus;
  const house = holderOf(place);
  const { to, seeds, worth, bundle = 1 } = itemAt(holders, house);
  if (to === 'fill') return { [place === house ? 'to' : 'from']: house, leave: 1, reach: 1 };
  if (place !== house) {
    return packsNext(apparatus, house)
      ? { from: house, leave: 10, to: house - 1, reach: 1 }
      : { from: house - 1, leave: 1, to: house, reach: 10 };
  }
  const facing = holders.findIndex((other, at) => at !== house && other.worth === worth);
  const isBack = to === 'join' && seeds === 0;
  return {
    from: isBack ? facing : house,
    leave: bundle,
    to: isBack ? house : facing,
    reach: bundle,
  };
}

export function obstacleAmong(apparatus: Apparatus, place: number): Phrase | undefined {
  const { from = NaN, leave, to = NaN, reach } = transferAt(apparatus, place);
  const [source, target] = [apparatus.holders[from], apparatus.holders[to]];
  if (source && source.seeds < leave) {
    if (leave > reach) return phrase('worth-needs-ten', { seeds: source.seeds });
    const hasHundred = source.worth === 10 && (apparatus.holders[from - 1]?.seeds ?? 0) > 0;
    if (leave < reach)
      return phrase('worth-none-to-unpack', { lacks: hasHundred ? 'tens' : 'all' });
    if (target?.to === 'join') return phrase('worth-swap-back');
    const canUnpack = source.swap && !packsNext(apparatus, from);
    return phrase(canUnpack ? 'worth-run-out' : 'worth-empty');
  }
  if (!target || target.seeds + reach <= (target.room ?? 9)) return undefined;
  return phrase(to === place ? 'hands-full' : 'worth-other-full');
}

export function afterTransfer(apparatus: Apparatus, place: number): Apparatus {
  if (!placesAmong(apparatus).includes(place) || obstacleAmong(apparatus, place)) return apparatus;
  const { holders, marked = [] } = apparatus;
  const { from, leave, to, reach } = transferAt(apparatus, place);
  const gain = (house: number): number => (house === to ? reach : house === from ? -leave : 0);
  return {
    ...apparatus,
    ringed: undefined,
    holders: holders.map((one, house) => ({ ...one, seeds: one.seeds + gain(house) })),
    marked: leave === reach ? marked : toggled(marked, place),
    last: place,
  };
}

/** The tap that takes seeds the same way as a finger has, if there is one. */
export const tapsBetween = (apparatus: Apparatus, source: number, target: number): number[] =>
  placesAmong(apparatus).filter((place) => {
    const { from, to } = transferAt(apparatus, place);
    return from === source && to === target;
  });
