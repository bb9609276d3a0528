import { once } from 'node:events';
import { basename, extname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';
import { Room, startsAsRecording } from '#engine/host';
import { InputError } from '#engine/model';
import type { Seating } from '#engine/play';
import { plural } from '#engine/words';
import { readBuiltInBots } from '../bots/spec.ts';
import { realPath } from '../files/claims.ts';
import { findScenario, refuseSettings, type SettingOptions } from '../files/find.ts';
import { isPath, readSource, readWhole } from '../files/read.ts';
import {
  afterOption,
  botOption,
  houseRulesOption,
  systemOption,
  text,
  whole,
  type JsonOption,
} from '../options.ts';
import { columns, print, printJson, warn } from '../output.ts';
import { newSeed } from '../seed.ts';
import type { Card } from '../server/folder.ts';
import { refereesToken } from '../server/links.ts';
import { listen, type Listening, type Server } from '../server/listen.ts';

interface Options extends JsonOption, SettingOptions, Listening {
  readonly seed?: string;
  readonly bot?: readonly string[];
}

/** A battle that has been named, read before anything listens. */
interface Named {
  readonly room: Room;
  readonly bots: Seating['bots'];
  /** What was typed for it, and whether that is its recording. */
  readonly given: string;
  readonly resumes: boolean;
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('host battles for players to join from their phones, browsers and terminals')
    .argument('[battle]', 'a scenario, or a recording to go on with (default: those in the folder)')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', whole(0, 65_535), 7105)
    .option('--dir <folder>', 'where to keep the battles', text, 'battles')
    .option('--lan', 'let other devices on this network connect', false)
    .option('--public-url <url>', 'the address that a tunnel or proxy gives this server', readUrl)
    .option('--seed <text>', 'the dice of a new battle, or new dice for a recording', text)
    .addOption(botOption())
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .option('--json', 'print the links as one line of JSON, and nothing else')
    .action(serve);
}

function readUrl(typed: string): string {
  const url = URL.parse(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    throw new InvalidArgumentError('It must be an address such as https://games.example.org.');
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

async function serve(given: string | undefined, options: Options): Promise<void> {
  const named = readBattle(given, options);
  // Left to itself, V8 collects a quiet heap each time that it grows by a tenth, and on one core every battle waits for that.
  setFlagsFromString('--heap-growing-percent=150');
  const server = await listen(options);
  const stopping = new AbortController();
  const signals = ['SIGINT', 'SIGTERM'].map((name) => once(process, name, stopping));
  const stopped = Promise.any(signals).catch(() => undefined);
  try {
    announce(server, named ? takeIn(server, named, options) : server.club.cards()[0]?.[1], options);
    await stopped;
  } finally {
    stopping.abort();
    await server.stop();
  }
}

function readBattle(given: string | undefined, options: Options): Named | undefined {
  const { seed, bot = [] } = options;
  if (given === undefined) {
    if ((options.system ?? options.houseRules ?? options.after ?? seed ?? bot[0]) !== undefined)
      throw new InputError('Name the scenario or recording that these options are for.');
    return undefined;
  }
  const resumes = isPath(given) && startsAsRecording(readSource(given));
  if (resumes) refuseSettings(given, options);
  const room = resumes
    ? new Room(readWhole(given), { file: given })
    : Room.start(findScenario(given, options), seed ?? newSeed());
  room.warnings.forEach(warn);
  if (resumes && seed !== undefined) room.act({ type: 'reseed', seed });
  return { room, bots: readBuiltInBots(bot, room.scenario.sides), given, resumes };
}

/** A recording from elsewhere is copied in. One in the folder goes on where it is, with any seats and links that it has. */
function takeIn(
  { club, folder }: Server,
  { room, bots, given, resumes }: Named,
  { seed }: Options,
): Card {
  const [path, stem] = [resumes ? realPath(given) : '', basename(given, extname(given))];
  if (path !== realPath(folder.recordingOf(stem)))
    return club.add(room, bots, folder.unusedStem(stem));
  if (!folder.hasCard(stem)) return club.add(room, bots, stem);
  const battle = club.battle(stem);
  const { seating } = battle.room;
  const players = seating.players.filter(({ side }) => !Object.hasOwn(bots, side));
  battle.room.act({ type: 'arrange', seating: { players, bots: { ...seating.bots, ...bots } } });
  if (seed !== undefined) battle.room.act({ type: 'reseed', seed });
  return battle.card;
}

function announce(
  { url, port, club, folder }: Server,
  card: Card | undefined,
  options: Options,
): void {
  const referee = `${url}#${card ? refereesToken(card.links) : club.host.token}`;
  const sides = (card?.links ?? []).flatMap(({ role, token }) =>
    role.is === 'side' ? [[role.side, `${url}#${token}`] as const] : [],
  );
  if (options.json) {
    printJson({ url: url.slice(0, -1), port, referee, sides: Object.fromEntries(sides) });
    return;
  }
  const others = folder.stems().length - 1;
  const isReached = options.lan || options.publicUrl !== undefined;
  print([
    card ? `Serving ${card.name}.` : 'Serving. Open your link to set up a battle.',
    '',
    ...columns([['  Referee', referee], ...sides.map(([side, link]) => [`  ${side}`, link])]),
    '',
    'Keep the referee’s link to yourself. Its page has a QR code for each side.',
    ...(isReached ? [] : ['Only this machine can connect. Add --lan to let phones in.']),
    ...(options.publicUrl === undefined ? [] : [`Your proxy should lead to port ${port}.`]),
    ...(others > 0
      ? [
          `${plural(others, 'earlier battle')} can be played too, and the referee’s page lists each under Battles.`,
        ]
      : []),
    `All is kept in ${folder.path}. Ctrl-C stops the server; to go on later, start it with no scenario.`,
  ]);
}
