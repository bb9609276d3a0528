import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A file as a release stored it. None is ever changed. */
export function kept(name, format = 1) {
  const bytes = readFileSync(new URL(`../formats/${format}/${name}`, import.meta.url));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}
