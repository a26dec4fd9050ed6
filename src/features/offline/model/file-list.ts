/** In each language's folder, the list of what a whole copy in that language holds. */
export const FILE_LIST = 'offline-files.json';

export interface ListedFile {
  /** From the top of the site. */
  readonly path: string;
  /** Gzipped, as it travels. */
  readonly bytes: number;
  /** The first eight hexadecimal digits of its SHA-256. */
  readonly revision: string;
  /** A mark in this version of a page. A host that minifies it changes its revision, but not this. */
  readonly stamp?: string;
}

export const isPdf = ({ path }: Pick<ListedFile, 'path'>): boolean => path.endsWith('.pdf');

/** A size as a data plan counts it, rounded up. It stays on one line with its unit. */
export function sizeInWords(bytes: number, language: string): string {
  const [unit, size] =
    bytes > 999_000
      ? ['megabyte', Math.ceil(bytes / 100_000) / 10]
      : ['kilobyte', Math.ceil(bytes / 1000)];
  return new Intl.NumberFormat(language, { style: 'unit', unit })
    .format(size)
    .replace(' ', '\u00a0');
}
