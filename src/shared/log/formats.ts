import { StorageFault, type Stored } from './backend.ts';

/** Turns one format into the next. A row that it doesn't change stays the same object. */
export type Migration<Data = Stored> = (older: Data) => Data;

/** Formats count from 1, and each migration makes one more. */
export const latestFormat = (migrations: readonly unknown[]): number => migrations.length + 1;

/** Brings data from any earlier format to the latest. Throws a StorageFault if it can't. */
export function migrated<Data>(
  data: Data,
  format: unknown,
  migrations: readonly Migration<Data>[],
): Data {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    throw new StorageFault('damaged');
  }
  if (format > latestFormat(migrations)) throw new StorageFault('newer');
  return migrations.slice(format - 1).reduce((older, migrate) => migrate(older), data);
}
