// Waits for a `vectorlock serve --json` process to listen. The tests, the benchmarks, the pictures
// and the package's check each start one in their own way, and then call this.
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Gives the server's links, what it has written to its errors so far, and a way to stop it that gives its exit status. */
export async function listening(server) {
  let errors = '';
  server.stderr?.on('data', (text) => (errors += text));
  const closed = once(server, 'close');
  const [first] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
  if (typeof first !== 'string') throw new Error(`serve stopped: ${errors}`);
  const links = JSON.parse(first);
  if (links.ok === false) throw new Error(`serve refused: ${first}`);
  return {
    links,
    errors: () => errors,
    async stop(signal = 'SIGTERM') {
      server.kill(signal);
      return (await closed)[0];
    },
  };
}
