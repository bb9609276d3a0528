// Times a step from its last commit until every seat has it, in a lone battle and in a hundred at once, and weighs the server.
import { fork, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { range } from 'es-toolkit';
import seedrandom from 'seedrandom';
import WebSocket from 'ws';
import { Client, Room, stockScenario } from '../../dist/index.js';
import { listening } from '../../scripts/serving.js';

const [BATTLES, STEP_MS, STEPS, AIM] = [100, 5_000, 12, 3];
const [LONE_BATTLES, LONE_STEP_MS, FINISHED_A_LOT, LINGER_MS] = [40, 50, 250, 6_000];
const STATIONS = ['pilot', 'gunner', 'sensors', 'engineer'];
const scenario = stockScenario('all-hands');
const random = seedrandom('bench');

/** Each station's orders for each step, worked out beforehand so that the players cost next to nothing. */
async function scriptOf(seed) {
  const players = STATIONS.map((id) => ({ id, side: 'crew', stations: [id] }));
  const room = Room.start(scenario, seed, { players });
  const clients = STATIONS.map((id) => new Client(room.connect(id)));
  const steps = [];
  while (steps.length < STEPS && !room.state.outcome) {
    const drafts = clients.map(({ orders }) => orders.sheet?.draft);
    steps.push(drafts);
    for (const [index, client] of clients.entries()) if (drafts[index]) await client.commit();
  }
  return { seed, steps };
}
const scripts = [];
for (let seed = 0; scripts.length < 10; seed++) {
  const script = await scriptOf(String(seed));
  if (script.steps.length === STEPS) scripts.push(script);
}

const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
const server = fork('dist/cli.js', ['serve', '--port', '0', '--dir', folder, '--json'], {
  execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
});
process.on('exit', () => {
  server.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});
const { port, referee: hostLink } = (await listening(server)).links;
const pin = (core, pid) => spawnSync('taskset', ['-a', '-p', '-c', core, pid]).status === 0;
const isPinned = pin(0, server.pid) && pin(1, process.pid);

async function weigh(collects = true) {
  server.send({ collects });
  return (await once(server, 'message'))[0];
}

async function connect(token, first = 'status') {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
  const last = {};
  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    if (message.type === 'refused' || message.reason) throw new Error(message.reason);
    last[message.type] = message;
  });
  const until = async (isSo) => {
    if (isSo()) return;
    for await (const each of on(socket, 'message')) if (each && isSo()) return;
  };
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'join', token });
  await until(() => last[first]);
  return {
    last,
    until,
    close: () => socket.close(),
    async ask(errand) {
      const key = randomUUID();
      send({ type: 'ask', key, errand });
      await until(() => last.answer?.key === key);
      return last.answer.token;
    },
    command(action) {
      const id = last.status.lastId + 1;
      send({ type: 'command', id, step: last.status.step, action });
      return until(() => last.taken?.id === id);
    },
  };
}
const host = await connect(hostLink.split('#')[1], 'lobby');

/** A referee and four players, at the start of a script's battle. */
async function open({ seed, steps }) {
  const referee = await connect(
    await host.ask({ type: 'open', scenario, bots: { raiders: 'standard' } }),
  );
  await referee.until(() => referee.last.status.step > 0);
  const door = await connect(referee.last.lobby.links.find(({ role }) => role.is === 'side').token);
  const players = [];
  for (const name of STATIONS)
    players.push(await connect(await door.ask({ type: 'claim', name, stations: [name] })));
  door.close();
  for (const action of [
    { type: 'rewind', keep: 0 },
    { type: 'reseed', seed },
    { type: 'start' },
    { type: 'go' },
  ])
    await referee.command(action);
  const all = [referee, ...players];
  await Promise.all(all.map(({ until, last }) => until(() => last.status.step === 3)));
  return { players, all, steps };
}

/** Plays a battle's script, and gives the milliseconds from each last commit until all five have all that followed from it. */
async function play({ players, all, steps }, stepMs) {
  const [times, start] = [[], performance.now() + stepMs * random()];
  for (const [index, drafts] of steps.entries()) {
    const commits = drafts.flatMap((orders, seat) =>
      orders ? () => players[seat].command({ type: 'commit', orders }) : [],
    );
    const [final, referee] = [commits.pop(), all[0].last];
    // Crewmates commit a little before the last of them.
    for (const [place, commit] of commits.entries()) {
      await setTimeout(Math.max(0, start + stepMs * (index + 0.1 * place) - performance.now()));
      await commit();
    }
    await setTimeout(Math.max(0, start + stepMs * (index + 0.5) - performance.now()));
    const [began, { step }] = [performance.now(), referee.status];
    const taken = final();
    const isAtRest = () =>
      referee.status.referee.awaited.length > 0 || referee.status.wait.for === 'nothing';
    await all[0].until(() => referee.status.step > step && isAtRest());
    await Promise.all([
      taken,
      ...all.map(({ until, last }) => until(() => last.status.step === referee.status.step)),
    ]);
    times.push(performance.now() - began);
  }
  return times;
}

const leave = ({ all }) => all.forEach(({ close }) => close());
async function alone(count) {
  const times = [];
  for (const index of range(count)) {
    const battle = await open(scripts[index % scripts.length]);
    times.push(...(await play(battle, LONE_STEP_MS)));
    leave(battle);
  }
  return times;
}
async function rest() {
  await setTimeout(LINGER_MS);
  return weigh();
}
async function finish(count) {
  for (let made = 0; made < count; made++) {
    const referee = await connect(
      await host.ask({ type: 'open', scenario, bots: { crew: 'standard', raiders: 'standard' } }),
    );
    await referee.until(() => referee.last.status.wait.for === 'nothing');
    referee.close();
  }
}

await alone(scripts.length);
const lone = await alone(LONE_BATTLES);
const empty = await rest();
const battles = [];
for (const index of range(BATTLES)) battles.push(await open(scripts[index % scripts.length]));
const [opened, began] = [await weigh(false), performance.now()];
const crowd = (await Promise.all(battles.map((battle) => play(battle, STEP_MS)))).flat();
const [elapsedMs, { cpu }, full] = [performance.now() - began, await weigh(false), await weigh()];
battles.forEach(leave);
const idle = await rest();
await finish(FINISHED_A_LOT);
const some = await rest();
await finish(FINISHED_A_LOT);
const more = await rest();

const at = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
const row = (name, times) =>
  `| ${name} | ${times.length} | ${at(times, 0.5).toFixed(1)} | ${at(times, 0.99).toFixed(1)} |`;
const megabytes = (name, { heapUsed, rss }) =>
  `| ${name} | ${(heapUsed / 1e6).toFixed(1)} | ${(rss / 1e6).toFixed(0)} |`;
const ratio = at(crowd, 0.99) / at(lone, 0.99);
const busy = (cpu.user + cpu.system - opened.cpu.user - opened.cpu.system) / 1000 / elapsedMs;
console.log(
  [
    `Node ${process.version} on ${cpus()[0].model}; the server is ${isPinned ? '' : 'not '}held to one core.`,
    '',
    '| From the last commit | Steps | Median ms | 99th percentile ms |',
    '| --- | --: | --: | --: |',
    row('A lone battle', lone),
    row(`${BATTLES} battles, ${BATTLES * (STATIONS.length + 1)} sockets`, crowd),
    '',
    `That is ${ratio.toFixed(2)} times a lone battle at the 99th percentile; the aim is ${AIM}. The core was ${Math.round(100 * busy)}% busy.`,
    '',
    '| The server | Heap MB | Resident MB |',
    '| --- | --: | --: |',
    megabytes('Warmed up, and at rest', empty),
    megabytes(`With ${BATTLES} battles in play`, full),
    megabytes('Once their players have left', idle),
    megabytes(`After ${FINISHED_A_LOT} more are finished`, some),
    megabytes(`After ${2 * FINISHED_A_LOT}`, more),
    '',
    `Each of the last ${FINISHED_A_LOT} added ${Math.round((more.heapUsed - some.heapUsed) / FINISHED_A_LOT)} bytes.`,
  ].join('\n'),
);
process.exit(ratio <= AIM ? 0 : 1);
