// Runs an npm task on a Node that Astro accepts, with the locked packages installed.
// Plain JavaScript with no dependencies, because it runs first, and on Node 20.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = '22.23.4';
const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {string} the path of a Node that is new enough */
function findNode() {
  const current = process.versions.node;
  if (current.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0) return process.execPath;

  const prefix = join(root, '.node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;

  const advice = `Node ${current} is too old: install Node 24 from https://nodejs.org and run this again.`;
  if (spawnSync('micromamba', ['--version']).error) stop(advice);
  console.log(`Node ${current} is too old for the build. Putting Node 24 into .node/ ...`);
  const create = ['create', '-yq', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  spawnSync('micromamba', [...create, 'nodejs=24'], { stdio: 'inherit' });
  return existsSync(node) ? node : stop(advice);
}

/**
 * @param {string} node
 * @param {string[]} args
 */
function npm(node, args) {
  const cli = process.env.npm_execpath ?? stop('Run this through npm, for example: npm start');
  // Windows spells it Path, and a second spelling would be ignored.
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const env = {
    ...process.env,
    [path]: [dirname(node), process.env[path]].join(delimiter),
    // Inside `npm install --global`, the build's own packages still belong in this folder.
    npm_config_global: 'false',
    npm_config_location: 'project',
    ASTRO_TELEMETRY_DISABLED: '1',
    // The installed package is tested on the machine's own Node, however old.
    OWARE_USERS_NODE: process.execPath,
  };
  const { status } = spawnSync(node, [cli, ...args], { cwd: root, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} node */
function install(node) {
  const stamp = join(root, 'node_modules', '.installed-lockfile');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  npm(node, ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(stamp, wanted);
}

const [task = stop('Name a task, for example: task:build'), ...rest] = process.argv.slice(2);
const node = findNode();
install(node);
npm(node, ['run', '--silent', task, '--', ...rest]);
