import { FILE_LIST, type ListedFile } from '../model/file-list.ts';
import { assetsIn, isAsset, isOurs, isPage } from '../model/own-files.ts';
import { Store } from './store.ts';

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
  files.every(({ path, standing }) => standing !== 'missing' || isAsset(path));

/** One language's offline copy. Nothing is remembered about it: the cache itself is examined. */
export class SavedCopy {
  readonly #store: Store;
  readonly #list: string;

  constructor(top: string, language: string) {
    this.#store = new Store(top);
    this.#list = `${language}/${FILE_LIST}`;
  }

  /** Rejects unless the host can be reached and sends our files. It stores nothing. */
  async tryHost(): Promise<void> {
    await this.#store.fetch(this.#list);
  }

  /** Asks the host what a whole copy holds now, and surveys that. */
  async surveyAnew(): Promise<SurveyedFile[]> {
    await this.#store.keep(this.#list);
    return this.survey();
  }

  /** What the host last listed against what is stored. Empty if it has listed nothing. */
  async survey(): Promise<SurveyedFile[]> {
    const stored = new Set(await this.#store.paths());
    const standingOf = async (file: ListedFile): Promise<Standing> => {
      const response = await this.#store.get(file.path);
      if (!response) return 'missing';
      if (isAsset(file.path)) return 'current';
      const assets = isPage(file.path) ? assetsIn(await response.clone().text()) : [];
      if (!assets.every((asset) => stored.has(asset))) return 'missing';
      return (await isCurrent(response, file)) ? 'current' : 'old';
    };
    // The first release may have stored a stranger's page as the list.
    const list = (await (await this.#store.get(this.#list))?.text()) ?? '';
    const files = isOurs(this.#list, list) ? (JSON.parse(list) as ListedFile[]) : [];
    return Promise.all(files.map(async (file) => ({ ...file, standing: await standingOf(file) })));
  }

  /** Stops at the first failure and rejects with it. What was stored until then stays. */
  async save(files: readonly ListedFile[], onSaved: (file: ListedFile) => void): Promise<void> {
    const queue = [...files];
    const failures: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let file = queue.shift(); file && failures.length === 0; file = queue.shift()) {
        await this.#store.keep(file.path);
        onSaved(file);
      }
    };
    const workers = Array.from({ length: DOWNLOADS_AT_ONCE }, work);
    await Promise.all(workers.map((worker) => worker.catch((error) => failures.push(error))));
    if (failures.length > 0) throw failures[0];
  }

  /** Removes the pages of every language. Pupils' work and class records are kept elsewhere. */
  async remove(): Promise<void> {
    const stored = await this.#store.paths();
    await this.#store.drop(stored.filter((path) => path !== this.#list));
  }
}
