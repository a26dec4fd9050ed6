#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announcement, explain } from './announce.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { listen, siteHandler } from './server.ts';

// Two folders up from both src/cli/ and its compiled copy, lib/cli/.
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

async function serve(options: Options): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) stop(`${SITE} holds no site. Run: npm run build`);
  const server = await listen(siteHandler(SITE), options.port, options.host).catch((error: Error) =>
    stop(explain(error, options)),
  );
  const networks = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  console.log(announcement(server.address() as AddressInfo, networks));
}

const options = readOptions(process.argv.slice(2));
if (!options.ok) stop(`${options.error}\nTo see the options, run: oware-lessons --help`);
else if (options.value.help) console.log(HELP);
else await serve(options.value);
