import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BuiltSite, type FileContents } from '../../src/build/built-site.ts';

/** A folder holding these files, which is removed when the test ends. */
export function temporaryFolder(files: Record<string, FileContents>): BuiltSite {
  const site = new BuiltSite(mkdtempSync(join(tmpdir(), 'oware-')));
  onTestFinished(() => rmSync(site.folder, { recursive: true }));
  for (const [file, contents] of Object.entries(files)) site.write(file, contents);
  return site;
}
