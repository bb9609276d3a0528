import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { choose, quote } from '../../engine/names.ts';
import { Game, type Seats } from '../../engine/recording/game.ts';
import { letEnd, NEW_SITTING } from '../../engine/recording/sitting.ts';
import { startsAsRecording } from '../../engine/scenario/kind.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { readBuiltInBots } from '../bots/spec.ts';
import { claim, holdsAnything, isSameFile } from '../files/claims.ts';
import { findScenario, type SettingOptions } from '../files/find.ts';
import { openGame, saver, type Branch } from '../files/game.ts';
import { GrowingFile } from '../files/growing-file.ts';
import { isPath, readSource } from '../files/read.ts';
import {
  afterOption,
  botOption,
  each,
  explainOption,
  forceOption,
  jsonOption,
  systemOption,
  text,
  whole,
  type JsonOption,
} from '../options.ts';
import { commandLine, EXIT, print, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';
import { converse } from '../terminal/converse.ts';
import { Table } from '../terminal/table.ts';

interface Options extends JsonOption, SettingOptions, Branch {
  readonly side?: readonly string[];
  readonly dice?: readonly string[];
  readonly referee?: boolean;
  readonly record?: string;
  readonly bot?: readonly string[];
  readonly force: boolean;
  readonly explain?: boolean;
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('fight a battle turn by turn in the terminal, or referee one')
    .argument('<battle>', 'a scenario, or a recording to go on with')
    .option('--side <id>', 'a side for a person to command; may be repeated', each)
    .option('--referee', 'see everything, and change anything')
    .option('--dice <side>', "ask for this side's dice from the table; may be repeated", each)
    .option(
      '--record <file>',
      'where to save (default: the recording itself, or a new file here)',
      text,
    )
    .option(
      '--turn <n>',
      'branch from the end of this turn of a recording, into a new file',
      whole(0, LIMITS.turns),
    )
    .option('--seed <text>', 'the dice of a new battle, or new dice for a recording', text)
    .addOption(botOption())
    .addOption(systemOption())
    .addOption(afterOption())
    .addOption(forceOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(play);
}

async function play(given: string, options: Options): Promise<void> {
  const { json = false, explain = false, referee: refereed = false } = options;
  const resumes = isPath(given) && startsAsRecording(readSource(given));
  if (resumes && (options.system ?? options.after))
    throw new InputError({
      file: given,
      message: 'a recording has its own rules and ships, so --system and --after cannot apply',
    });
  const game = resumes
    ? openGame(given, (scenario) => seatsOf(scenario, options), options)
    : newGame(given, options);
  const people = sidesIn(options.side, game.scenario);
  const tableDice = sidesIn(options.dice, game.scenario);
  const stranger = tableDice.find((side) => !refereed && !people.includes(side));
  if (stranger !== undefined) {
    throw new InputError(`Only a referee can throw for ${quote(stranger)}, which no --side names.`);
  }

  const file =
    options.record ?? (resumes && options.turn === undefined ? given : unusedName(given));
  const inPlace = resumes && isSameFile(file, given);
  if (inPlace && options.turn !== undefined) {
    throw new InputError('--turn branches into a new file. To go on with this one, leave it out.');
  }
  if (!inPlace) claim(file);
  if (!inPlace && !options.force && holdsAnything(file)) {
    throw new InputError({
      file,
      message: 'this file is in use; play it to go on, or add --force to overwrite it',
    });
  }
  if (!refereed) letEnd(game);
  const refused = await GrowingFile.with(file, inPlace ? 'resume' : 'overwrite', (out) => {
    const save = saver(game, out);
    save();
    out.keep();
    const sitting = { ...NEW_SITTING, tableDice, refereed };
    const table = new Table(game, sitting, refereed ? null : (people[0] ?? null), save);
    return converse(table, { explain, quiet: json, shared: !refereed && people.length > 1 });
  });
  if (refused > 0) process.exitCode = EXIT.badInput;
  const { state, hash } = game;
  const { winner = null, reason = null, sharedWith } = state.outcome ?? {};
  if (json)
    printJson({
      file,
      turns: state.turn,
      winner,
      reason,
      sharedWith,
      finished: reason !== null,
      hash,
      refused,
    });
  else
    print([
      '',
      `Saved in ${file}.${state.outcome ? '' : ` To go on: ${resumption(file, options)}`}`,
    ]);
}

function resumption(file: string, { side = [], dice = [], bot = [], referee }: Options): string {
  const repeated = Object.entries({ side, dice, bot }).flatMap(([option, values]) =>
    values.flatMap((value) => [`--${option}`, value]),
  );
  return commandLine(['play', file, ...(referee ? ['--referee'] : []), ...repeated]);
}

function newGame(given: string, options: Options): Game {
  if (options.turn !== undefined) throw new InputError('--turn needs a recording to branch from.');
  const scenario = findScenario(given, options);
  return Game.start(scenario, options.seed ?? newSeed(), seatsOf(scenario, options));
}

function sidesIn(typed: readonly string[] = [], { sides }: Scenario): string[] {
  const ids = sides.map(({ id }) => id);
  return [...new Set(typed.map((side) => choose('side', side, ids)))];
}

function seatsOf(scenario: Scenario, { side, bot = [], referee }: Options): Seats {
  if (!side && !referee) {
    const ids = scenario.sides.map(({ id }) => id).join(' or ');
    throw new InputError(`Say whom you command, with --side ${ids}; or add --referee.`);
  }
  const people = sidesIn(side, scenario).map((id) => [id, 'person'] as const);
  const bots = readBuiltInBots(bot, scenario.sides);
  const [both] = people.find(([id]) => Object.hasOwn(bots, id)) ?? [];
  if (both !== undefined)
    throw new InputError(
      `${quote(both)} cannot have both a person, by --side, and a bot, by --bot.`,
    );
  return { ...bots, ...Object.fromEntries(people) };
}

/** A file in this folder, named after the battle. */
function unusedName(given: string): string {
  const stem = basename(given, extname(given));
  for (let number = 1; ; number++) {
    const file = `${stem}${number === 1 ? '' : `-${number}`}.jsonl`;
    if (!existsSync(file)) return file;
  }
}
