// Installs the dependencies if they are missing, so that any npm script works on a fresh clone.
import { spawnSync } from 'node:child_process';

const installed = spawnSync('npm ls --depth=0 --include=dev', { shell: true }).status === 0;
if (!installed) {
  console.error('Installing dependencies…');
  const install = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = install.status ?? 1;
}
