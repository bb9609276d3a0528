import { expect, test } from 'vitest';
import {
  applyEvents,
  battleReport,
  headlineOf,
  observe,
  periodsOf,
  STOCK,
  stockScenario,
  view,
} from '../../engine/index.ts';
import { chatText } from '../../engine/narration/chat.ts';
import { decideEdit } from '../../engine/rules/steps/decide.ts';
import { workspace } from '../support/command.ts';
import { record } from '../support/record.ts';
import { fire, pair, play } from '../support/situation.ts';
import { field, person } from '../support/skirmish.ts';

test('a turn’s headline leads with who is out of the fight', () => {
  const before = pair('fire', 3, { b: { armour: 0, hits: { hull: [1, 1] } } });
  const told = (faces) => {
    const { events, after } = play(
      before,
      { blue: [fire()] },
      { '': (count) => Array(count).fill(faces) },
    );
    return headlineOf([{ before, events, after }]);
  };
  expect(told(1)).toBe('The only shot misses. The range is 3 hexes.');
  expect(told(4)).toMatch(/^B is destroyed\./);
});

test('a demand is news only until its target has surrendered', () => {
  const before = pair('movement', 10);
  const demand = { blue: [{ type: 'demand', unit: 'blue/A', target: 'C1' }] };
  const told = (orders) => headlineOf([{ before, ...play(before, orders) }]);
  expect(told(demand)).toContain('B is told to surrender.');
  const answered = told({ ...demand, red: [{ type: 'strike', unit: 'red/B' }] });
  expect(answered).toContain('B surrenders.');
  expect(answered).not.toContain('is told');
});

test.each(STOCK.scenarios.filter((id) => id !== 'fleet'))(
  '%s is told in short whole sentences, and a side’s tell no secret',
  async (id) => {
    const scenario = stockScenario(id);
    const { frames } = await record(scenario, '1');
    const side = scenario.sides[0].id;
    const seen = frames.map((step) => ({
      before: view(step.before, side),
      events: observe(step, side),
      after: view(step.after, side),
    }));
    const [whole, own] = [frames, seen].map((all) => [
      ...periodsOf(all).map(({ scenes }) => headlineOf(scenes)),
      ...battleReport(all),
    ]);
    for (const line of [...whole, ...own])
      expect(line).toMatch(/^(?!.*(?:undefined|NaN|null|\/| {2}))[A-Z].{5,300}[."]$/);
    const strangers = scenario.sides
      .slice(1)
      .flatMap((other) => other.units.map(({ name }) => name));
    const secrets = strangers.filter((name) => !JSON.stringify(seen).includes(name));
    expect(secrets.filter((name) => own.join().includes(name))).toEqual([]);
  },
);

test('a chat’s message fits, and no name can break out of it', async () => {
  const { frames } = await record(stockScenario('convoy'), '1');
  for (const period of periodsOf(frames)) {
    const text = chatText('``` @everyone', period);
    expect([text.length <= 2000, text.match(/```/g).length]).toEqual([true, 2]);
  }
});

test('replay tells only the turns that are asked for', async () => {
  const { run } = workspace({ 'r.jsonl': (await record(stockScenario('duel'), '5')).text });
  const turnsIn = async (...args) =>
    (await run('replay', 'r.jsonl', ...args)).stdout.match(/^Turn \d+/gm);
  expect(await turnsIn('--from', '3', '--to', '4')).toEqual(['Turn 3', 'Turn 4']);
  const all = await turnsIn();
  expect(await turnsIn('--brief', '--from', `${all.length - 1}`)).toEqual(all.slice(-2));
  expect((await run('replay', 'r.jsonl', '--from', '4', '--to', '3')).stderr).toContain(
    '--from 4 is after',
  );
});

test('people who give up are said to surrender, and not to be surrendered', () => {
  const before = field({
    map: '....',
    blue: [person('A', 0)],
    red: [person('B', 2), person('C', 3)],
  });
  const events = ['red/B', 'red/C'].flatMap((unit) =>
    decideEdit(before, { type: 'adjust', unit, status: 'struck' }),
  );
  const after = applyEvents(before, events);
  expect(headlineOf([{ before, events, after }])).toContain('B and C surrender.');
});
