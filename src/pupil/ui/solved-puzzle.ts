import { roundBegun, type RoundState } from '../../exercises/model/round-state.ts';
import type { OwareExercise } from '../../exercises/ui/oware-exercise.ts';
import type { OwareEvent } from '../../shared/ui/events.ts';
import { ofType, type PupilFact } from '../model/facts.ts';
import { openLogbook } from './logbook.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A solved puzzle opens afresh. One that needed help can be won alone, but not on the same day. */
export function reopened(
  puzzle: string,
  stored: RoundState | undefined,
  work: readonly PupilFact[],
): RoundState {
  if (!stored?.results.length) return stored ?? roundBegun();
  const last = ofType(work, 'puzzle')
    .filter((fact) => fact.puzzle === puzzle)
    .pop();
  const helped = last?.result === 'helped' && Math.abs(Date.now() - last.at) < DAY_MS;
  return { ...roundBegun([], stored.go + 1), helped };
}

/** Stores a puzzle as solved as soon as its last move is chosen, without waiting for the seeds. */
export function keepIfSolved(card: OwareExercise, puzzle: string): void {
  card.addEventListener('oware-attempt', (event) => {
    const { result } = (event as OwareEvent<'oware-attempt'>).detail;
    if (result !== 'wrong') void openLogbook().add({ type: 'puzzle', puzzle, result });
  });
}
