import { parseArgs } from 'node:util';
import { fail, type Result, succeed } from '../shared/result.ts';

/** Browsers keep saved work under the address and port, so this number must never change. */
const DEFAULT_PORT = 4848;

export const HELP = `Serves Oware Lessons from this computer. No internet connection is needed.

Usage: oware-lessons [--host [address]] [--port number]

  --host            Let phones on the same network in, and show them a QR code.
  --host <address>  The same, on only one of this computer's addresses.
  --port <number>   Listen on another port than ${DEFAULT_PORT}.
  --help            Show this text.

Browsers keep saved work under the address and the port. Use the same ones each time.`;

export interface Options {
  readonly help: boolean;
  readonly port: number;
  readonly host: string;
}

export const EVERY_ADDRESS = '0.0.0.0';

/** parseArgs has no optional values, so a bare --host is given one. */
const withHostValue = (args: readonly string[]): string[] =>
  args.map((arg, index) =>
    arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : arg,
  );

export function readOptions(args: readonly string[]): Result<Options, string> {
  try {
    const { help, host, port } = parseArgs({
      args: withHostValue(args),
      options: {
        help: { type: 'boolean', short: 'h', default: false },
        host: { type: 'string', default: '127.0.0.1' },
        port: { type: 'string', default: String(DEFAULT_PORT) },
      },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      return fail(`The port must be a whole number up to 65535, not "${port}".`);
    }
    // Node takes an empty host to mean every address.
    if (host === '') return fail('The address after --host is empty.');
    return succeed({ help, host, port: Number(port) });
  } catch (error) {
    return fail((error as Error).message);
  }
}
