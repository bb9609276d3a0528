import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Campaign, summarise } from '../../engine/index.ts';
import { workspace } from '../support/command.ts';
import { answering, inBrowser, seriousFaults, soon, VIEWER, visit } from '../support/page.ts';
import { joined, playOut, serve } from '../support/server.ts';
import { CEPHEUS, PARTY } from '../support/ships.ts';

inBrowser('a campaign', () => {
  test('a referee pastes a ship and four characters, fights, repairs at a starport, and fights again', async () => {
    const { page, click, choose, text, moment, press } = await visit(VIEWER, {
      address: '#set-up',
      mapped: false,
    });
    const fight = async (enemy, side = 'Red') => {
      await choose(`Add a ship to ${side}`, enemy);
      await click('Play');
      await click('Watch the bots');
      await soon(async () => {
        await press('End');
        return moment();
      }).toMatch(/Victory|draw/);
    };
    await page.getByLabel('Paste ships').fill(`${CEPHEUS}\n${PARTY}`);
    await click('Add these ships');
    await soon(() => text('.details')).toMatch(/Ysolde Marr[^]*Dr\. Pell/);
    expect(await page.getByLabel(/^Corporal Teague/).inputValue()).toBe('gunner');
    await fight('Free trader');

    await click('Between battles');
    await choose('Refit', 'At a class A starport');
    await soon(() => text('.bill')).toMatch(/Tithe Collector[^]*Cr[\d,]+/);
    await click('Go on as a campaign');
    const section = (name) => page.getByRole('region', { name }).innerText();
    await soon(() => section('People')).toContain('Ysolde Marr');
    expect(await seriousFaults(page)).toEqual([]);

    await page.getByLabel('Credits').fill('90000000');
    await click('Enter it');
    await page.getByRole('button', { name: /^Refit, for/ }).click();
    await soon(() => section('The story so far')).toContain('of refit at a class B starport');
    expect(await section('Ledger')).toMatch(/Tithe Collector[^]*−Cr[\d,]+/);

    await click('Set up a scene');
    await fight('Scout', 'Strangers');
    await click('Between battles');
    await soon(() => section('The story so far')).toMatch(/Scene 2[^]*My battle/);
    await page.reload();
    await page.getByRole('button', { name: 'Replay' }).last().click();
    await soon(() => text('h1')).toBe('My battle');
    await page.getByRole('link', { name: 'Campaign' }).click();
    expect(await answering(page, true, () => click('Undo'))).toEqual([
      expect.stringContaining('Take this battle back?'),
    ]);
    await soon(() => section('The story so far')).not.toContain('Scene 2');
  });

  test('a referee and two phones play three scenes on one server, which is restarted between them, and nobody joins twice', async () => {
    const folder = workspace();
    const file = 'kestrel.jsonl';
    await folder.run(
      'campaign',
      'new',
      file,
      '--from',
      'customs-stop',
      '--credits',
      500000,
      '--seed',
      1,
    );
    let server = await serve(folder, '--campaign', file);
    const open = (link, options?) => visit(link, { server: server.url, mapped: false, ...options });
    const referee = await open(server.campaign.referee);
    const section = ({ page }, name) => page.getByRole('region', { name }).innerText();
    const link = await referee.page
      .getByLabel('Link for the players', { exact: true })
      .inputValue();
    const phones = [];
    for (const [name, character] of [
      ['Ana', 'Vance, pilot of Kestrel'],
      ['Bo', 'Imre, gunner of Kestrel'],
    ]) {
      const phone = await open(link, { viewport: { width: 390, height: 720 }, hasTouch: true });
      await phone.page.getByLabel('Your name').fill(name);
      await phone.choose('Character', character);
      await phone.click('Join');
      await soon(() => section(phone, 'People')).toContain(`played by ${name}`);
      // This tab has left its console before, and so opens each scene with the viewer's panels.
      await phone.page.evaluate(() => sessionStorage.setItem('vectorlock face', 'viewer'));
      phones.push(phone);
    }
    const [ana, bo] = phones;
    expect(await section(bo, 'Imre')).toContain('Gunnery-2');
    for (const { page } of [referee, ana]) expect(await seriousFaults(page)).toEqual([]);

    /** Starts a scene, sees each phone follow to its post, and gives a line to each phone's seat. */
    const start = async (scene, posts) => {
      await referee.choose('Scene', scene);
      await referee.click('Start the scene');
      for (const [place, phone] of phones.entries()) {
        await soon(() => phone.text('h1')).toBe(scene);
        await soon(() => phone.text('.battle')).toMatch(posts[place]);
      }
      // The server picks new dice for each scene, and some would kill a player's character.
      await soon(() => referee.text('h1')).toBe(scene);
      const { client: ruling } = await joined(referee.page.url());
      await ruling.send({ type: 'reseed', seed: '2' });
      const lines = await Promise.all(phones.map(({ page }) => joined(page.url())));
      for (const { client } of lines) await client.send({ type: 'ready', on: true });
      for (const phone of phones) await soon(() => phone.page.title()).toContain(scene);
      return lines;
    };
    const finish = async (lines) => {
      await Promise.all(lines.map((line) => playOut(line)));
      await soon(() => referee.moment()).toMatch(/Victory|draw|peace/);
      for (const line of lines) line.close();
      await referee.page.getByRole('link', { name: 'Campaign' }).click();
    };
    const restart = async () => {
      await server.stop();
      server = await serve(folder, '--campaign', file, '--port', server.port);
      await referee.page.reload();
    };

    // A scene that is abandoned lets go of the phones.
    await referee.click('Start the scene');
    for (const each of [ana, referee]) await soon(() => each.text('h1')).toBe('Customs stop');
    await referee.page.getByRole('link', { name: 'Campaign' }).click();
    await answering(referee.page, true, () => referee.click('Abandon it'));
    await soon(() => ana.text('.campaign')).toContain('Keep this page');

    const lines = await start('Customs stop', [/Pilot and captain\./, /Gunner\./]);
    await ana.page.locator('.parley summary').click();
    await ana.page.getByLabel(/^Heave to/).check();
    await ana.page.getByRole('button', { name: /^Commit/ }).click();
    await soon(() => ana.moment()).not.toContain('Turn 1 · Movement');
    await finish(lines);
    await ana.page.getByRole('link', { name: 'Campaign' }).click();
    await soon(() => section(ana, 'The story so far')).toContain('Customs stop ends in peace');
    expect(await ana.text('.campaign')).not.toContain('Lantern');
    await restart();
    // Bo's phone still shows the last battle, and Ana's the campaign.
    await finish(await start('Caught skimming', [/Pilot and captain\./, /Gunner\./]));
    await restart();
    await finish(await start('The camp', [/Vance/, /Imre/]));

    await soon(() => section(referee, 'The story so far')).toMatch(
      /The camp[^]*Caught skimming[^]*Customs stop/,
    );
    expect((await section(referee, 'Players')).match(/Ana:|Bo:/g)).toEqual(['Ana:', 'Bo:']);
    const shown = await folder.json('campaign', 'show', file);
    expect(shown).toMatchObject(
      JSON.parse(JSON.stringify(summarise(new Campaign(folder.read(file)).state))),
    );
    const living = [...shown.ships, ...shown.people].filter(
      ({ side, status }) =>
        side === 'crew' && ['ready', 'damaged', 'fit', 'wounded'].includes(status),
    );
    const listed = await referee.page
      .locator('[data-id]')
      .evaluateAll((entries) =>
        entries.map((entry) => [
          entry.dataset.id,
          entry.querySelector('b').textContent,
          entry.querySelector('.hurt') !== null,
        ]),
      );
    expect(listed).toEqual(
      living.map(({ id, name, status }) => [
        id,
        name,
        status === 'damaged' || status === 'wounded',
      ]),
    );
  });

  /** The stock campaign, started in a browser. */
  async function stockCampaign(options = {}) {
    const tab = await visit(VIEWER, { mapped: false, ...options });
    await tab.click('Start the stock campaign');
    const section = (name) => tab.page.getByRole('region', { name }).innerText();
    await soon(() => section('People')).toContain('Vance');
    const watch = async () => {
      await tab.click('Watch the bots');
      await soon(async () => {
        await tab.press('End');
        return tab.moment();
      }).toMatch(/Victory|draw|peace/);
      await tab.click('Between battles');
    };
    return { ...tab, section, watch };
  }

  test('set-up shows the damage and wounds that a scene left, and gives a ship a role', async () => {
    const { page, click, choose, text, section, watch } = await stockCampaign();
    await choose('Scene', 'Caught skimming');
    await click('Start the scene');
    await watch();
    await soon(() => section('The story so far')).toContain('Caught skimming');
    const damage = await page.locator('[data-id] .hurt').first().innerText();
    await click('Set up a scene');
    await click('Kestrel');
    expect(await text('.details')).toContain(damage);
    expect(await text('.details')).toMatch(/Vance pilot of Kestrel/);
    await choose('Add a ship to Strangers', 'Corsair');
    await page.getByLabel('Its bot is to').selectOption('run');
    // A press that follows typing, with the field not yet left, is not lost.
    await page.getByLabel('Turns busy').fill('2');
    await click('Play');
    await watch();
    await soon(() => section('The story so far')).toContain('Scene 2');
  });

  test('a party that has sold its ship fights on the ground, as the same people', async () => {
    const { page, click, choose, section, watch } = await stockCampaign();
    await page.locator('summary', { hasText: 'Armed packet' }).click();
    await click('Sell Kestrel');
    await soon(() => section('People')).toContain('ashore');
    await click('Set up a scene');
    await choose('Add a figure to Travellers', 'Imre');
    await choose('Add a figure to Strangers', 'Thug');
    await click('Play');
    await watch();
    await soon(() => section('The story so far')).toContain('Scene 1');
    const roster = `${await section('Ships')}\n${await section('People')}`;
    expect(roster.match(/Imre/g)).toHaveLength(1);
  });

  test('an encounter is found for the party, and is fought as its next scene', async () => {
    const { page, click, section, watch } = await stockCampaign({ charted: true });
    await click('Find an encounter');
    await click('Search');
    await page.getByRole('button', { name: 'Set this up' }).first().click({ timeout: 90_000 });
    await click('Play');
    await watch();
    await soon(() => section('The story so far')).toMatch(/is (won|lost|drawn) in turn/);
  });

  test('a backup carries a campaign and its battles to another browser', async () => {
    const first = await stockCampaign();
    await first.click('Start the scene');
    await first.watch();
    await soon(() => first.section('The story so far')).toContain('Customs stop');
    await first.click('Battles');
    const [download] = await Promise.all([
      first.page.waitForEvent('download'),
      first.click('Download all saves'),
    ]);
    const { page, drop, text } = await visit(VIEWER, { mapped: false });
    await drop({ 'saves.jsonl': readFileSync(await download.path(), 'utf8') });
    await page.locator('li', { hasText: 'A campaign, on day 0' }).getByText('Continue').click();
    await page.getByRole('button', { name: 'Replay' }).click();
    await soon(() => text('h1')).toBe('Customs stop');
  });

  test('a ship is typed from a book', async () => {
    const { page, click, text } = await visit(VIEWER, { address: '#set-up' });
    await click('Type a ship from a book');
    await page.getByLabel('Armour').fill('4');
    await page.getByLabel('Weapons').fill('triple turret (pulse lasers) x2');
    await click('Add this ship');
    await soon(() => text('.details h2')).toBe('My ship');
    expect(await page.getByLabel('Printed armour').inputValue()).toBe('4');
    expect(await page.getByLabel('Armour', { exact: true }).inputValue()).toBe('48');
    expect(await page.getByLabel('Battery 1 batteries').inputValue()).toBe('2');
  });
});
