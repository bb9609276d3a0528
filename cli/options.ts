import { InvalidArgumentError, Option } from 'commander';
import { botIdSchema, type BotId } from '../engine/bots/bots.ts';
import { InputError } from '../engine/errors.ts';
import { choose, quote } from '../engine/names.ts';
import { readNumber } from '../engine/scenario/document/tidy.ts';

/** Options that every command takes. */
export interface JsonOption {
  readonly json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

export function explainOption(): Option {
  return new Option('--explain', 'show routine lines, and the reasons behind every throw');
}

export function forceOption(): Option {
  return new Option('--force', 'overwrite a file that holds something else').default(false);
}

/** Takes an option's value as it is, unless it is plainly the next option. */
export function text(value: string): string {
  if (value.startsWith('--')) throw new InvalidArgumentError('The option needs a value.');
  return value;
}

/** Reads an option's value as a whole number within bounds. */
export function whole(least: number, most: number): (text: string) => number {
  return (typed) => {
    const value = readNumber(typed.trim());
    if (value !== undefined && Number.isInteger(value) && value >= least && value <= most)
      return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Gathers the values of an option that may be repeated. */
export function each(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text(value)];
}

export function botOption(): Option {
  return new Option('--bot <side=bot>', "change a side's bot; may be repeated").argParser(each);
}

/** The bots that `--bot` names, under their sides' ids. */
export function readBots(
  assignments: readonly string[],
  sides: readonly { readonly id: string }[],
): Record<string, BotId> {
  const ids = sides.map(({ id }) => id);
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [side = '', bot, extra] = assignment.split('=');
      if (bot === undefined || extra !== undefined) {
        throw new InputError(`--bot takes SIDE=BOT, such as red=random, not ${quote(assignment)}`);
      }
      return [choose('side', side, ids), choose('bot', bot, botIdSchema.options)];
    }),
  );
}

/** The turn that `--turn` names, if a recording reaches it, or else its last. */
export function readTurn(
  { file, steps }: { readonly file: string; readonly steps: readonly { readonly turn: number }[] },
  given: number | undefined,
): number {
  const last = steps.at(-1)?.turn ?? 0;
  if (given === undefined || given <= last) return given ?? last;
  throw new InputError({ file, message: `there is no turn ${given}: it ends in turn ${last}` });
}
