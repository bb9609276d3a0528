import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BOTS,
  readRecording,
  runBatch,
  searching,
  stockScenario,
  verify,
} from '../../engine/index.ts';
import { runs, scenarios, seeds } from '../support/arbitrary.ts';
import { record } from '../support/record.ts';

test('search gives only legal orders from a frozen view, and the same ones every time', () =>
  fc.assert(
    fc.asyncProperty(scenarios, seeds, async (scenario, seed) => {
      const brief = { ...scenario, turnLimit: 4 };
      const fought = () => record(brief, seed, { captains: { blue: searching(24) } });
      const { hash, rejectedOrders, text } = await fought();
      expect([rejectedOrders, verify(readRecording(text)).ok]).toEqual([0, true]);
      expect((await fought()).hash).toBe(hash);
    }),
    { numRuns: runs(4) },
  ));

test('its playouts change what it does', async () => {
  const duel = stockScenario('duel', { houseRules: 'as-written' });
  const hashWith = async (blue) => (await runBatch(duel, { battles: 4, captains: { blue } })).hash;
  expect(await hashWith(BOTS.search.play)).not.toBe(await hashWith(searching(0)));
});
