// Answers the plain HTTP requests that `listen.ts` receives. It serves the viewer's page and the parts
// that the page fetches, with their headers for caching and security. It serves no other file.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { once } from 'es-toolkit';
import { loadPage } from '#engine/files';
import { blankPage } from '../files/page.ts';
import { cookieFor } from './browsers.ts';

const BUILT = new URL('served/', import.meta.url);

const HEADERS = {
  'Cache-Control': 'private, no-cache',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  Vary: 'Accept-Encoding',
};

/** A part's name has a digest of its content, so a browser need never ask for it twice. */
const KEEP_FOR_GOOD = 'private, max-age=31536000, immutable';

interface Resource {
  readonly type: string;
  readonly plain: Buffer;
  readonly zipped: Buffer;
  /** It stands for both encodings, and so is sent as a weak tag. */
  readonly etag: string;
}

/** A resource that is read and compressed when it is first asked for. */
function resource(type: string, read: () => string): () => Resource {
  return once(() => {
    const plain = Buffer.from(read());
    const etag = `"${createHash('sha256').update(plain).digest('base64url')}"`;
    return { type, plain, zipped: gzipSync(plain), etag };
  });
}

/** All that can be asked for, by its path. */
function resourcesOf(namedUrl: string | undefined): Map<string, () => Resource> {
  const read = (path: string): string => readFileSync(new URL(path, BUILT), 'utf8');
  const parts = readdirSync(new URL('assets', BUILT)).map((name) => {
    const type = name.endsWith('.css') ? 'text/css' : 'text/javascript';
    return [`/assets/${name}`, resource(type, () => read(`assets/${name}`))] as const;
  });
  return new Map([
    ['/', resource('text/html', () => loadPage(read('index.html'), { served: true, namedUrl }))],
    ['/viewer.html', resource('text/html', blankPage)],
    ...parts,
  ]);
}

/**
 * Answers requests for the page and its parts. `namedUrl` is the server's address by this machine's name,
 * which the page offers to a browser that refuses to open a socket to an IP address.
 */
export function pageSender(namedUrl: string | undefined): RequestListener {
  const resources = once(() => resourcesOf(namedUrl));
  return ({ method, url = '', headers }, response) => {
    const [path = ''] = url.split('?');
    const found = resources().get(path);
    if (!found) sendWords(response, 404, 'There is no such page.');
    else if (method !== 'GET' && method !== 'HEAD')
      sendWords(response, 405, 'This page can only be read.');
    else send(found(), headers, response);
  };
}

function send(
  { type, plain, zipped, etag }: Resource,
  asked: IncomingHttpHeaders,
  response: ServerResponse,
): void {
  const own =
    type === 'text/html' ? { 'Set-Cookie': cookieFor(asked) } : { 'Cache-Control': KEEP_FOR_GOOD };
  const headers = { ...HEADERS, ETag: `W/${etag}`, ...own };
  if (asked['if-none-match']?.includes(etag)) {
    response.writeHead(304, headers).end();
    return;
  }
  const zips = /\bgzip\b/.test(String(asked['accept-encoding']));
  const form = {
    'Content-Type': `${type}; charset=utf-8`,
    ...(zips && { 'Content-Encoding': 'gzip' }),
  };
  response.writeHead(200, { ...headers, ...form }).end(zips ? zipped : plain);
}

/** Sends a plain-text response, such as the reason for a refusal. */
export function sendWords(response: ServerResponse, status: number, words: string): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' })
    .end(`${words}\n`);
}
