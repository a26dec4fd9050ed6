// npm runs this when it packs the project or installs it from git, and both need a build.
// It also runs it after a plain install in the checkout, which needs none.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join, sep } from 'node:path';

const { INIT_CWD, npm_command, npm_config_global_prefix, npm_package_name } = process.env;

const asFolder = (path = '.') => realpathSync(path) + sep;
const startedHere = asFolder(INIT_CWD).startsWith(asFolder());
const isPacking = ['pack', 'publish'].includes(npm_command ?? '');

/**
 * In a global install from git, npm turns the package's folder into a link to its temporary clone,
 * which it then deletes (https://github.com/npm/cli/issues/6984). This puts the folder back.
 * The dependencies that were in it are lost, which is why package.json bundles them.
 */
function undoLinkToClone() {
  if (!basename(process.cwd()).startsWith('git-clone')) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(npm_config_global_prefix ?? '', modules, npm_package_name ?? '');
  if (!existsSync(installed) || asFolder(installed) !== asFolder()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (isPacking || !startedHere) {
  undoLinkToClone();
  process.argv[2] = 'task:build';
  await import('./launch.mjs');
}
