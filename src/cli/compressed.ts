import { readFileSync } from 'node:fs';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** Brotli's default quality would keep the first phone waiting. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } };

const COMPRESSORS = { br: (bytes: Buffer) => brotliCompressSync(bytes, QUICK), gzip: gzipSync };

type Encoding = keyof typeof COMPRESSORS;

/** The best comes first. */
export const ENCODINGS = Object.keys(COMPRESSORS) as Encoding[];

export const isText = (file: string): boolean =>
  /\.(html|js|css|json|webmanifest|svg|txt)$/.test(file);

/** A compressor takes megabytes, so files are compressed one at a time, and once for the class. */
export class CompressedFiles {
  readonly #made = new Map<string, Buffer>();

  get(path: string, version: string, encoding: Encoding): Buffer {
    const key = `${encoding} ${version} ${path}`;
    const made = this.#made.get(key) ?? COMPRESSORS[encoding](readFileSync(path));
    this.#made.set(key, made);
    return made;
  }
}
