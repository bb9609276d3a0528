// A served battle with its referee's page, for the browser tests that sit players down at it.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PLAIN_HOST } from '../../scripts/browser.js';
import { workspace } from './command.ts';
import { visit } from './page.ts';
import { serve } from './server.ts';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const ALL_HANDS = ['all-hands', '--seed', '1', '--bot', 'raiders=standard'];

/** The server has a name that is no secure context, as it would have on a phone. */
export async function table(...args) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const folder = workspace();
  const url = `http://${PLAIN_HOST}:${port}`;
  const start = (...more) => serve(folder, ...more, '--port', port, '--public-url', url);
  const server = await start(...args);
  const open = (link, options?) => visit(link, { server: url, mapped: false, ...options });
  /** Takes some stations, or with none the whole side, and stays at the console. */
  async function sitAtConsole(link, name, stations = [], options?) {
    const phone = await open(link, { ...PHONE, ...options });
    await phone.page.getByLabel('Your name').fill(name);
    for (const station of [stations].flat())
      await phone.page.locator('.offer', { hasText: new RegExp(`^${station}`) }).click();
    await phone.page.getByRole('button', { name: /^Take / }).click();
    await phone.page.locator('.call').waitFor();
    return phone;
  }
  /** The same, and then goes on to the viewer's panels. */
  async function sit(...seat: Parameters<typeof sitAtConsole>) {
    const phone = await sitAtConsole(...seat);
    await phone.click('More');
    await phone.page.locator('.battle').waitFor();
    return phone;
  }
  return { folder, server, start, open, sit, sitAtConsole, referee: await open(server.referee) };
}
