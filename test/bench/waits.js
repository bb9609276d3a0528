// Times each thing that a user waits for, from a cold start, and compares it with an earlier build.
// `npm run bench:waits` runs it. The rows are in waits-rows.js, and docs/internals/speed.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { sortBy } from 'es-toolkit';
import { built } from './built.js';
import { CAP_SECONDS } from './waits-timers.js';
import { ROWS } from './waits-rows.js';

const { values } = parseArgs({
  options: {
    against: { type: 'string' },
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '1' },
  },
});
const rounds = Number(values.rounds);
const rows = Object.entries(ROWS).filter(([name]) => new RegExp(values.only, 'i').test(name));
if (!Number.isInteger(rounds) || rounds < 1) fail('--rounds takes a whole number, from 1.');
if (rows.length === 0) fail(`--only matches no row. They are:\n${Object.keys(ROWS).join('\n')}`);

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** A build, with a folder for the inputs that it makes for itself. */
function buildAt(root) {
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return { root, folder };
}

const today = buildAt(resolve('.'));
const builds = values.against === undefined ? [today] : [buildAt(built(values.against)), today];

function described({ seconds, isCapped, turns, megabytes }) {
  const time = isCapped ? `over ${CAP_SECONDS} s` : `${seconds.toFixed(2)} s`;
  const rate = turns && `${Math.round(turns / seconds).toLocaleString('en')} turns a second`;
  return [time, rate, megabytes && `${Math.round(megabytes)} MB`].filter(Boolean).join(', ');
}

/** Batches are compared by their turns a second, since two builds' battles differ in length. */
function compared(was, now) {
  if (was.isCapped && now.isCapped) return '';
  if (was.turns && now.turns)
    return `${(now.turns / now.seconds / (was.turns / was.seconds)).toFixed(2)} times the turns`;
  const bound = was.isCapped ? 'under ' : now.isCapped ? 'over ' : '';
  return `${bound}${(now.seconds / was.seconds).toFixed(2)} of the time`;
}

function middleOf(timings) {
  return sortBy(timings, ['seconds'])[timings.length >> 1];
}

const heads = builds.length > 1 ? [`At ${values.against}`, 'Today', 'Ratio'] : ['Today'];
console.log(`| Wait | ${heads.join(' | ')} |\n| --- |${' --: |'.repeat(heads.length)}`);
for (const [name, time] of rows) {
  const timings = builds.map(() => []);
  // The builds take turns, so that a busy moment falls on both alike.
  for (let round = 0; round < rounds; round++)
    for (const [index, build] of builds.entries())
      if (!timings[index].some(({ isCapped }) => isCapped)) timings[index].push(await time(build));
  const middles = timings.map(middleOf);
  const ratio = builds.length > 1 ? [compared(...middles)] : [];
  console.log(`| ${[name, ...middles.map(described), ...ratio].join(' | ')} |`);
}
