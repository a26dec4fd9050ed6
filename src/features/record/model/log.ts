import { dayOf } from './days.ts';
import { type Change, type ClassFact, FORMAT } from './facts.ts';

/** The changes of one class, oldest first. */
export type Log = readonly Change[];

const byAge = (a: Change, b: Change): number => a.at - b.at || (a.id < b.id ? -1 : 1);

/** The same whichever comes first, and however often it is repeated. */
export function mergeLogs(log: Log, others: Log): Log {
  const byId = new Map([...others, ...log].map((change) => [change.id, change]));
  return byId.size === log.length ? log : [...byId.values()].sort(byAge);
}

/** A change that comes after all of `log`, even if the device's clock has been set back. */
export function nextChange(
  log: Log,
  facts: ClassFact[],
  { id, classId, now }: { id: string; classId: string; now: number },
): Change {
  const at = Math.max(now, (log[log.length - 1]?.at ?? 0) + 1);
  return { format: FORMAT, id, classId, at, day: dayOf(now), facts };
}

const undoneBy = ({ facts: [fact] }: Change): string | undefined =>
  fact?.type === 'undo' ? fact.change : undefined;

const isAction = (change: Change): boolean => !undoneBy(change);

/** Several views ask after each change, and a log is never altered. */
const standingByLog = new WeakMap<Log, Log>();

/** Leaves out what was undone. An undo can itself be undone, so this reads backwards. */
export function standingChanges(log: Log): Log {
  const known = standingByLog.get(log);
  if (known) return known;
  const undone = new Set<string | undefined>();
  const standing: Change[] = [];
  for (const change of [...log].reverse()) {
    if (undone.has(change.id)) continue;
    undone.add(undoneBy(change));
    standing.push(change);
  }
  standingByLog.set(log, standing.reverse());
  return standing;
}

export interface Reversal {
  /** What the teacher sees go, or come back. */
  readonly change: Change;
  readonly fact: ClassFact;
}

/** A class's first change only names it, and stays until the class is erased. */
export function nextUndo(log: Log): Reversal | undefined {
  const change = standingChanges(log).filter(isAction).pop();
  if (!change || change === log[0]) return undefined;
  return { change, fact: { type: 'undo', change: change.id } };
}

/** Anything done after an undo ends the chance to redo it. */
export function nextRedo(log: Log): Reversal | undefined {
  const since = new Set(log.slice(log.map(isAction).lastIndexOf(true) + 1));
  for (const undo of [...standingChanges(log)].reverse()) {
    if (!since.has(undo)) return undefined;
    const change = log.find(({ id }) => id === undoneBy(undo));
    if (change && isAction(change)) return { change, fact: { type: 'undo', change: undo.id } };
  }
  return undefined;
}
