import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Scenario } from '#engine/host';
import { InputError } from '#engine/model';
import { botIdSchema, type BotId } from '#engine/play';
import { choose, quote } from '#engine/words';
import { ownBot, type OwnBot } from './code.ts';

// Code to run is named here, from the command line, and nowhere else: no file or job has a place for it.

type BotSpec = BotId | OwnBot;

export function readBot(typed: string): BotSpec {
  const command = /^exec:(.*)/is.exec(typed)?.[1]?.trim();
  if (command === '')
    throw new InputError('exec: needs a command after it, such as "exec:python3 bot.py"');
  if (command !== undefined) return ownBot('command', command);
  if (!/[./\\]/.test(typed)) return choose('bot', typed, botIdSchema.options);
  if (!/\.[cm]?js$/i.test(typed)) {
    throw new InputError(
      `${quote(typed)} is not a JavaScript module; give a program as exec:COMMAND, such as "exec:python3 bot.py"`,
    );
  }
  if (!existsSync(typed)) throw new InputError({ file: typed, message: 'there is no such bot' });
  return ownBot('module', resolve(typed));
}

/** The bots that `--bot` names, under their sides' ids. */
export function readBots(
  assignments: readonly string[],
  sides: Scenario['sides'],
): Record<string, BotSpec> {
  const ids = sides.map(({ id }) => id);
  const given = new Set<string>();
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [, side, bot] = /^([^=]*)=(.*)/s.exec(assignment) ?? [];
      if (side === undefined || bot === undefined) {
        throw new InputError(`--bot takes SIDE=BOT, such as red=random, not ${quote(assignment)}`);
      }
      const id = choose('side', side, ids);
      if (given.has(id)) throw new InputError(`--bot is given twice for ${quote(id)}.`);
      given.add(id);
      return [id, readBot(bot)];
    }),
  );
}

/** The same, for a command that cannot wait on another program. */
export function readBuiltInBots(
  assignments: readonly string[],
  sides: Scenario['sides'],
): Record<string, BotId> {
  return Object.fromEntries(
    Object.entries(readBots(assignments, sides)).map(([side, bot]) => {
      if (typeof bot === 'string') return [side, bot];
      throw new InputError(
        'Your own bot can play in run, batch, test, match and sweep, but not here.',
      );
    }),
  );
}

/** A scenario with its built-in bots, and the sides that own bots command in their place. */
export interface Lineup {
  readonly scenario: Scenario;
  readonly own: Readonly<Record<string, OwnBot>>;
}

export function lineupOf(scenario: Scenario, bots: Readonly<Record<string, BotSpec>>): Lineup {
  const given = new Map(Object.entries(bots));
  const sides = scenario.sides.map((side) => {
    const bot = given.get(side.id);
    return typeof bot === 'string' ? { ...side, bot } : side;
  });
  const own = [...given].flatMap(([side, bot]) =>
    typeof bot === 'string' ? [] : [[side, bot] as const],
  );
  return { scenario: { ...scenario, sides }, own: Object.fromEntries(own) };
}
