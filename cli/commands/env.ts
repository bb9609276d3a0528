// `vectorlock env` lets another program drive battles. It reads a request on each line of its input,
// and writes the reply on one line of its output.

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { InputError, LIMITS } from '#engine/base';
import { Environment, type Reply } from '#engine/trials';
import { lineupOf, readBuiltInBots, type LineupOptions } from '../bots/spec.ts';
import { findScenario } from '../files/find.ts';
import { afterOption, each, houseRulesOption, systemOption } from '../options.ts';
import { asciiJson } from '../output.ts';
import { tuneCompiler } from '../trials/compiler.ts';

export function addEnv(program: Command): void {
  program
    .command('env')
    .description('let another program drive battles, by lines of JSON')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .option('--bot <side=bot>', 'have a bot play this side; may be repeated', each)
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .action(env);
}

async function env(given: string, options: LineupOptions): Promise<void> {
  const scenario = findScenario(given, options);
  const bots = readBuiltInBots(options.bot ?? [], scenario.sides);
  const driven = scenario.sides.map(({ id }) => id).filter((id) => !Object.hasOwn(bots, id));
  if (driven.length === 0) throw new InputError('Leave at least one side with no --bot, to drive.');
  tuneCompiler();
  const environment = new Environment(lineupOf(scenario, bots).scenario, driven);
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    if (!process.stdout.write(`${replyLine(environment, line)}\n`))
      await once(process.stdout, 'drain');
  }
}

/** A list of requests gets a list of replies. Each is written out at once, as the next may change its battle. */
function replyLine(environment: Environment, line: string): string {
  const refusal = (error: string): string => asciiJson({ error } satisfies Reply);
  if (line.length > LIMITS.writtenBytes) return refusal('the line is past the limit of 16 MB');
  let asked: unknown;
  try {
    asked = JSON.parse(line);
  } catch {
    return refusal('the line is not JSON');
  }
  const replyTo = (request: unknown): string => asciiJson(environment.replyTo(request));
  return Array.isArray(asked) ? `[${asked.map(replyTo).join()}]` : replyTo(asked);
}
