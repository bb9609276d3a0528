import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Queue, QueueEvents } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { answersKey } from '../../cli/trials/queued-job.ts';
import { runBatch, stockScenario, VERSION } from '../../engine/index.ts';
import { RULES_REVISION } from '../../engine/rules/tables/rules.ts';
import { soon, workspace } from '../support/command.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis server on loopback that lasts for one test, and a look into its queue. */
async function redis(cwd, again) {
  const port = again ?? (await freePort());
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    cwd,
  });
  let log = '';
  server.stdout.on('data', (text) => (log += text));
  onTestFinished(() => void server.kill('SIGKILL'));
  await soon(() => log).toContain('Ready to accept');
  const url = `redis://127.0.0.1:${port}`;
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const [queue, events] = [Queue, QueueEvents].map(
    (Kind) => new Kind('vectorlock', { connection }),
  );
  await events.waitUntilReady();
  onTestFinished(async () => {
    await Promise.all([queue.close(), events.close()]);
    connection.disconnect();
  });
  const stop = async () => {
    await Promise.all([queue.close(), events.close()]);
    connection.disconnect();
    server.kill('SIGKILL');
    await once(server, 'exit');
  };
  return { url, port, queue, events, connection, stop };
}

const hasRedis = process.env.CI || !spawnSync('redis-server', ['--version']).error;

describe.runIf(hasRedis)('a queue (needs redis-server)', () => {
  test('gives the same batch, with a worker killed midway', async () => {
    const { start, folder } = workspace();
    const { url, queue, events, connection } = await redis(folder);
    const seen = { completed: 0, stalled: 0 };
    for (const name of Object.keys(seen)) events.on(name, () => seen[name]++);
    const worker = () =>
      start('worker', '--queue', url, '--workers', '1', '--lease', '1', '--json');

    const batch = start(
      ...'batch duel --battles 500 --house-rules as-written --json --queue'.split(' '),
      url,
    );
    const doomed = worker();
    await soon(() => seen.completed).toBeGreaterThan(20);
    doomed.kill('SIGKILL');
    const heir = worker();

    const { status, stdout, stderr } = await batch.ended;
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject(
      await runBatch(stockScenario('duel', { houseRules: 'as-written' }), { battles: 500 }),
    );
    expect(seen.stalled).toBeGreaterThan(0);
    expect(await queue.getJobs()).toEqual([]);
    expect(await connection.keys('*answers*')).toEqual([]);
    expect(String(await connection.xrange('bull:vectorlock:events', '-', '+'))).not.toContain(
      'gunnery',
    );
    heir.kill('SIGINT');
    const { battles } = JSON.parse((await heir.ended).stdout);
    expect([battles > 0, battles < 500]).toEqual([true, true]);
  });

  test('that starts again with nothing is sent its jobs again', async () => {
    const { start, folder } = workspace();
    const { url, port, queue, stop } = await redis(folder);
    const batch = start('batch', 'duel', '--battles', '10', '--queue', url, '--json');
    await soon(() => queue.getWaitingCount()).toBe(10);
    await stop();
    await redis(folder, port);
    start('worker', '--queue', url, '--workers', '1');
    const { status, stdout } = await batch.ended;
    expect([status, JSON.parse(stdout).hash]).toEqual([
      0,
      (await runBatch(stockScenario('duel'), { battles: 10 })).hash,
    ]);
  });

  test.each([
    ['batch', 'is full', ['CONFIG', 'SET', 'maxmemory', '1'], 'OOM'],
    ['batch', 'allows no scripts', ['ACL', 'SETUSER', 'default', '-@scripting'], 'NOPERM'],
    ['worker', 'allows no scripts', ['ACL', 'SETUSER', 'default', '-@scripting'], 'NOPERM'],
  ])('ends a %s with the reason, if it %s', async (name, _, command, reason) => {
    const { start, folder } = workspace();
    const { url, connection } = await redis(folder);
    await connection.call(...command);
    const { status, stderr } = await start(
      name,
      ...(name === 'batch' ? ['duel'] : []),
      '--queue',
      url,
    ).ended;
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(`^Redis at .* refuses: .*${reason}.*\n$`),
    ]);
  });

  test('is left empty by Ctrl-C', async () => {
    const { start, folder } = workspace();
    const { url, queue } = await redis(folder);
    const batch = start('batch', 'duel', '--battles', '10', '--queue', url);
    await soon(() => queue.getWaitingCount()).toBe(10);
    batch.kill('SIGINT');
    expect((await batch.ended).status).toBe(130);
    expect(await queue.getJobs()).toEqual([]);
  });

  test('that has died still lets Ctrl-C end a batch and its worker', async () => {
    const { start, folder } = workspace();
    const { url, events, stop } = await redis(folder);
    const both = [
      start('batch', 'duel', '--battles', '999999', '--queue', url),
      start('worker', '--queue', url, '--workers', '1'),
    ];
    await once(events, 'completed');
    await stop();
    for (const each of both) each.kill('SIGINT');
    const endings = await Promise.all(both.map(({ ended }) => ended));
    expect(endings.map(({ status }) => status)).toEqual([130, 0]);
  });

  test('gives a tournament the standings that threads do', async () => {
    const { start, folder, json } = workspace();
    const { url } = await redis(folder);
    start('worker', '--queue', url, '--workers', '1');
    const line = ['tournament', '--designs', 'scout,corsair,patrol-cruiser', '--battles', '60'];
    const queued = await start(...line, '--queue', url, '--json').ended;
    expect(JSON.parse(queued.stdout).standings).toEqual((await json(...line)).standings);
  });

  test('has workers that refuse a job which names code, or is of another version', async () => {
    const { start, folder } = workspace();
    const { url, queue, events, connection } = await redis(folder);
    start('worker', '--queue', url, '--workers', '1');
    const engine = `${VERSION}, rules revision ${RULES_REVISION}`;
    const batch = randomUUID();
    const plan = { scenarios: [stockScenario('duel')], seed: '0', perSeed: 1 };
    const errand = { engine, batch, job: 0, ...plan, from: 0, to: 1 };
    const send = async (more) =>
      (await queue.add('battles', { ...errand, ...more })).waitUntilFinished(events);
    await expect(send({ own: { red: { kind: 'command', text: 'true' } } })).rejects.toThrow(
      'not one that a batch would send',
    );
    await expect(send({ engine: '0.0.0' })).rejects.toThrow('the batch has another');
    await send({});
    const answer = await connection.hget(answersKey(batch), '0');
    expect(JSON.parse(answer).results).toHaveLength(1);
  });
});

test('a queue that is not there is named, and its password is not', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const { status, stderr } = await workspace().run(
    'batch',
    'duel',
    '--queue',
    `redis://:secret@${host}`,
  );
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining(`Redis at ${host} cannot be reached`),
  ]);
  expect(stderr).not.toContain('secret');
});

test('a queue refuses a bot of your own', async () => {
  const url = `redis://127.0.0.1:${await freePort()}`;
  const { stderr } = await workspace().run(
    'batch',
    'duel',
    '--bot',
    'red=exec:true',
    '--queue',
    url,
  );
  expect(stderr).toContain('only the built-in bots');
});
