import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv from 'sirv';

const FOR_EVER = 'public, max-age=31536000, immutable';

/** At its default quality Brotli does no better than gzip. */
const SMALLER_THAN_GZIP = { brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } } };

/** Answers for the files that are in the folder now, compressed, and for nothing else. */
export function siteHandler(folder: string): RequestListener {
  // The middleware uses nothing of Express, although its types say so.
  const compress = compression(SMALLER_THAN_GZIP) as unknown as (
    ...args: [...Parameters<RequestListener>, next: () => void]
  ) => void;
  const notFound = readFileSync(join(folder, '404.html'));
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const serve = sirv(folder, {
    etag: true,
    setHeaders(response, pathname) {
      response.setHeader('Cache-Control', pathname.startsWith('/assets/') ? FOR_EVER : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
    onNoMatch(_, response) {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(notFound);
    },
  });
  return (request, response) => {
    const [path, query] = (request.url ?? '').split('?');
    const bare = folders.find(({ name }) => path === `/${name}`);
    // Shown at /en and not /en/, the home page would have all its relative links wrong.
    if (bare)
      response.writeHead(302, { Location: `./${bare.name}/${query ? `?${query}` : ''}` }).end();
    else compress(request, response, () => serve(request, response));
  };
}

export const listen = (handler: RequestListener, port: number, host: string): Promise<Server> =>
  new Promise((resolve, reject) => {
    const server = createServer(handler).once('error', reject);
    server.listen(port, host, () => resolve(server));
  });
