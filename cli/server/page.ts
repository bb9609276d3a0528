import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { once } from 'es-toolkit';
import { loadPage } from '#engine/host';
import { blankPage } from '../files/page.ts';

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  Vary: 'Accept-Encoding',
};

/** The viewer, told that it is served, and allowed to reach its own server. */
const page = once(() => {
  const text = loadPage(blankPage(), { served: true });
  const plain = Buffer.from(text.replace("default-src 'none';", "$& connect-src 'self';"));
  return { plain, zipped: gzipSync(plain) };
});

/** There is one page, and no request leads to any other file. */
export function sendPage(
  { method, url = '', headers }: IncomingMessage,
  response: ServerResponse,
): void {
  if (url.split('?')[0] !== '/') sendWords(response, 404, 'There is no such page.');
  else if (method !== 'GET' && method !== 'HEAD')
    sendWords(response, 405, 'This page can only be read.');
  else {
    const zips = /\bgzip\b/.test(String(headers['accept-encoding']));
    const type = {
      'Content-Type': 'text/html; charset=utf-8',
      ...(zips && { 'Content-Encoding': 'gzip' }),
    };
    response.writeHead(200, { ...HEADERS, ...type }).end(zips ? page().zipped : page().plain);
  }
}

export function sendWords(response: ServerResponse, status: number, words: string): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' })
    .end(`${words}\n`);
}
