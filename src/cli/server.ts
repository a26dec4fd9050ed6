import { readFileSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { negotiate } from '@fastify/accept-negotiator';
import send from '@fastify/send';
import { addressesIn } from './addresses.ts';
import { CompressedFiles, ENCODINGS, isText } from './compressed.ts';

const FOR_EVER = 'public, max-age=31536000, immutable';

/** Answers for the files that are in the folder now, compressed, and for nothing else. */
export function siteHandler(folder: string): RequestListener {
  const addresses = addressesIn(folder);
  const compressed = new CompressedFiles();
  const notFound = readFileSync(join(folder, '404.html'));

  async function sendFile(
    file: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const sent = await send(request, file, { root: folder, cacheControl: false });
    const { statusCode, headers, stream } = sent;
    // The library refuses a suffix that is longer than the file, which HTTP says is all of it.
    if (statusCode === 416 && /^bytes=-0*[1-9]\d*$/.test(request.headers.range ?? '')) {
      delete request.headers.range;
      return sendFile(file, request, response);
    }
    if (sent.type === 'file') {
      headers['Cache-Control'] = file.startsWith('/assets/') ? FOR_EVER : 'no-cache';
      headers['X-Content-Type-Options'] = 'nosniff';
      headers.Vary = 'Accept-Encoding';
    }
    const encoding = negotiate(request.headers['accept-encoding'] ?? '', ENCODINGS);
    // A range counts the bytes of the file as it is, so only a whole file is compressed.
    if (statusCode !== 200 || !encoding || !isText(file)) {
      return pipeline(stream, response.writeHead(statusCode, headers));
    }
    stream.on('error', () => response.destroy()).destroy();
    const body = compressed.get(join(folder, file), headers.ETag ?? '', encoding);
    response
      .writeHead(200, { ...headers, 'Content-Encoding': encoding, 'Content-Length': body.length })
      .end(body);
  }

  return (request, response) => {
    const [path = '', query = ''] = (request.url ?? '').split(/(\?.*)/);
    const found = addresses.get(path);
    if (!found) {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound);
    } else if ('link' in found) response.writeHead(302, { Location: found.link + query }).end();
    // One phone's cancelled download must not end the others' lessons.
    else sendFile(found.file, request, response).catch(() => response.destroy());
  };
}

export const listen = (handler: RequestListener, port: number, host: string): Promise<Server> =>
  new Promise((resolve, reject) => {
    const server = createServer(handler).once('error', reject);
    server.listen(port, host, () => resolve(server));
  });
