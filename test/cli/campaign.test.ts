import { existsSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/command.ts';
import { joined, playOut, seated, serve, until } from '../support/server.ts';

const FILE = 'kestrel.jsonl';

async function started(credits = 100_000) {
  const folder = workspace();
  await folder.run(
    'campaign',
    'new',
    FILE,
    '--from',
    'customs-stop',
    '--credits',
    credits,
    '--seed',
    1,
  );
  const verb = (name, ...args) => folder.run('campaign', name, FILE, ...args);
  return { ...folder, verb, show: () => folder.json('campaign', 'show', FILE) };
}

describe('the campaign command', () => {
  test('shows each person’s home, and moves them', async () => {
    const { verb, show } = await started();
    const { ships, people, ...rest } = await show();
    expect(rest).toMatchObject({ day: 0, credits: 100_000, battles: [] });
    expect(ships[0]).toMatchObject({ name: 'Kestrel', status: 'ready' });
    expect(people[0]).toMatchObject({
      name: 'Vance',
      status: 'fit',
      home: { ship: ships[0].id, station: 'pilot' },
    });
    await verb('assign', 'vance', '--ashore');
    expect((await show()).people[0].home.ship).toBeNull();
    await verb('undo');
    expect((await show()).people).toEqual(people);
  });

  test('refuses a payment that the purse cannot meet, and changes nothing', async () => {
    const { verb, read } = await started();
    const before = read(FILE);
    const { status, stderr } = await verb('pay', '100001', 'fuel');
    expect([status, stderr]).toEqual([2, expect.stringContaining('Cr1 short')]);
    expect(read(FILE)).toBe(before);
  });

  test('offers as much of a refit as the purse can meet', async () => {
    const { run, verb, show } = await started(40_000);
    await run('run', 'the-smuggler', '--campaign', FILE, '--seed', 1);
    expect((await verb('refit', '--starport', 'A')).stderr).toMatch(
      /short\. For Cr[\d,]+ it can have:[^]*--within-means/,
    );
    expect((await show()).day).toBe(0);
    await verb('refit', '--starport', 'A', '--within-means');
    const { day, credits } = await show();
    expect(day).toBeGreaterThan(0);
    expect(credits).toSatisfy((left) => left >= 0 && left < 40_000);
  });

  test('lets no day pass for a refit of which the purse can meet nothing', async () => {
    const { run, verb, show } = await started(0);
    await run('run', 'skimming', '--campaign', FILE, '--seed', 1);
    const { status, stderr } = await verb('refit', '--starport', 'A', '--within-means');
    expect([status, stderr]).toEqual([2, expect.stringContaining('cannot pay for any')]);
    expect((await show()).day).toBe(0);
  });

  test('adds stock ships and crews, and gives namesakes a number', async () => {
    const { verb, show } = await started();
    expect((await verb('add', 'scout', 'scout')).stdout).toContain('gains Scout, Scout 2.');
    const before = (await show()).people.length;
    await verb('add', 'shrike');
    expect((await show()).people.length).toBeGreaterThan(before);
  });

  test('says what became of a name that is gone, and offers no other side’s names', async () => {
    const { verb } = await started();
    await verb('add', 'scout');
    await verb('sell', 'scout');
    expect((await verb('sell', 'scout')).stderr).toContain('no longer in the campaign (sold)');
    expect((await verb('sell', 'Zzzzzzzz')).stderr).toMatch(/the choices are Kestrel$/m);
    expect((await verb('rename', 'Imre', '')).stderr).toMatch(/empty/);
  });

  test('puts no disabled ship in a scene', async () => {
    const { write, run } = workspace();
    const design = { tl: 12, tons: 100, thrust: 2, armour: 40, hits: { power: [1, 2] } };
    const wreck = { name: 'Wreck', design, at: [0, 0], wear: { damage: { power: 10 } } };
    const sides = [
      { id: 'crew', party: true, units: [wreck] },
      { id: 'foes', units: [{ design: 'scout', at: [9, 0] }] },
    ];
    write('wreck.json', JSON.stringify({ sides }));
    await run('campaign', 'new', FILE, '--from', 'wreck.json');
    const refused = await run('run', 'duel', '--campaign', FILE);
    expect(refused.stderr).toContain('Wreck would begin the battle disabled');
    await run('campaign', 'add', FILE, 'corsair');
    const fought = await run('run', 'duel', '--campaign', FILE, '--seed', 1);
    expect(fought.stdout).toContain('Corsair');
    expect(fought.stdout).not.toContain('Wreck');
  });

  test('keeps each battle’s recording, and opens without reading any', async () => {
    const { run, show, path } = await started();
    await run('run', 'customs-stop', '--campaign', FILE, '--seed', 1);
    const before = await show();
    expect(readdirSync(path('kestrel.battles'))).toContain(`${before.battles[0].hash}.jsonl`);
    rmSync(path('kestrel.battles'), { recursive: true });
    expect(await show()).toEqual(before);
    expect(existsSync(path('kestrel.battles'))).toBe(false);
  });

  test('loses nothing that it acknowledged to a line that a kill cut short', async () => {
    const { verb, show, read, write } = await started();
    await verb('earn', 5);
    write(FILE, `${read(FILE)}{"type":"paid","te`);
    await verb('earn', 7);
    expect((await show()).credits).toBe(100_012);
  });

  test('does not take an enemy for the party’s character of the same name', async () => {
    const { write, pipe, show } = await started();
    const crew = [{ name: 'Vance', station: 'pilot', design: 'spacer' }];
    const sides = [
      { id: 'crew', units: [{ name: 'Kestrel', at: [0, 0] }] },
      { id: 'pirates', units: [{ name: 'Nightjar', design: 'corsair', at: [8, 0], crew }] },
    ];
    write('namesake.json', JSON.stringify({ sides }));
    await pipe(
      ['go', 'ref damage Nightjar hull 99999', 'go', 'go'],
      'play',
      'namesake.json',
      '--campaign',
      FILE,
      '--referee',
      '--seed',
      1,
    );
    const vances = (await show()).people.filter(({ name }) => name === 'Vance');
    expect(vances.map(({ side, status }) => [side, status])).toEqual([
      ['crew', 'fit'],
      ['pirates', 'dead'],
    ]);
  });

  test('refuses a name that could be taken for an id', async () => {
    const { verb } = await started();
    expect((await verb('rename', 'Imre', 'person-3')).stderr).toContain('looks like an id');
  });

  test('does not write over a campaign', async () => {
    const { verb, read } = await started();
    const before = read(FILE);
    expect((await verb('new', '--from', 'duel')).status).toBe(2);
    expect(read(FILE)).toBe(before);
  });
});

describe('a served campaign', () => {
  test('can begin with a finished battle, whose players keep their places', async () => {
    const server = await serve(workspace(), 'all-hands', '--seed', 1, '--bot', 'raiders=standard');
    const seat = await seated(server.sides.crew, { name: 'Ana', stations: ['pilot'] });
    const referee = await joined(server.referee);
    await referee.client.send({ type: 'edit', edit: { type: 'end', winner: 'crew' } });
    await referee.ask({ type: 'campaign', request: { type: 'begin', side: 'crew' } });
    await until(seat, () => seat.lobby.partOf !== undefined);
    const { is, players, state } = (await joined(server.linkTo(seat.lobby.partOf.token))).lobby
      .campaign;
    const character = state.roster.find(({ id }) => id === players[0].person);
    expect([is, players[0].name, character.name]).toEqual(['player', 'Ana', 'Vance']);
  });

  test('seats a player in its scene, tells them nothing of the other side, and reports the battle once', async () => {
    const folder = await started();
    const server = await serve(folder, 'skimming', '--campaign', FILE, '--seed', 1);
    const door = await joined(server.campaign.party);
    const { id } = door.lobby.campaign.state.roster.find(({ name }) => name === 'Imre');
    const pick = (name) =>
      door.ask({ type: 'campaign', request: { type: 'pick', name, person: id } });
    const player = await joined(server.linkTo((await pick('Bo')).token));
    expect((await pick('Cy')).reason).toBe('Bo already plays "Imre".');
    const rest = { type: 'act', action: { type: 'earn', credits: 1 }, after: 1 };
    expect((await player.ask({ type: 'campaign', request: rest })).reason).toBe(
      'That is for the referee.',
    );

    const seat = await joined(server.linkTo(player.lobby.campaign.scene.token));
    expect(seat.client.status.player.seat).toMatchObject({
      name: 'Bo',
      stations: expect.arrayContaining(['gunner', 'captain']),
    });
    await seat.client.send({ type: 'ready', on: true });
    await playOut(seat);
    await until(player, () => player.lobby.campaign.state.battles.length === 1);
    expect(player.heard.join()).not.toContain('Raiders');

    await server.stop();
    await serve(folder, '--campaign', FILE);
    expect((await folder.show()).battles).toHaveLength(1);
  });
});
