import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { BuiltSite } from '../../src/build/built-site.ts';

export function unzip(file: string, folder: string): BuiltSite {
  const site = new BuiltSite(folder);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(file))))
    site.write(name, bytes);
  return site;
}
