// A Vite plugin that builds the user's manual into the viewer, as the module `virtual:manual`, so that
// Help opens it with no network. Each page becomes HTML, with its pictures inside it.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Marked, type RendererObject } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { globSync } from 'tinyglobby';
import type { Plugin } from 'vite';

const MODULE = 'virtual:manual';
const DOCS = new URL('../docs/', import.meta.url);

export function manual(): Plugin {
  return {
    name: 'manual',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const paths = globSync('{guides,rules,reference}/*.md', { cwd: fileURLToPath(DOCS) }).sort();
      const pages = Object.fromEntries(paths.map((path) => [path, htmlOf(path, paths)]));
      // Every page that is saved or shared carries the manual, so it is compressed.
      return `export default '${gzipSync(JSON.stringify(pages)).toString('base64')}'`;
    },
  };
}

/** `path` and `paths` are from the docs folder. A link to any file that is not among `paths` is left as plain text. */
function htmlOf(path: string, paths: readonly string[]): string {
  const resolved = (link: string): string => posix.join(posix.dirname(path), link);
  const renderer: RendererObject = {
    link({ href, tokens }) {
      const [file = '', heading = ''] = href.split('#');
      const page = file === '' ? path : resolved(file);
      const words = this.parser.parseInline(tokens);
      return paths.includes(page)
        ? `<a href="#" data-page="${page}" data-heading="${heading}">${words}</a>`
        : words;
    },
  };
  const marked = new Marked(gfmHeadingId({ prefix: 'manual-' }), {
    renderer,
    walkTokens(token) {
      if (token.type !== 'image') return;
      const picture = readFileSync(new URL(resolved(token.href), DOCS), 'base64');
      token.href = `data:image/${posix.extname(token.href).slice(1)};base64,${picture}`;
    },
  });
  return marked.parse(readFileSync(new URL(path, DOCS), 'utf8'), { async: false });
}
