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
const env = { ...process.env, PATH: [dirname(node), process.env.PATH].join(delimiter) };

const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env });

const npm = (cwd: string, ...args: string[]) =>
  process.env.npm_execpath
    ? run(cwd, node, process.env.npm_execpath, ...args)
    : run(cwd, 'npm', ...args);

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

async function expectCommandToServe(): Promise<void> {
  const help = await npm(school, 'exec', '--no', '--', 'oware-lessons', '--help');
  expect(help.stdout).toContain('--host');

  const command = join(school, 'node_modules/oware-lessons/lib/cli/main.js');
  const server = spawn(node, [command, '--port', '0'], { cwd: school });
  try {
    const [address = '', port = ''] =
      /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data'))) ?? [];
    const page = await fetch(`${address}fr/offline.html`);
    expect(page.headers.get('Content-Encoding')).toMatch(/gzip|br/);
    expect(await page.text()).toContain('<html lang="fr">');
    expect((await fetch(`${address}oware-lessons.zip`, { method: 'HEAD' })).status).toBe(200);
    expect((await fetch(`${address}package.json`)).status).toBe(404);
    await expect(run(school, node, command, '--port', port)).rejects.toThrow(
      `Port ${port} is busy`,
    );
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

async function expectToInstallAndRun(source: string): Promise<void> {
  await npm(school, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const installed = readdirSync(join(school, 'node_modules'));
  expect(installed.filter((name) => ['astro', 'vite', 'typescript'].includes(name))).toEqual([]);
  await expectRulesWithTypes();
  await expectCommandToServe();
}

test('the package installs from npm pack', async () => {
  // The site is built already, and other tests are reading it.
  const packed = await npm('.', 'pack', '--ignore-scripts', '--pack-destination', school);
  await expectToInstallAndRun(join(school, packed.stdout.trim().split('\n').at(-1) ?? ''));
});

test('the package installs from a git address, building itself', async () => {
  test.setTimeout(600_000);
  await expectToInstallAndRun(`git+${pathToFileURL(resolve('.')).href}`);
});
