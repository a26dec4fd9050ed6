// Sixty names are long to type, so what is typed outlasts the page until it is added.
import { withStorage } from './with-storage.ts';

/** One field's text. */
export interface Draft {
  read(): string;
  keep(text: string): void;
}

/** A class's own draft goes with its tab, so that erasing the class leaves no name for long. */
export function draftOf(field: 'names' | 'class-name', classId?: string): Draft {
  const key = classId ? `oware-${field} ${classId}` : `oware-${field}`;
  const which = classId ? 'sessionStorage' : 'localStorage';
  return {
    read: () => withStorage((storage) => storage.getItem(key), which) ?? '',
    keep: (text) =>
      withStorage(
        (storage) => (text ? storage.setItem(key, text) : storage.removeItem(key)),
        which,
      ),
  };
}
