import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { EVERY_ADDRESS, type Options } from './options.ts';

type Network = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>;

const urlOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;

const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';

/** The blocks are the code's light squares, so they are made white on black in any terminal. */
const qrCode = (url: string): string =>
  renderUnicodeCompact(url, { border: 2 }).replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m');

function invitations(addresses: readonly string[], port: number): string[] {
  if (addresses.length === 0) {
    return ['This computer is on no network. Join the Wi-Fi or hotspot, then start again.'];
  }
  return addresses
    .map((address) => urlOf(address, port))
    .map((url) => `On phones on the same network, open ${url} or scan:\n${qrCode(url)}`);
}

/** What to tell the teacher once the server is listening. */
export function announcement(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  networks: readonly Network[],
): string {
  const everywhere = address === EVERY_ADDRESS || address === '::';
  const outward = networks.filter(({ family, internal }) => family === 'IPv4' && !internal);
  const forPhones = everywhere ? outward.map((network) => network.address) : [address];
  return [
    `Oware Lessons is at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`,
    ...(isLoopback(address)
      ? ["Only this computer can open it. Add --host to let pupils' phones in."]
      : invitations(forPhones, port)),
    'Press Ctrl+C to stop.',
  ].join('\n\n');
}

/** Why the server could not start, and what to do about it. */
export function explain(error: NodeJS.ErrnoException, { host, port }: Options): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is busy. Oware Lessons may be running already in another window.
Close the program that uses it, or choose another with --port. Work saved under one port is not seen under another.`;
    case 'EACCES':
      return `This account may not use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Give --host alone to use all of them.`;
    default:
      return error.message;
  }
}
