// `vectorlock join` connects to a battle that `serve` is hosting, by its link. A person then plays
// in the terminal, or with `--bot` a bot plays the seat.

import type { Command } from 'commander';
import { uniq } from 'es-toolkit';
import { choose, InputError, LIMITS, must, nameSchema } from '#engine/base';
import { stationSchema } from '#engine/rules';
import { Forfeit, holdable, HotSeat, type Claim, type Line } from '#engine/play';
import {
  describeJob,
  describeShare,
  epilogue,
  mustSayReady,
  nameOfSeat,
  transcribe,
} from '#engine/narration';
import { playSeat } from '../bots/seated.ts';
import { readBot } from '../bots/spec.ts';
import {
  botTimeoutOption,
  each,
  explainOption,
  jsonOption,
  text,
  type JsonOption,
} from '../options.ts';
import { commandLine, EXIT, print, printJson } from '../output.ts';
import { converse } from '../terminal/converse.ts';
import { reach, until } from '../terminal/remote.ts';

interface Options extends JsonOption {
  readonly name?: string;
  readonly station?: readonly string[];
  readonly unit?: readonly string[];
  readonly ready?: boolean;
  readonly bot?: string;
  readonly botTimeout: number;
  readonly explain?: boolean;
}

export function addJoin(program: Command): void {
  program
    .command('join')
    .description('take a seat in a served battle, or put a bot in it')
    .argument('<link>', 'the link that the referee gave you')
    .option('--name <name>', 'take a seat of your own, under this name', text)
    .option('--station <station>', 'take only this station; may be repeated', each)
    .option('--unit <name>', 'take only this ship or figure; may be repeated', each)
    .option('--ready', 'tell the waiting room that you are ready')
    .option('--bot <bot>', 'have this bot play the seat to the end', text)
    .addOption(botTimeoutOption())
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(join);
}

async function join(given: string, options: Options): Promise<void> {
  const { json = false, explain = false } = options;
  const bot = options.bot === undefined ? undefined : readBot(options.bot);
  const { line, link } = await sit(given, options);
  const { client } = line;
  try {
    if (!json && link !== given)
      print([`To come back to this seat: ${commandLine(['join', link])}`]);
    if (options.ready) {
      refuseUnseated(line);
      await sayReady(line);
    }
    let refused = 0;
    if (bot !== undefined) {
      refuseUnseated(line);
      if (!json && mustSayReady(client.status))
        print([
          'The bot waits for a crewmate or the referee to start the battle. With --ready it would not.',
        ]);
      refused = await playSeat(line, bot, options.botTimeout).catch((error: unknown) => {
        if (!(error instanceof Forfeit)) throw error;
        throw new InputError(
          `This seat is waiting, as ${error.message}`,
          `To take it up again: ${commandLine(['join', link])}`,
        );
      });
      if (!json)
        print([
          ...client.frames.flatMap((frame) => transcribe(frame, { explain })),
          ...epilogue(client.snapshot),
        ]);
    } else {
      if (line.lobby?.role.is === 'side' && line.lobby.seats.length > 0) refuseUnseated(line);
      refused = await play(line, { explain, quiet: json });
      if (refused > 0) process.exitCode = EXIT.badInput;
    }
    const { turn, outcome } = client.snapshot;
    const { winner = null, reason = null, sharedWith } = outcome ?? {};
    if (json)
      printJson({
        link,
        turns: turn,
        winner,
        reason,
        sharedWith,
        finished: reason !== null,
        refused,
      });
  } finally {
    line.close();
  }
}

/**
 * Says that this seat is ready. The room refuses that only if a step is played meanwhile, and it is
 * then sent again.
 */
async function sayReady(line: Line): Promise<void> {
  const { client } = line;
  while (client.status.unready?.includes(client.status.player?.seat.id ?? '') && !client.isClosed)
    await client.send({ type: 'ready', on: true });
}

/** Connects to the seat that the options ask for or, if they ask for none, to wherever the link leads. */
async function sit(given: string, options: Options): Promise<{ line: Line; link: string }> {
  const line = await reach(given);
  if ((options.name ?? options.station ?? options.unit) === undefined) return { line, link: given };
  try {
    const { token, reason } = await line.ask({ type: 'claim', ...claimOf(line, options) });
    if (reason !== undefined)
      throw new InputError(
        `${reason} To come back to a seat, use its own link, which the referee can show you.`,
      );
    const link = given.replace(/#.*/s, `#${must(token, 'token')}`);
    return { line: await reach(link), link };
  } finally {
    line.close();
  }
}

function claimOf({ client: { snapshot, status }, lobby }: Line, options: Options): Claim {
  const own = lobby?.role.is === 'player' ? status.player?.seat : undefined;
  const all = holdable(snapshot, snapshot.side ?? '');
  const names = all.map(({ name }) => name);
  const units = options.unit?.map((typed) => choose('unit', typed, names));
  const stations = options.station?.map((typed) => choose('station', typed, stationSchema.options));
  const name =
    options.name?.trim() ?? own?.name ?? (options.bot === undefined ? undefined : 'A bot');
  if (name === undefined) throw new InputError('Say who takes this seat, with --name.');
  const refusal = nameSchema.safeParse(name).error;
  if (refusal) throw new InputError(`A name is one line of 1 to ${LIMITS.nameLength} characters.`);
  if (!units && !stations) return { name, units: own?.units, stations: own?.stations };
  return {
    name,
    stations: stations && uniq(stations),
    units: units && all.filter((unit) => units.includes(unit.name)).map(({ id }) => id),
  };
}

function describeSeats({ client: { snapshot }, lobby }: Line): string[] {
  return (lobby?.seats ?? []).map(({ seat }) => {
    const side = snapshot.side === undefined ? ` (${seat.side})` : '';
    return `${nameOfSeat(seat)} has ${describeShare(seat, snapshot)}${side}.`;
  });
}

function refuseUnseated(line: Line): void {
  const { client, lobby } = line;
  if (client.status.player) return;
  if (lobby?.role.is !== 'side') throw new InputError('This link does not seat a player.');
  if (lobby.seats.length === 0)
    throw new InputError('A bot has this side. The referee can hand it to people.');
  throw new InputError(
    `${describeSeats(line).join(' ')} Take what is left with --name and --station or --unit.`,
  );
}

/** Plays at the terminal's prompt, and returns how many commands were refused. */
async function play(line: Line, manner: { explain: boolean; quiet: boolean }): Promise<number> {
  const { client } = line;
  if (client.status.player?.seat.isBot) await client.send({ type: 'playAsBot', on: false });
  const seats = HotSeat.forOne(client);
  client.changes$.subscribe({ complete: () => seats.close() });
  const { player } = client.status;
  const seating = [
    ...describeSeats(line),
    ...(player ? [describeJob(player.seat, client.snapshot)] : []),
  ];
  // Somebody at a keyboard can type while they wait. A player's script waits until it is wanted, and a referee's until play rests.
  const isReady = (): boolean =>
    process.stdin.isTTY ||
    seats.stop !== undefined ||
    mustSayReady(client.status) ||
    Boolean(client.status.referee && client.status.unready) ||
    Boolean(client.status.referee?.awaited.length);
  const refused = await converse(seats, {
    ...manner,
    seating,
    isRemote: true,
    settle: () => until(line, isReady),
  });
  await until(line, () => true);
  return refused;
}
