// The command-line options that several commands share, and the parsers for their values.

import { InvalidArgumentError, Option, type Command } from 'commander';
import { choose, InputError, LIMITS, readNumber, twoWaysRefusal } from '#engine/base';
import { portSchema, type Port, systemNameSchema } from '#engine/rules';
import type { SettingOptions } from './files/find.ts';
import { FAILURES_FOLDER } from './trials/verdicts.ts';

/** Options that every command takes. */
export interface JsonOption {
  readonly json?: boolean;
}

/** Options of a command that writes one file. */
export interface OutOptions extends JsonOption {
  readonly out?: string;
  readonly force: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

export function explainOption(): Option {
  return new Option('--explain', 'also show minor events, and the reasons behind every throw');
}

export function forceOption(): Option {
  return new Option('--force', 'overwrite a file that is already there').default(false);
}

/** Takes an option's value as it is, unless it is plainly the next option. */
export function text(value: string): string {
  if (value.startsWith('--')) throw new InvalidArgumentError('The option needs a value.');
  return value;
}

/** A number in an option's value, if it is one. */
export function readOption(typed: string): number | undefined {
  const refused = twoWaysRefusal(typed.trim());
  if (refused !== undefined) throw new InvalidArgumentError(`${refused}.`);
  return readNumber(typed.trim());
}

/** Reads an option's value as a whole number within bounds. */
export function whole(least: number, most: number): (text: string) => number {
  return (typed) => {
    const value = readOption(typed);
    if (value !== undefined && Number.isInteger(value) && value >= least && value <= most)
      return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/**
 * The items of a list in one argument. PowerShell takes `a,b` for an array, which reaches a command
 * that npm has installed as `a b`, so in a list with no comma the spaces part them.
 */
export function listIn(typed: string): string[] {
  return typed.trim().split(typed.includes(',') ? /\s*,\s*/ : /\s+/);
}

/** Gathers the values of an option that may be repeated. */
export function each(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text(value)];
}

export function botOption(): Option {
  return new Option('--bot <side=bot>', "change a side's bot; may be repeated").argParser(each);
}

/** Options of every command that runs many battles. */
export interface TrialOptions extends JsonOption, SettingOptions {
  readonly workers?: number;
  readonly botTimeout: number;
}

export function systemOption(): Option {
  return new Option(
    '--system <name>',
    `the rules system: ${systemNameSchema.options.join(' or ')}`,
  ).argParser((typed) => choose('rules system', typed, systemNameSchema.options));
}

export function houseRulesOption(): Option {
  return new Option(
    '--house-rules <name|file>',
    'apply house rules, from a stock set or a file; may be repeated',
  ).argParser(each);
}

export function afterOption(): Option {
  return new Option(
    '--after <file>',
    'take ships and people from a file that `aftermath` wrote',
  ).argParser(text);
}

export function campaignOption(
  does = 'take ships and people from this campaign, and add the battle’s result to it',
): Option {
  return new Option('--campaign <file>', does).argParser(text).conflicts('after');
}

/** The options that say where a refit is. */
export interface PortOptions {
  readonly starport?: Port;
  readonly field?: boolean;
}

export function portOptions(): Option[] {
  return [
    new Option('--starport <class>', 'repair, rearm and treat at a starport of class A to E')
      .argParser(readClass)
      .conflicts('field'),
    new Option('--field', 'refit with no starport, using only the crews'),
  ];
}

function readClass(typed: string): Port {
  const { data } = portSchema.safeParse(typed.trim().toUpperCase());
  if (!data)
    throw new InvalidArgumentError('It must be A, B, C, D or E. With no starport, use --field.');
  return data;
}

export function portOf({ starport, field }: PortOptions): Port | undefined {
  return field ? 'field' : starport;
}

/** Reads an amount of money: a number, with `Cr`, `KCr` or `MCr` before it or after it if you like. */
export function readCredits(typed: string): number {
  const [, before, figure = '', after] =
    /^\s*([km]?cr)?\.?\s*(.*?)\s*([km]?cr)?\s*$/i.exec(typed) ?? [];
  const unit = (before ?? after ?? '').toLowerCase();
  const exact = (readOption(figure) ?? NaN) * (unit === 'mcr' ? 1e6 : unit === 'kcr' ? 1e3 : 1);
  const credits = Math.round(exact);
  if (credits >= 0 && credits <= LIMITS.credits && Math.abs(exact - credits) < 1e-3) return credits;
  throw new InvalidArgumentError(
    'It must be a whole number of credits, such as 2500, Cr2500 or MCr1.5.',
  );
}

export function workersOption(): Option {
  return new Option('--workers <n>', 'threads to use (default: one for each core)').argParser(
    whole(1, 256),
  );
}

export function battlesOption(description: string): Option {
  return new Option('--battles <n>', description).argParser(whole(1, LIMITS.battles));
}

export type Shard = readonly [which: number, of: number];

export function shardOption(): Option {
  return new Option('--shard <i/n>', 'fight only the i-th of n parts, for merge to join').argParser(
    (typed): Shard => {
      const [which = 0, of = 0] =
        /^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(typed)?.slice(1).map(Number) ?? [];
      if (which >= 1 && which <= of) return [which, of];
      throw new InvalidArgumentError(
        'It must be like 2/4, with the first number from 1 to the second.',
      );
    },
  );
}

export function queueOption(): Option {
  return new Option('--queue <url>', 'have the workers of a Redis queue fight them')
    .argParser(text)
    .conflicts('workers');
}

export function botTimeoutOption(): Option {
  return new Option('--bot-timeout <seconds>', 'how long your own bot may think')
    .default(5)
    .argParser((typed) => {
      const seconds = readNumber(typed.trim()) ?? 0;
      if (seconds > 0 && seconds <= 3600) return seconds;
      throw new InvalidArgumentError('It must be a number of seconds, up to 3600.');
    });
}

/** Adds the options that the commands which run many battles share. */
export function withTrialOptions(command: Command): Command {
  return command
    .addOption(workersOption())
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(botTimeoutOption())
    .addOption(jsonOption());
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

export function failuresOption(): Option {
  return new Option('--out <folder>', 'where to save a recording that shows each failure')
    .argParser(text)
    .default(FAILURES_FOLDER);
}
