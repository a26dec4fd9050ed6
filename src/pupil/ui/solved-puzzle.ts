import type { OwareEvent } from '../../shared/ui/events.ts';
import { openLogbook } from './logbook.ts';

/** Stores a puzzle as solved as soon as its last move is chosen, without waiting for the seeds. */
export function keepIfSolved(
  puzzle: string,
  { detail: { result } }: OwareEvent<'oware-attempt'>,
): void {
  if (result !== 'wrong') void openLogbook().add({ type: 'puzzle', puzzle, result });
}
