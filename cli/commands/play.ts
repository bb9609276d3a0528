// `vectorlock play` lets people fight or referee a battle in the terminal, saving it as they go.
// This file sets up the room, its seats and its recording. The prompt itself is in `cli/terminal`.

import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { Command } from 'commander';
import { uniq } from 'es-toolkit';
import { choose, InputError, LIMITS, quote } from '#engine/base';
import { byId } from '#engine/rules';
import { newRecording, startsAsRecording, type Seating } from '#engine/files';
import { nameOfBot } from '#engine/bots';
import { commanderOf, HotSeat, NOBODY_SEATED, Room } from '#engine/play';
import { readBuiltInBots } from '../bots/spec.ts';
import { refuseUnreportable, report } from '../campaign/reading.ts';
import { claim, holdsAnything, isSameFile } from '../files/claims.ts';
import { findScenario, refuseSettings, type SettingOptions } from '../files/find.ts';
import { GrowingFile } from '../files/growing-file.ts';
import { isPath, readSource } from '../files/read.ts';
import { PacedRoom, type Branch } from '../files/room.ts';
import {
  afterOption,
  campaignOption,
  botOption,
  each,
  explainOption,
  forceOption,
  houseRulesOption,
  jsonOption,
  systemOption,
  text,
  whole,
  type JsonOption,
} from '../options.ts';
import { commandLine, EXIT, print, printJson } from '../output.ts';
import { newSeed } from '../seed.ts';
import { refuseServed } from '../server/lock.ts';
import { converse } from '../terminal/converse.ts';

interface Options extends JsonOption, SettingOptions, Branch {
  readonly side?: readonly string[];
  readonly dice?: readonly string[];
  readonly allDice?: boolean;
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
    .option(
      '--dice <side>',
      'throw real dice for this side, and type them in; may be repeated',
      each,
    )
    .option('--all-dice', 'with --dice, also throw for sensors, sand and hit locations')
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
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(campaignOption())
    .addOption(forceOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(play);
}

async function play(given: string, options: Options): Promise<void> {
  const { json = false, explain = false } = options;
  const resumes = isPath(given) && startsAsRecording(readSource(given));
  if (resumes) refuseSettings(given, options);
  const paced = resumes ? PacedRoom.open(given, options) : newRoom(given, options);
  const { room } = paced;
  const { campaign } = options;
  if (campaign !== undefined && options.turn !== undefined)
    throw new InputError(
      'A branch is a what-if, and is not reported to a campaign. Leave out --turn or --campaign.',
    );
  if (campaign !== undefined && !room.state.outcome) refuseUnreportable(campaign, room.scenario);
  room.act({ type: 'arrange', seating: seatingAt(room, options) });
  // A battle that was served may not have started, but everybody at one keyboard is ready.
  if (room.hasWaitingRoom) room.act({ type: 'gather', sides: [] });
  const file =
    options.record ?? (resumes && options.turn === undefined ? given : unusedName(given));
  const inPlace = resumes && isSameFile(file, given);
  if (inPlace && options.turn !== undefined) {
    throw new InputError('--turn branches into a new file. To go on with this one, leave it out.');
  }
  refuseServed(file);
  if (!inPlace) claim(file);
  if (!inPlace && !options.force && holdsAnything(file)) {
    throw new InputError({
      file,
      message: 'this file is in use; play it to go on, or add --force to overwrite it',
    });
  }
  const holding = inPlace && !paced.isRewritten ? 'resume' : 'overwrite';
  const refused = await GrowingFile.with(file, holding, (out) => {
    const settle = paced.savingTo(out);
    out.keep();
    const seats = HotSeat.forAll((seat) => room.connect(seat), room.seating);
    return converse(seats, { explain, quiet: json, seating: describeSeating(room), settle });
  });
  if (refused > 0) process.exitCode = EXIT.badInput;
  const { state, hash } = room;
  const { winner = null, reason = null, sharedWith } = state.outcome ?? {};
  const reported =
    campaign !== undefined && state.outcome ? report(campaign, room.recording, file) : undefined;
  const goOn = ['play', file, ...(campaign === undefined ? [] : ['--campaign', campaign])];
  const isUnreported = state.outcome && room.scenario.scene?.campaign && !reported;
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
      report: reported?.is,
    });
  else
    print([
      '',
      `Saved in ${file}.${state.outcome ? '' : ` To go on: ${commandLine(goOn)}`}`,
      ...(reported?.lines ?? []),
      ...(isUnreported
        ? [
            `This battle is a campaign's. To report it: ${commandLine(['campaign', 'report', 'CAMPAIGN', file])}`,
          ]
        : []),
    ]);
}

function newRoom(given: string, options: Options): PacedRoom {
  if (options.turn !== undefined) throw new InputError('--turn needs a recording to branch from.');
  return new PacedRoom(newRecording(findScenario(given, options), options.seed ?? newSeed()));
}

/** With neither --side nor --referee, a save goes on with the seats that it has. */
function seatingAt(
  { scenario: { sides }, seating }: Room,
  { side, dice, allDice, bot = [], referee = false }: Options,
): Seating {
  const ids = sides.map(({ id }) => id);
  const sidesIn = (typed: readonly string[] = []): string[] =>
    uniq(typed.map((each) => choose('side', each, ids)));
  const seated =
    side || referee
      ? {
          ...NOBODY_SEATED,
          players: sidesIn(side).map((id) => ({ id, side: id })),
          refereed: referee,
        }
      : seating;
  const { players, refereed } = seated;
  if (players.length === 0 && !refereed)
    throw new InputError(
      `Say whom you command, with --side ${ids.join(' or ')}; or add --referee.`,
    );
  const bots = readBuiltInBots(bot, sides);
  const both = players.find((seat) => Object.hasOwn(bots, seat.side));
  if (both)
    throw new InputError(
      `${quote(both.side)} cannot have both a person, by ${side ? '--side' : 'its save'}, and a bot, by --bot.`,
    );
  const tableDice = dice ? sidesIn(dice) : seated.tableDice;
  if (allDice && tableDice.length === 0)
    throw new InputError('--all-dice needs --dice and a side.');
  return {
    ...seated,
    bots: { ...seated.bots, ...bots },
    tableDice,
    ...(allDice && { throwsEverything: true }),
    playersUndo: !refereed,
  };
}

/** Says who commands each side. With no referee, it leaves out a bot's side that any player has yet to learn of. */
function describeSeating({ state, seating }: Room): string[] {
  const players = seating.players.map(({ side }) => side);
  const isSecret = (side: string): boolean =>
    !seating.refereed &&
    !players.includes(side) &&
    players.some((player) => byId(state.sides, player).strangers.includes(side));
  return state.sides
    .filter(({ id }) => !isSecret(id))
    .map(({ id, name }) => {
      const seat = commanderOf(seating, id);
      const dice = seating.tableDice.includes(id) ? ', with dice from the table' : '';
      return `${name} is commanded by ${seat === 'person' ? 'a person' : `the ${nameOfBot(seat)} bot`}${dice}.`;
    });
}

/** A file in this folder, named after the battle. */
function unusedName(given: string): string {
  const stem = basename(given, extname(given));
  for (let number = 1; ; number++) {
    const file = `${stem}${number === 1 ? '' : `-${number}`}.jsonl`;
    if (!existsSync(file)) return file;
  }
}
