// The bot `search` has been removed. Whatever was stored with its name opens with `standard`, and
// the name is refused when it is typed. Release b176f6f wrote `2/search-bot.jsonl.gz`.

import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { queuedJobSchema } from '../../cli/trials/queued-job.ts';
import { Chain } from '../../engine/files/recording/chain.ts';
import { pageContentSchema } from '../../engine/files/recording/page.ts';
import {
  Game,
  loadScenario,
  readRecording,
  Room,
  runBatch,
  runBattle,
  stockScenario,
  verify,
} from '../../engine/index.ts';
import { oldSaveSchema } from '../../engine/play/client/migrate.ts';
import { storedFile } from '../../viewer/model/stored-plans.ts';
import { workspace } from '../support/command.ts';
import { kept } from '../support/kept.ts';
import { record } from '../support/record.ts';
import { memoryBrowser } from '../support/viewer.ts';

const duel = { ...stockScenario('duel'), turnLimit: 3 };
const searchDuel = { ...duel, sides: duel.sides.map((side) => ({ ...side, bot: 'search' })) };
const botsOf = ({ sides }) => sides.map(({ bot }) => bot);
const FILE = {
  name: 'Search',
  sides: [
    { id: 'search', bot: 'search', units: [{ name: 'Search', design: 'fighter', at: [0, 0] }] },
    { id: 'red', bot: 'flee', units: [{ design: 'fighter', at: [9, 0] }] },
  ],
};

describe('what was stored with the bot `search` has `standard` in its place', () => {
  test('a scenario file, however it is spelt, and nothing else is renamed', () => {
    const content = JSON.stringify(FILE).replace('"bot":"search"', '"Bot":"Search"');
    expect(loadScenario({ file: 's.json', content })).toMatchObject({
      name: 'Search',
      sides: [{ id: 'search', bot: 'standard', units: [{ name: 'Search' }] }, { bot: 'flee' }],
    });
  });

  test('a recording’s header and seating, as a save or a server’s folder keeps them', () => {
    const text = kept('search-bot.jsonl.gz', 2);
    expect(text.match(/"(bot|red)":"search"/g)).toEqual(['"bot":"search"', '"red":"search"']);
    const room = new Room(text);
    expect(botsOf(room.scenario)).toEqual(['standard', 'flee']);
    expect(room.seating.bots).toEqual({ search: 'standard', red: 'standard' });
    expect(room.frames).toHaveLength(text.match(/"type":"step"/g).length);
    const game = new Game(text);
    game.rewind(1);
    game.play();
    expect(readRecording(game.recording).steps).toHaveLength(2);
  });

  test('a recording still passes `verify`', async () => {
    const chain = new Chain();
    const lines = (await record(duel, '1')).text.trim().split('\n');
    const text = lines
      .map((line) => line.replaceAll('"bot":"standard"', '"bot":"search"'))
      .map((line) => chain.seal({ ...JSON.parse(line), hash: undefined }))
      .join('');
    expect(text).toContain('"bot":"search"');
    expect(verify(readRecording(text))).toEqual({ ok: true });
  });

  test('a browser’s set-up, and the seats of its save of format 1', async () => {
    const viewer = memoryBrowser()();
    await viewer.plans.add('old', FILE);
    expect(botsOf(await storedFile(viewer, 'old'))).toEqual(['standard', 'flee']);
    const sitting = { standing: {}, given: {}, tableDice: [], thrown: [], pace: 'walking' };
    const save = {
      format: 1,
      seats: { blue: 'person', red: 'search' },
      sitting: { ...sitting, refereed: false, pausesEveryPhase: false },
      drafts: {},
    };
    expect(oldSaveSchema.parse(save).seats).toEqual({ blue: 'person', red: 'standard' });
  });

  test('a page’s scenario, and a queued job', () => {
    const plan = { scenarios: [searchDuel], seed: '', perSeed: 1 };
    const job = { engine: '', batch: randomUUID(), job: 0, ...plan, from: 0, to: 1 };
    const page = pageContentSchema.parse({ scenario: searchDuel });
    for (const scenario of [queuedJobSchema.parse(job).scenarios[0], page.scenario])
      expect(botsOf(scenario)).toEqual(['standard', 'standard']);
  });
});

describe('the name is refused, with what to use instead', () => {
  const INSTEAD = /"search" has been removed; use "standard", or .*vectorlock train/;

  test.each(['run duel --bot red=search', 'match duel --bots standard,Search'])(
    '%s',
    async (command) => {
      expect(await workspace().run(...command.split(' '))).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(INSTEAD),
      });
    },
  );

  test('by the library', async () => {
    expect(() => Game.start(duel, '1').seat({ red: 'search' })).toThrow(INSTEAD);
    expect(() => Game.start(searchDuel, '1')).toThrow(INSTEAD);
    const arrange = { type: 'arrange', seating: { bots: { red: 'search' } } };
    expect(() => Room.start(duel, '1').act(arrange)).toThrow(INSTEAD);
    await expect(runBatch(searchDuel, { battles: 1 })).rejects.toThrow(INSTEAD);
    await expect(async () => runBattle(searchDuel, { seed: '1' })).rejects.toThrow(INSTEAD);
  });
});
