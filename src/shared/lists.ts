export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** The item at an index that is known to exist; a negative index counts from the end. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const ascending = (numbers: readonly number[]): number[] =>
  [...numbers].sort((a, b) => a - b);

/** Takes an item out of a list, or puts it at the end. */
export const toggled = <T>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** `Object.entries` for a table written in the source, whose keys are all known. */
export const entriesOf = <Key extends string, Value>(
  table: Readonly<Record<Key, Value>>,
): [Key, Value][] => Object.entries(table) as [Key, Value][];

/** `Map.groupBy`, which old phones lack. */
export function groupedBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}
