import { sizeInWords } from '../features/offline/model/file-list.ts';
import { STICK_SIZE, STICK_ZIP } from '../features/offline/model/stick-link.ts';
import type { BuiltSite, FileContents } from './built-site.ts';
import { NOT_FOUND } from './not-found.ts';
import { zip } from './zip.ts';

/** See src/features/offline/StickDownload.astro. */
const DOWNLOAD = /<p class="stick-download">.*?<\/p>/s;

/** Zips the site for a memory stick, then writes the zip's size beside each link to it. */
export function writeStickZip(site: BuiltSite): void {
  const files = site.files().filter((file) => file !== NOT_FOUND && !file.endsWith('.webmanifest'));
  const contents = new Map<string, FileContents>(files.map((file) => [file, site.bytes(file)]));
  const offering = site.pages().filter((page) => DOWNLOAD.test(site.text(page)));
  // The zip can't hold itself, so inside it the link would be dead.
  for (const page of offering) contents.set(page, site.text(page).replace(DOWNLOAD, ''));

  const zipped = zip(contents);
  site.write(STICK_ZIP, zipped);
  for (const page of offering) {
    const [language = ''] = page.split('/');
    site.write(page, site.text(page).replace(STICK_SIZE, sizeInWords(zipped.length, language)));
  }
}
