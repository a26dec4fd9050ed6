import { alongRow, type House, houseAfter, landingOf, LAP, ownerOf } from '../../rules/index.ts';
import { type Phrase, phrase } from '../../shared/messages/phrase.ts';
import { STORE } from './kind.ts';
import type { SowingSlip } from './slips.ts';

export interface ToldSlip {
  readonly slip: SowingSlip;
  readonly say: Phrase;
}

export interface LandingSlip extends ToldSlip {
  /** Where a pupil who makes this slip says that the last seed lands. */
  readonly answer: House | typeof STORE;
}

/** A store can be tapped at any time, but only seeds that meet a corner go past one. */
const told = (slip: SowingSlip, meetsCorner: boolean): ToldSlip => ({
  slip,
  say: phrase(slip === 'sows-into-store' && !meetsCorner ? 'guide-houses-only' : `slip-${slip}`),
});

/** Where each slip would put the last seed. Several may lead to one house. */
export function landingSlips(from: House, seeds: number): LandingSlip[] {
  const landing = landingOf(from, seeds);
  const short = houseAfter(landing, -1);
  const crosses = seeds < LAP && ownerOf(landing) !== ownerOf(from);
  const meetsCorner = alongRow(from) + seeds >= 6;
  const slips: [SowingSlip, House | false][] = [
    ['counts-lifted-house', short],
    ['sows-into-store', meetsCorner && short],
    ['sows-into-store', STORE],
    ['refills-start', seeds > LAP && houseAfter(from, seeds)],
    ['skips-house', seeds < LAP && houseAfter(landing)],
    ['wrong-way', houseAfter(from, from - landing)],
    ['reads-far-row-backwards', crosses && houseAfter(landing, 5 - 2 * alongRow(landing))],
  ];
  return slips.flatMap(([slip, answer]) =>
    answer === false || answer === landing ? [] : { answer, ...told(slip, meetsCorner) },
  );
}

/** The slip behind a wrong landing, if only one leads there. */
export function landingSlipOf(from: House, seeds: number, answer: number): LandingSlip | undefined {
  const [cause, rival] = landingSlips(from, seeds).filter((slip) => slip.answer === answer);
  return rival ? undefined : cause;
}

/** One seed's way, in a sowing from the house `from`. */
export interface Hop {
  readonly from: House;
  /** Where the seed before fell, or the lifted house. */
  readonly last: House;
  readonly next: House;
}

const turnsCorner = ({ last, next }: Hop): boolean => ownerOf(next) !== ownerOf(last);

function causeOfDrop(hop: Hop, answer: number): SowingSlip | undefined {
  const { from, last, next } = hop;
  if (answer === STORE) return 'sows-into-store';
  if (answer === last) return answer === from ? 'counts-lifted-house' : 'drops-two';
  if (answer === from && houseAfter(last) === from) return 'refills-start';
  if (answer === houseAfter(last, -1)) return 'wrong-way';
  if (turnsCorner(hop) && answer === houseAfter(next, 5)) return 'reads-far-row-backwards';
  return [1, 2].some((gap) => answer === houseAfter(next, gap)) ? 'skips-house' : undefined;
}

/** The slip behind putting one seed in the wrong place, if it has a name. */
export function dropSlipOf(hop: Hop, answer: number): ToldSlip | undefined {
  const slip = causeOfDrop(hop, answer);
  return slip && told(slip, turnsCorner(hop));
}
