import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ASSET_MARKS } from '../features/offline/model/own-files.ts';

export type FileContents = string | Uint8Array;

export const digest = (contents: FileContents): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 8);

/** A relative link from one file of the site to another. */
export const linkFrom = (page: string, file: string): string =>
  posix.relative(posix.dirname(page), file);

/** The folder that the build writes. Files are named as in an address: `en/lessons/board.html`. */
export class BuiltSite {
  readonly folder: string;
  /** Every page is weighed, and they mostly load the same files. */
  private readonly sizes = new Map<string, number>();

  constructor(folder: string) {
    this.folder = folder;
  }

  files(): string[] {
    return readdirSync(this.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.folder, join(entry.parentPath, entry.name)))
      .map((file) => file.replaceAll(sep, '/'))
      .sort();
  }

  pages(): string[] {
    return this.files().filter((file) => file.endsWith('.html'));
  }

  bytes(file: string): Buffer {
    return readFileSync(join(this.folder, file));
  }

  text(file: string): string {
    return this.bytes(file).toString();
  }

  gzippedSize(file: string): number {
    const size = this.sizes.get(file) ?? gzipSync(this.bytes(file)).length;
    this.sizes.set(file, size);
    return size;
  }

  write(file: string, contents: FileContents): void {
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    this.sizes.delete(file);
  }

  /** Names a file after its contents, so that it may be cached for ever. */
  writeAsset(name: string, extension: keyof typeof ASSET_MARKS, code: string): string {
    const contents = code + ASSET_MARKS[extension];
    const file = `assets/${name}.${digest(contents)}.${extension}`;
    this.write(file, contents);
    return file;
  }
}
