import type { Place } from '../../board/model/board-view.ts';
import type { Attempt } from '../../exercises/model/attempt.ts';
import type { Results } from '../../exercises/model/round.ts';
import type { Terms } from '../../features/play/model/match.ts';

/** The events that elements send, each with its detail. All of them bubble. */
interface Details {
  'oware-pick': Place;
  'oware-typed': string;
  'oware-attempt': Attempt;
  'oware-progress': { readonly done: number; readonly of: number };
  'oware-finished': Results;
  'oware-terms': Terms;
}

export type OwareEvent<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function announce<Name extends keyof Details>(
  from: Element,
  name: Name,
  detail: Details[Name],
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}
