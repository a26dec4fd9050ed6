import { orderAfter } from '../../../shared/log/order.ts';
import { remembered } from '../../../shared/remembered.ts';
import { dayOf } from './days.ts';
import type { Change, ClassFact } from './facts.ts';

/** The changes of one class, oldest first. */
export type ClassLog = readonly Change[];

/** A change that comes after all of `log`, even if the device's clock has been set back. */
export function nextChange(
  log: ClassLog,
  facts: ClassFact[],
  { id, classId, now }: { id: string; classId: string; now: number },
): Change {
  return {
    type: 'change',
    id,
    classId,
    at: now,
    order: orderAfter(log, now),
    day: dayOf(now),
    facts,
  };
}

const undoneBy = ({ facts: [fact] }: Change): string | undefined =>
  fact?.type === 'undo' ? fact.change : undefined;

/** A change that only a later copy of the site can read has no facts here, and is left alone. */
const isAction = (change: Change): boolean => change.facts.length > 0 && !undoneBy(change);

/** Leaves out what was undone. An undo can itself be undone, so this reads backwards. */
export const standingChanges = remembered((log: ClassLog): ClassLog => {
  const undone = new Set<string | undefined>();
  const standing: Change[] = [];
  for (const change of [...log].reverse()) {
    if (undone.has(change.id)) continue;
    undone.add(undoneBy(change));
    standing.push(change);
  }
  return standing.reverse();
});

export interface Reversal {
  /** What the teacher sees go, or come back. */
  readonly change: Change;
  readonly fact: ClassFact;
}

/** A class's first change only names it, and stays until the class is erased. */
export function nextUndo(log: ClassLog): Reversal | undefined {
  const change = standingChanges(log).filter(isAction).pop();
  if (!change || change === log[0]) return undefined;
  return { change, fact: { type: 'undo', change: change.id } };
}

/** Anything done after an undo ends the chance to redo it. */
export function nextRedo(log: ClassLog): Reversal | undefined {
  const since = new Set(log.slice(log.map(isAction).lastIndexOf(true) + 1));
  for (const undo of [...standingChanges(log)].reverse()) {
    if (!since.has(undo)) return undefined;
    const change = log.find(({ id }) => id === undoneBy(undo));
    if (change && isAction(change)) return { change, fact: { type: 'undo', change: undo.id } };
  }
  return undefined;
}
