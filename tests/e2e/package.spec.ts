// Installs the package as a school would, away from the checkout, and runs it with the Node that
// the tests were started from, which may be older than the one that builds the site.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

const node = process.env.OWARE_USERS_NODE ?? process.execPath;
const env = {
  ...process.env,
  PATH: [dirname(node), process.env.PATH].join(delimiter),
  // npm builds twice for each install from git, and the whole site is built for the other tests.
  ONLY: 'fr/offline.html,fr/play.html',
};

const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env });

const npm = (cwd: string, ...args: string[]) =>
  process.env.npm_execpath
    ? run(cwd, node, process.env.npm_execpath, ...args)
    : run(cwd, 'npm', ...args);

const GIT_ADDRESS = `git+${pathToFileURL(resolve('.')).href}`;

const USE_OF_RULES = `
import { formatPosition, legalMoves, play, startGame, type Game } from 'oware-lessons/rules';
const game: Game = startGame();
const played = play(game, legalMoves(game)[0]!);
console.log(played.ok && formatPosition(played.value.game.position));
// Without real types this would be any, which is not refused.
export const typed: 0 extends 1 & Game ? never : true = true;
`;

let school: string;

test.beforeEach(() => {
  school = mkdtempSync(join(tmpdir(), 'oware-school-'));
  writeFileSync(join(school, 'package.json'), '{ "type": "module" }');
});
test.afterEach(() => rmSync(school, { recursive: true }));

async function expectRulesWithTypes(): Promise<void> {
  writeFileSync(join(school, 'use.ts'), USE_OF_RULES);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  await run(school, node, tsc, '--strict', '--module', 'nodenext', 'use.ts');
  expect((await run(school, node, 'use.js')).stdout).toMatch(/^0\D5\D5\D5\D5\D4\D/);
}

async function expectCommandToServe(command: string): Promise<void> {
  expect((await run(school, command, '--help')).stdout).toContain('--host');

  const server = spawn(node, [command, '--port', '0'], { cwd: school });
  try {
    const [address = '', port = ''] =
      /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data'))) ?? [];
    const page = await fetch(`${address}fr/offline.html`);
    expect(page.headers.get('Content-Encoding')).toMatch(/gzip|br/);
    expect(await page.text()).toContain('<html lang="fr">');
    expect((await fetch(`${address}oware-lessons.zip`, { method: 'HEAD' })).status).toBe(200);
    const backwards = { headers: { Range: 'bytes=5-1' } };
    expect((await fetch(`${address}oware-lessons.zip`, backwards)).status).toBe(416);
    expect((await fetch(`${address}package.json`)).status).toBe(404);
    await expect(run(school, node, command, '--port', port)).rejects.toThrow(
      `Port ${port} is busy`,
    );
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

const install = (...args: string[]) =>
  npm(school, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

async function expectToInstallAndRun(...args: string[]): Promise<void> {
  await install(...args);
  const installed = readdirSync(join(school, 'node_modules'));
  expect(installed.filter((name) => ['astro', 'vite', 'typescript'].includes(name))).toEqual([]);
  await expectRulesWithTypes();
  await expectCommandToServe(join(school, 'node_modules/.bin/oware-lessons'));
}

test('the package installs from npm pack, with no connection', async () => {
  // The site is built already, and other tests are reading it.
  const packed = await npm('.', 'pack', '--ignore-scripts', '--pack-destination', school);
  const file = join(school, packed.stdout.trim().split('\n').at(-1) ?? '');
  await expectToInstallAndRun('--offline', '--cache', join(school, 'empty-cache'), file);
});

test('the package installs from a git address, building itself', async () => {
  test.setTimeout(600_000);
  await expectToInstallAndRun(GIT_ADDRESS);
});

test('the command installs globally from a git address', async () => {
  test.setTimeout(600_000);
  await install('--global', '--prefix', school, GIT_ADDRESS);
  await expectCommandToServe(join(school, 'bin/oware-lessons'));
});
