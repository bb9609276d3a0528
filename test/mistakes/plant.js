// Plants each mistake of mistakes.json in the rules, one at a time, and names the test that catches it.
// Give their numbers to plant only some.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const mistakes = JSON.parse(readFileSync(new URL('mistakes.json', import.meta.url), 'utf8'));
const VITEST = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--config',
  'test/mistakes/vite.config.ts',
];

/** With `only`, it runs just the test files that have one of those words in their paths. */
function firstFailure(index, ...only) {
  const options = ['--bail=1', '--reporter=json', '--passWithNoTests'];
  const { stdout } = spawnSync(process.execPath, [...VITEST, ...options, ...only], {
    env: { ...process.env, MISTAKE: index },
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const tests = JSON.parse(stdout).testResults.flatMap(({ assertionResults }) => assertionResults);
  return tests.find(({ status }) => status === 'failed')?.fullName;
}

const broken = firstFailure('none');
if (broken) throw new Error(`A test fails with no mistake planted: ${broken}`);

const wanted = process.argv.slice(2).map(Number);
for (const [index, { mistake, file, right, likelyTests }] of mistakes.entries()) {
  if (wanted.length > 0 && !wanted.includes(index + 1)) continue;
  if (readFileSync(file, 'utf8').split(right).length !== 2) {
    console.log(`${index + 1}. ${mistake}\n   STALE: ${file} no longer has, just once: ${right}`);
    process.exitCode = 1;
    continue;
  }
  // All of the rules' tests take a minute, so the few files that should catch it are tried first.
  const catcher = firstFailure(index, ...likelyTests) ?? firstFailure(index);
  console.log(`${index + 1}. ${mistake}\n   ${catcher ? `caught by: ${catcher}` : 'MISSED'}`);
  if (!catcher) process.exitCode = 1;
}
