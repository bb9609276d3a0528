import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { Line } from '../../engine/index.ts';
import { listening } from '../../scripts/serving.js';
import { BIN, soon } from './command.ts';

export const tokenOf = (link) => link.split('#')[1];

/** Runs `serve` on loopback in a workspace, and gives its links once it listens. */
export async function serve({ folder }, ...args) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(process.execPath, [BIN, 'serve', ...args.map(String), ...port, '--json'], {
    cwd: folder,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const { links, errors, stop } = await listening(child);
  return {
    ...links,
    linkTo: (token) => `http://127.0.0.1:${links.port}/#${token}`,
    errors,
    signal: (name) => child.kill(name),
    stop: (signal = 'SIGKILL') => stop(signal),
  };
}

/** A line that has joined, and that keeps every byte that it is sent. */
export async function joined(link) {
  const heard = [];
  class Tapped extends WebSocket {
    constructor(address) {
      super(address);
      this.on('message', (data) => heard.push(String(data)));
    }
  }
  const line = new Line(link, { WebSocket: Tapped });
  onTestFinished(() => line.close());
  await until(
    line,
    () => line.client.isJoined || ['host', 'campaign'].includes(line.lobby?.role.is),
  );
  return Object.assign(line, { heard });
}

/** Waits for something to be so of a line, with no polling. */
export function until(line, isSo) {
  return new Promise((resolve, reject) => {
    if (isSo()) return resolve();
    const following = line.changes$.subscribe({
      next: () => isSo() && (following.unsubscribe(), resolve()),
      complete: () => reject(new Error(`The line has ended: ${line.trouble}`)),
    });
  });
}

export const waitsFor = (line, ...wanted) =>
  until(line, () => wanted.includes(line.client.status.wait.for));

/** Takes a seat by a side's link, and joins it by its own. */
export async function seated(sideLink, claim) {
  const door = await joined(sideLink);
  const { token, reason } = await door.ask({ type: 'claim', ...claim });
  door.close();
  if (reason) throw new Error(reason);
  const link = sideLink.replace(/#.*/, `#${token}`);
  return Object.assign(await joined(link), { link });
}

/** Commits whatever is filled in, or what `decide` gives, until the battle is over. */
export async function playOut(line, decide?) {
  const { client } = line;
  for (;;) {
    await waitsFor(line, 'orders', 'dice', 'go', 'nothing');
    if (client.status.wait.for === 'nothing') return;
    await (decide && client.orders.sheet ? decide(client) : client.commit());
  }
}

/** A socket with no client behind it. */
export function bare({ port }, options?) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  const opened = new Promise((resolve) =>
    socket.once('open', () => resolve(true)).on('error', ({ message }) => resolve(message)),
  );
  const closed = new Promise((resolve) => socket.once('close', resolve));
  const send = async (message) =>
    (await opened) === true &&
    socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const last = (type) => heard.findLast((each) => each.type === type);
  const join = async (link) => {
    await send({ type: 'join', token: tokenOf(link) });
    await soon(() => last('status')).toBeDefined();
  };
  return { socket, heard, opened, closed, send, last, join };
}
