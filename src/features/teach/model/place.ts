import { AT_HAND } from './steps.ts';

/** What can be opened over a step, and closed to be at that step again. */
const ASIDES = [...AT_HAND, 'others', 'missed'] as const;

export type Aside = (typeof ASIDES)[number];

/** Where the teacher is. It stands in the address, so that Back and a reload keep it. */
export interface TeachingPlace {
  /** The id of the class whose `period` this is. A plan opened by itself has neither. */
  readonly class?: string;
  readonly period?: number;
  readonly step?: string;
  readonly aside?: Aside;
}

export function readPlace(hash: string): TeachingPlace {
  const given = new URLSearchParams(hash.slice(1));
  return {
    class: given.get('class') ?? undefined,
    period: Number(given.get('period')) || undefined,
    step: given.get('step') ?? undefined,
    aside: ASIDES.find((aside) => aside === given.get('aside')),
  };
}
