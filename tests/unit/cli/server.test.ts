import { once } from 'node:events';
import { readdirSync, readlinkSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CompressedFiles } from '../../../src/cli/compressed.ts';
import { listen, siteHandler } from '../../../src/cli/server.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const LESSON = '<p>Sow one seed in each house.</p>'.repeat(100);

async function serve(more = {}) {
  const site = temporaryFolder({
    'site/index.html': 'Welcome',
    'site/en/index.html': LESSON,
    'site/en/play.html': 'Play',
    'site/en/board.pdf': '0123456789',
    'site/404.html': 'Not here',
    'site/assets/page.1234.js': '',
    'site-notes.txt': 'Outside',
    ...more,
  });
  const server = await listen(siteHandler(join(site.folder, 'site')), 0, '127.0.0.1');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;

  /** Sends the path exactly as given, which fetch would tidy first. */
  async function begin(path: string, headers = {}) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
    return response as IncomingMessage;
  }
  async function ask(path: string, headers = {}) {
    const response = await begin(path, headers);
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
  }
  return { site, begin, ask };
}

const ask = async (path: string, headers = {}) => (await serve()).ask(path, headers);

describe('a text file', () => {
  it.each([
    ['gzip, deflate', 'gzip', gunzipSync],
    ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
    ['br;q=0, gzip', 'gzip', gunzipSync],
    ['identity', undefined, String],
  ])('is sent to a phone that takes %s', async (accepted, encoding, unpack) => {
    const { headers, bytes } = await ask('/en/index.html?level=2', { 'Accept-Encoding': accepted });
    expect(headers['content-encoding']).toBe(encoding);
    expect(String(unpack(bytes))).toBe(LESSON);
  });

  it('is compressed once for a whole class', () => {
    const file = join(temporaryFolder({ 'lesson.html': LESSON }).folder, 'lesson.html');
    const files = new CompressedFiles();
    const sent = Array.from({ length: 60 }, () => files.get(file, '1', 'br'));
    expect(new Set(sent).size).toBe(1);
  });

  it('is checked again at each visit, and sent again only if it has changed', async () => {
    const { ask, site } = await serve();
    const { headers } = await ask('/en/play.html', { 'Accept-Encoding': 'gzip' });
    expect(headers).toMatchObject({ 'cache-control': 'no-cache', vary: 'Accept-Encoding' });
    const again = { 'Accept-Encoding': 'gzip', 'If-None-Match': headers.etag };
    expect((await ask('/en/play.html', again)).status).toBe(304);
    site.write('site/en/play.html', 'Play again');
    expect(String(gunzipSync((await ask('/en/play.html', again)).bytes))).toBe('Play again');
  });

  it('may be cached for ever if it is named after its contents', async () => {
    expect((await ask('/assets/page.1234.js')).headers['cache-control']).toContain('immutable');
  });
});

describe('an address', () => {
  it.each([
    ['/', 'Welcome'],
    ['/en/', LESSON],
    ['/en/play', 'Play'],
  ])('shows a page at %s', async (path, text) => {
    expect(await ask(path)).toMatchObject({ status: 200, text });
  });

  it.each([
    ['/en?level=2', './en/?level=2'],
    ['/en/play/?level=2', '../play.html?level=2'],
  ])("leads from %s, where the page's links would break, to %s", async (path, location) => {
    expect(await ask(path)).toMatchObject({ status: 302, headers: { location } });
  });

  it.each([
    '/gone.html',
    '/en/play.html/',
    '/en//play.html',
    '/en%2Fplay.html',
    '/assets',
    '/../site-notes.txt',
    '/%2e%2e/site-notes.txt',
    '/..\\site-notes.txt',
    '/%',
  ])('gives the 404 page at %s', async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, text: 'Not here' });
  });

  it('is not found once its file has gone', async () => {
    const { ask, site } = await serve();
    rmSync(join(site.folder, 'site/en/board.pdf'));
    expect((await ask('/en/board.pdf')).status).toBe(404);
  });
});

describe('a range', () => {
  it.each([
    ['0-0', '0', '0-0'],
    ['2-4', '234', '2-4'],
    ['7-', '789', '7-9'],
    ['-3', '789', '7-9'],
    ['8-99', '89', '8-9'],
    ['0-1,2-3', '0123', '0-3'],
  ])('of %s is %s', async (range, text, span) => {
    expect(await ask('/en/board.pdf', { Range: `bytes=${range}` })).toMatchObject({
      status: 206,
      headers: { 'content-range': `bytes ${span}/10` },
      text,
    });
  });

  it.each(['5-1', '10-', '20-30', '-0', 'a-b'])('of %s is refused, and no more', async (range) => {
    const { ask } = await serve();
    expect(await ask('/en/board.pdf', { Range: `bytes=${range}` })).toMatchObject({
      status: 416,
      headers: { 'content-range': 'bytes */10' },
    });
    expect((await ask('/en/play.html')).text).toBe('Play');
  });

  it.each([
    ['with others', { Range: 'bytes=0-1,5-6' }],
    ['of more last bytes than there are', { Range: 'bytes=-99' }],
    ['of an older file', { Range: 'bytes=0-1', 'If-Range': '"older"' }],
  ])('%s gives the whole file', async (_, headers) => {
    expect(await ask('/en/board.pdf', headers)).toMatchObject({ status: 200, text: '0123456789' });
  });

  it('of a page is not compressed', async () => {
    const headers = { Range: 'bytes=3-2002', 'Accept-Encoding': 'br' };
    expect((await ask('/en/index.html', headers)).text).toBe(LESSON.slice(3, 2003));
  });
});

const openFiles = () =>
  readdirSync('/proc/self/fd').flatMap((file) => {
    try {
      return readlinkSync(`/proc/self/fd/${file}`);
    } catch {
      return []; // It was closed since it was listed.
    }
  });

it.runIf(process.platform === 'linux')('closes the file of a cancelled download', async () => {
  // Larger than the connection's buffers, so that the download can't finish by itself.
  const { begin } = await serve({ 'site/lessons.zip': Buffer.alloc(30_000_000) });
  const held = () => openFiles().filter((file) => file.endsWith('lessons.zip'));
  const downloads = await Promise.all([1, 2, 3].map(() => begin('/lessons.zip')));
  expect(held()).toHaveLength(3);
  for (const download of downloads) download.destroy();
  await expect.poll(held, { timeout: 20_000 }).toEqual([]);
});
