// The child process that runs a user's JavaScript or TypeScript bot. It loads the module, and
// exchanges lines of JSON with `BotProcess` over standard input and output, as a bot in any other
// language would.

import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createJiti } from 'jiti';
import { z } from 'zod';
import { seededDie } from '#engine/rules';

const questionSchema = z.object({
  view: z.looseObject({ turn: z.int(), phase: z.string(), side: z.string() }),
  seed: z.int(),
});

const answer = process.stdout.write.bind(process.stdout);
// Whatever the bot prints goes to standard error, so that it is not mistaken for its orders.
process.stdout.write = process.stderr.write.bind(process.stderr);

// Left to itself, Node would refuse TypeScript, an `export` in a project whose type is commonjs, and
// an import of this package when that was installed globally.
const loader = createJiti(import.meta.url, {
  alias: { vectorlock: fileURLToPath(new URL('index.js', import.meta.url)) },
  fsCache: false,
});

/** The file and line of the innermost call that is not in this package, which is where the bot went wrong. */
function placeInBot({ stack = '' }: Error): string | undefined {
  const own = new URL('.', import.meta.url);
  const calls = stack
    .split('\n')
    .filter((line) => !line.includes(own.href) && !line.includes(fileURLToPath(own)));
  return /[^/\\]+\.[cm]?[jt]s:\d+/.exec(calls.join('\n'))?.[0];
}

try {
  const bot = await loader.import(process.argv[2] ?? '', { default: true });
  if (typeof bot !== 'function')
    throw new Error('the module needs a function as its default export');
  let rules: unknown;
  for await (const line of createInterface({ input: process.stdin })) {
    const { view, seed } = questionSchema.parse(JSON.parse(line));
    view.rules = rules = view.rules ?? rules;
    const { turn, phase, side: actor } = view;
    const die = seededDie(String(seed), { turn, phase, actor, purpose: 'orders' });
    const orders: unknown = await Reflect.apply(bot, undefined, [view, die]);
    answer(
      `${JSON.stringify(Array.isArray(orders) ? { orders, keepsRules: true } : (orders ?? null))}\n`,
    );
  }
} catch (error) {
  // The last line is the one that a forfeit quotes.
  const place = error instanceof Error ? placeInBot(error) : undefined;
  const remark = place === undefined ? '' : ` (${place})`;
  console.error(String(error).replaceAll('\n', ' ') + remark);
  process.exit(1);
}
