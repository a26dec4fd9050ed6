import { FILE_LIST, type ListedFile } from '../model/file-list.ts';
import { assetsOf, cacheNameFor, isAsset, isPage, keep } from './store.ts';

/** An `old` file works offline, but the host has a newer one. */
type Standing = 'missing' | 'old' | 'current';

export interface SurveyedFile extends ListedFile {
  readonly standing: Standing;
}

const DOWNLOADS_AT_ONCE = 4;

async function revisionOf(response: Response): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return new DataView(hash).getUint32(0).toString(16).padStart(8, '0');
}

const isCurrent = async (stored: Response, { stamp, revision }: ListedFile): Promise<boolean> =>
  stamp ? (await stored.text()).includes(stamp) : (await revisionOf(stored)) === revision;

/** Old pages bring their own assets, so only pages and plain files can be missing from a copy. */
export const isComplete = (files: readonly SurveyedFile[]): boolean =>
  files.every(({ path, standing }) => standing !== 'missing' || isAsset(`/${path}`));

/** One language's offline copy. Nothing is remembered about it: the cache itself is examined. */
export class SavedCopy {
  readonly #top: string;
  readonly #list: string;

  constructor(top: string, language: string) {
    this.#top = top;
    this.#list = `${top}${language}/${FILE_LIST}`;
  }

  #open(): Promise<Cache> {
    return caches.open(cacheNameFor(this.#top));
  }

  /** What the host lists, or last listed if it can't be reached, against what is stored. */
  async survey(): Promise<SurveyedFile[]> {
    const cache = await this.#open();
    const failure: unknown = await keep(cache, this.#list).catch((error: unknown) => error);
    const list = await cache.match(this.#list, { ignoreVary: true });
    if (!list) throw failure;

    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const standingOf = async (file: ListedFile): Promise<Standing> => {
      const url = this.#top + file.path;
      const response = await cache.match(url, { ignoreVary: true });
      if (!response) return 'missing';
      if (isAsset(url)) return 'current';
      const assets = isPage(url) ? await assetsOf(response, url) : [];
      if (!assets.every((asset) => stored.has(asset))) return 'missing';
      return (await isCurrent(response, file)) ? 'current' : 'old';
    };
    const files = (await list.json()) as ListedFile[];
    return Promise.all(files.map(async (file) => ({ ...file, standing: await standingOf(file) })));
  }

  /** Stops at the first failure and rejects with it. What was stored until then stays. */
  async save(files: readonly ListedFile[], onSaved: (file: ListedFile) => void): Promise<void> {
    const cache = await this.#open();
    const queue = [...files];
    const failures: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file && failures.length === 0; file = queue.shift()) {
        await keep(cache, this.#top + file.path);
        onSaved(file);
      }
    };
    const workers = Array.from({ length: DOWNLOADS_AT_ONCE }, work);
    await Promise.all(workers.map((worker) => worker.catch((error) => failures.push(error))));
    if (failures.length > 0) throw failures[0];
  }

  /** Removes the pages of every language. Pupils' work and class records are kept elsewhere. */
  async remove(): Promise<void> {
    const cache = await this.#open();
    const stored = (await cache.keys()).filter(({ url }) => url !== this.#list);
    await Promise.all(stored.map((request) => cache.delete(request)));
  }
}
