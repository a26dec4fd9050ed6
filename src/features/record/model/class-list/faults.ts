export const MOST_PUPILS = 2000;
export const MOST_LIST_MEGABYTES = 2;
export const MOST_UNPACKED_MEGABYTES = 20;
export const MEGABYTE = 1024 * 1024;

/** Why a file was refused. Each has the message `list-fault-<reason>`. */
export interface ClassListFault {
  readonly reason:
    | 'empty'
    | 'no-names'
    | 'too-large'
    | 'too-large-unpacked'
    | 'too-many-pupils'
    | 'not-a-list'
    | 'other-spreadsheet'
    | 'backup'
    | 'damaged'
    | 'open-quote';
  /** The limit that was passed, or the line at fault. */
  readonly number?: number;
}

/** Something for the teacher to check in the preview. Each has the message `list-doubt-<about>`. */
export interface Doubt {
  readonly about:
    | 'encoding'
    | 'columns'
    | 'sheets'
    | 'same-name'
    | 'odd-name'
    | 'long-name'
    | 'long-note'
    | 'lost-letters'
    | 'left-out'
    | 'no-name'
    | 'unknown-mark'
    | 'unclear-date';
  /** The names, cells, row numbers or sheets concerned. */
  readonly examples: readonly string[];
}

/** No doubt where there is no example of it. */
export const doubtAbout = (about: Doubt['about'], examples: readonly string[]): Doubt[] =>
  examples.length > 0 ? [{ about, examples: [...new Set(examples)] }] : [];
