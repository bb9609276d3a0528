// `vectorlock serve` hosts battles for players to join, prints their links, and runs until it is
// stopped. The server itself is in `cli/server`.

import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '#engine/base';
import { startsAsRecording } from '#engine/files';
import { Room } from '#engine/play';
import { plural } from '#engine/narration';
import { readBuiltInBots } from '../bots/spec.ts';
import { openCampaign } from '../files/campaign-file.ts';
import { findScenario, refuseSettings, type SettingOptions } from '../files/find.ts';
import { isPath, readSource, readWhole } from '../files/read.ts';
import {
  afterOption,
  campaignOption,
  botOption,
  houseRulesOption,
  systemOption,
  text,
  whole,
  type JsonOption,
} from '../options.ts';
import { columns, commandLine, print, printJson, warn } from '../output.ts';
import { newSeed } from '../seed.ts';
import { refereesToken } from '../server/links.ts';
import { listen, type Listening, type Server } from '../server/listen.ts';
import type { ServedCampaign } from '../server/served-campaign.ts';
import { takeIn, takeInScene, type Named, type TakenIn } from '../server/take-in.ts';

interface Options extends JsonOption, SettingOptions, Listening {
  readonly seed?: string;
  readonly bot?: readonly string[];
  readonly new: boolean;
  readonly force: boolean;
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
    .option('--new', 'start another battle, even if the same command left one unfinished', false)
    .addOption(botOption())
    .option('--force', 'let --bot take a side from the people who are playing it', false)
    .addOption(systemOption())
    .addOption(houseRulesOption())
    .addOption(afterOption())
    .addOption(
      campaignOption('host this campaign, with the battle as its next scene if one is named'),
    )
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
  // A file that is no campaign is refused before anything listens.
  if (options.campaign !== undefined && !named) openCampaign(options.campaign);
  // Left to itself, V8 collects a quiet heap each time that it grows by a tenth, and on one core every battle waits for that.
  setFlagsFromString('--heap-growing-percent=150');
  const server = await listen(options);
  const stopping = new AbortController();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => once(process, name, stopping));
  const stopped = Promise.any(signals).catch(() => undefined);
  try {
    const campaign =
      options.campaign === undefined ? undefined : server.registry.campaigns.take(options.campaign);
    const taken =
      named &&
      (campaign ? takeInScene(server, campaign, named, options) : takeIn(server, named, options));
    announce(server, taken, campaign ?? (named ? undefined : newestCampaign(server)), options);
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
  return { room, bots: readBuiltInBots(bot, room.scenario.sides), seed, given, resumes };
}

/** The campaign that a folder was last used for, unless a battle that is no part of it has been opened since. */
function newestCampaign({ registry }: Server): ServedCampaign | undefined {
  const [newest] = registry.cards().map(([stem]) => stem);
  return registry.campaigns.all.find(
    ({ card }) => newest === undefined || card.scenes.includes(newest),
  );
}

/** What somebody must do before phones can reach the server, if anything. */
function describeReach(port: number, { lan, publicUrl }: Options): string[] {
  if (publicUrl !== undefined) return [`Your proxy should lead to port ${port}.`];
  return lan ? [] : ['Only this machine can connect. Add --lan to let phones in.'];
}

/** Prints the links of a campaign, which last from battle to battle. */
function announceCampaign(
  { url, port, registry, folder }: Server,
  { card, state }: ServedCampaign,
  options: Options,
): void {
  print([
    `Serving the campaign ${state.name}, on day ${state.day}.`,
    '',
    ...columns([
      ['  Referee', `${url}#${card.referee}`],
      ['  Players', `${url}#${card.party}`],
      ['  All battles', `${url}#${registry.hostToken}`],
    ]),
    '',
    'Keep the referee’s link to yourself. Its page starts each scene, and has the players’ link as a QR code.',
    'A player joins once. Their own link then takes them into every battle.',
    '“All battles” opens everything in the folder. Give it to nobody.',
    ...describeReach(port, options),
    `The links and the battles are kept in ${folder.path}. Ctrl-C stops the server; to go on later, run the same command.`,
  ]);
}

/** Prints the links of the battle that was named, or else of the newest. */
function announce(
  server: Server,
  named: TakenIn | undefined,
  campaign: ServedCampaign | undefined,
  options: Options,
): void {
  const { url, port, registry, folder } = server;
  const cards = registry.cards();
  const wanted = named?.stem ?? (campaign && (campaign.sceneStem ?? ''));
  const [stem, card] = cards.find(([each]) => each === (wanted ?? each)) ?? [];
  const host = `${url}#${registry.hostToken}`;
  const campaignLinks = campaign && {
    referee: `${url}#${campaign.card.referee}`,
    party: `${url}#${campaign.card.party}`,
  };
  const referee = card ? `${url}#${refereesToken(card.links)}` : (campaignLinks?.referee ?? host);
  const sides = (card?.links ?? []).flatMap(({ role, token }) =>
    role.is === 'side' ? [[role.side, `${url}#${token}`] as const] : [],
  );
  const resumed = named?.isResumed ?? false;
  if (options.json) {
    printJson({
      url: url.slice(0, -1),
      port,
      host,
      referee,
      sides: Object.fromEntries(sides),
      resumed,
      campaign: campaignLinks,
    });
    return;
  }
  if (campaign) {
    announceCampaign(server, campaign, options);
    return;
  }
  const others = cards.filter(([each]) => each !== stem);
  const twin = others.find(([, { name, isOver }]) => name === card?.name && !isOver);
  const rows = [
    ...(card ? [['Referee', referee] as const] : []),
    ...sides,
    ['All battles', host] as const,
  ];
  print([
    card ? `Serving ${card.name}.` : 'Serving. Open your link to set up a battle.',
    ...(resumed && card
      ? [
          `This is the battle that the same command started before (${card.progress}). Add --new to start another.`,
        ]
      : []),
    ...(twin && named
      ? [
          `Another ${twin[1].name} is unfinished. For its links: ${commandLine(['serve', folder.recordingOf(twin[0]), '--dir', folder.path])}`,
        ]
      : []),
    '',
    ...columns(rows.map(([name, link]) => [`  ${name}`, link])),
    '',
    ...(card ? ['Keep the referee’s link to yourself. Its page has a QR code for each side.'] : []),
    '“All battles” opens every battle in the folder, and starts more. Give it to nobody.',
    ...describeReach(port, options),
    ...(others.length > 0
      ? [`${plural(others.length, 'other battle')} can be played too, by the same links as before.`]
      : []),
    `All is kept in ${folder.path}. Ctrl-C stops the server; to go on later, run the same command${options.new ? ' without --new' : ''}.`,
  ]);
}
