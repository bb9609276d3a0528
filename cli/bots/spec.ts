// Reads the bots that options such as `--bot` name: a built-in bot, a JavaScript or TypeScript
// module, or `exec:COMMAND`. Only the command line can name code to run. No scenario file or queued
// job can.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { mapValues } from 'es-toolkit';
import { choose, InputError, quote } from '#engine/base';
import { botIdSchema, refuseRetiredBot, type BotChoice } from '#engine/bots';
import { loadPolicy, looksLikePath, type Scenario } from '#engine/files';
import { findScenario, type SettingOptions } from '../files/find.ts';
import { readSource } from '../files/read.ts';
import { ownBot, type OwnBot } from './code.ts';

/** A built-in or trained bot, or a user's own code. */
export type BotSpec = BotChoice | OwnBot;
type Sides = Scenario['sides'];

export function isCode(bot: BotSpec): bot is OwnBot {
  return typeof bot === 'object' && bot.kind !== 'policy';
}

/** Whether a path is one that is taken for a trained bot's. */
export function isPolicyPath(path: string): boolean {
  return /\.json$/i.test(path);
}

export function readBot(typed: string): BotSpec {
  const command = /^exec:(.*)/is.exec(typed)?.[1]?.trim();
  if (command === '')
    throw new InputError('exec: needs a command after it, such as "exec:python3 bot.py"');
  if (command !== undefined) return ownBot('command', command);
  refuseRetiredBot(typed);
  if (!looksLikePath(typed)) return choose('bot', typed, botIdSchema.options);
  if (isPolicyPath(typed)) return loadPolicy(readSource(typed));
  if (!/\.[cm]?[jt]s$/i.test(typed)) {
    throw new InputError(
      `${quote(typed)} is not a JavaScript module or a trained bot’s .json file; give a program as exec:COMMAND, such as "exec:python3 bot.py"`,
    );
  }
  if (!existsSync(typed)) throw new InputError({ file: typed, message: 'there is no such bot' });
  return ownBot('module', resolve(typed));
}

/** The bots that `--bot` names, under their sides' ids. */
export function readBots(assignments: readonly string[], sides: Sides): Record<string, BotSpec> {
  const ids = sides.map(({ id }) => id);
  const bots = new Map<string, BotSpec>();
  for (const assignment of assignments) {
    const [, side, bot] = /^([^=]*)=(.*)/s.exec(assignment) ?? [];
    if (side === undefined || bot === undefined)
      throw new InputError(`--bot takes SIDE=BOT, such as red=random, not ${quote(assignment)}`);
    const id = choose('side', side, ids);
    if (bots.has(id)) throw new InputError(`--bot is given twice for ${quote(id)}.`);
    bots.set(id, readBot(bot));
  }
  return Object.fromEntries(bots);
}

/** Reads `--bot SIDE=BOT` options for a command that cannot wait on another program, and so takes only built-in and trained bots. */
export function readBuiltInBots(typed: readonly string[], sides: Sides): Record<string, BotChoice> {
  return mapValues(readBots(typed, sides), (bot) => {
    if (!isCode(bot)) return bot;
    throw new InputError(
      'Your own bot can play in run, batch, test, match, tournament, sweep, train and join, but not here.',
    );
  });
}

/** A scenario with its built-in bots, and the sides that own bots command in their place. */
export interface Lineup {
  readonly scenario: Scenario;
  readonly own: Readonly<Record<string, OwnBot>>;
}

/**
 * Assigns bots to a scenario's sides. Built-in and trained bots are written into the scenario, and
 * users' code is listed beside it.
 */
export function lineupOf(scenario: Scenario, bots: Readonly<Record<string, BotSpec>>): Lineup {
  const given = new Map(Object.entries(bots));
  const sides = scenario.sides.map((side) => {
    const bot = given.get(side.id);
    return bot && !isCode(bot) ? { ...side, bot } : side;
  });
  const own = [...given].flatMap(([side, bot]) => (isCode(bot) ? [[side, bot] as const] : []));
  return { scenario: { ...scenario, sides }, own: Object.fromEntries(own) };
}

export interface LineupOptions extends SettingOptions {
  readonly bot?: readonly string[];
}

/** A scenario to be fought, with the bots that `--bot` gives it. */
export function findLineup(given: string, options: LineupOptions): Lineup {
  const scenario = findScenario(given, options);
  return lineupOf(scenario, readBots(options.bot ?? [], scenario.sides));
}
