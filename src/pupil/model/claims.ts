import type { StoredRow } from '../../shared/log/backend.ts';
import { GUEST, ofType, type PupilFact } from './facts.ts';
import { workOf } from './profiles.ts';

/** A question to a child: is the guest's work that came after this order yours? */
export interface ClaimOffer {
  readonly after: number;
  readonly upTo: number;
}

const disclaimedBy = (facts: readonly PupilFact[], pupil: string): number =>
  ofType(workOf(facts, pupil), 'disclaimer').at(-1)?.upTo ?? -1;

/**
 * What to offer a pupil who takes the device. They are not asked twice about the same work,
 * unless they come straight from being the guest, which is how a wrong "No" is mended.
 * Where one guest has handed the device to another, only the last one's work is offered.
 */
export function offerTo(
  facts: readonly PupilFact[],
  pupil: string,
  wasGuest: boolean,
): ClaimOffer | undefined {
  const upTo = workOf(facts, GUEST).pop()?.order;
  if (pupil === GUEST || upTo === undefined) return undefined;
  const handedOn = disclaimedBy(facts, GUEST);
  const disclaimed = Math.max(handedOn, disclaimedBy(facts, pupil));
  if (upTo > disclaimed) return { after: disclaimed, upTo };
  return wasGuest ? { after: handedOn, upTo } : undefined;
}

export const isOffered = ({ after }: ClaimOffer, { order, at }: StoredRow): boolean =>
  Number(order ?? at) > after;
