const DEVICE = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** The private ranges, and names that only a local network resolves. */
const NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*|[^.[]+|.+\.(local|lan|internal|home\.arpa))$/;

/** From where a link can be opened. */
export function reachOf(link: string): 'device' | 'network' | 'anywhere' {
  const { protocol, hostname } = new URL(link);
  if (!protocol.startsWith('http') || DEVICE.test(hostname)) return 'device';
  return NETWORK.test(hostname) ? 'network' : 'anywhere';
}
