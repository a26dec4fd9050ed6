import type { Migration } from '../../../shared/log/formats.ts';

/** From each format of a teacher's records to the next. See "Changing a format" in docs/storage.md. */
export const RECORD_MIGRATIONS: readonly Migration[] = [];
