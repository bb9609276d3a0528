import { createInterface } from 'node:readline';
import { byId } from '../../engine/battle/state.ts';
import { describeProblem, InputError } from '../../engine/errors.ts';
import { capital } from '../../engine/narration/words.ts';
import { print, printable, printError } from '../output.ts';
import { Narrator } from './narrator.ts';
import type { Table } from './table.ts';
import { obey, VERBS } from './verbs.ts';

const LONGEST_LINE = 10_000;

interface Manner {
  readonly explain: boolean;
  /** Nothing is printed but errors. */
  readonly quiet: boolean;
  /** Several people share the keyboard, and must not see each other's news. */
  readonly shared: boolean;
}

/** Takes commands from standard input until it ends or says to stop. Gives how many were refused. */
export async function converse(table: Table, { explain, quiet, shared }: Manner): Promise<number> {
  const typing = process.stdin.isTTY && !quiet;
  const input = createInterface({
    input: process.stdin,
    ...(typing && { output: process.stdout, completer }),
    crlfDelay: Infinity,
  });
  input.on('SIGINT', () => {
    table.interrupt();
    if (table.isClosed) input.close();
  });
  let isOpen = true;
  input.on('close', () => (isOpen = false));
  const lines = input[Symbol.asyncIterator]();
  let number = 0;
  const ask = async (prompt: string): Promise<string | undefined> => {
    input.setPrompt(printable(prompt));
    if (typing && isOpen) input.prompt();
    const next = await lines.next();
    number += 1;
    // A pipe's commands are shown after their prompts, so that the output reads as if they were typed.
    if (!next.done && !typing) say([prompt + next.value.slice(0, LONGEST_LINE).trim()]);
    return next.done ? undefined : next.value;
  };
  const say = (text: readonly string[]): void => {
    if (!quiet) print(text);
  };

  const narrator = new Narrator(table, explain);
  let [refused, moves, viewpoint] = [0, -1, shared ? null : table.viewpoint];
  try {
    for (;;) {
      await table.catchUp();
      if (table.isClosed) break;
      if (typing && viewpoint !== table.viewpoint && table.viewpoint !== null) {
        console.clear();
        const { name } = byId(table.game.state.sides, (viewpoint = table.viewpoint));
        if ((await ask(`Pass the keyboard to ${name}, who then presses Enter. `)) === undefined)
          break;
      }
      if (moves !== table.moves)
        say([
          ...narrator.news(),
          ...(moves < 0 ? ['Enter goes on, and "help" lists the commands.'] : []),
        ]);
      moves = table.moves;
      const line = await ask(narrator.prompt);
      if (line === undefined) break;
      try {
        if (line.length > LONGEST_LINE)
          throw new InputError(`this line is past the limit of ${LONGEST_LINE} characters`);
        say(obey(table, line));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { message } = error;
        if (!process.stdin.isTTY) refused += 1;
        printError(
          typing ? capital(message) : describeProblem({ file: 'input', line: number, message }),
        );
      }
    }
  } finally {
    input.close();
  }
  return refused;
}

function completer(line: string): [string[], string] {
  return [VERBS.map(({ name }) => `${name} `).filter((name) => name.startsWith(line)), line];
}
