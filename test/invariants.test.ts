import fc from 'fast-check';
import { expect, test } from 'vitest';
import { length } from '../engine/hex/hex.ts';
import { readRecording, STOCK, stockScenario, verify } from '../engine/index.ts';
import { scenarios, seeds } from './support/arbitrary.ts';
import { record } from './support/record.ts';

/** What is wrong with a step, judged without the engine's own rules. */
function faultsOf({ before, events, after }) {
  const shipOf = (id) => before.units.find((unit) => unit.id === id);
  const isLocked = (ship, aimedAt) =>
    aimedAt.startsWith('F')
      ? ship.activeSensor
      : ship.sensors.some(({ tracks }) =>
          ['locked', 'identified'].includes(tracks[aimedAt.slice(1) - 1]),
        );
  const ofEvents = events.flatMap((event) => [
    event.type === 'OrderRejected' && event.reason,
    event.type === 'ShipMoved' &&
      length(event.burn) > shipOf(event.unit).design.thrust &&
      'a burn over G',
    event.type === 'ShotFired' &&
      event.range > 0 &&
      !isLocked(shipOf(event.unit), event.aimedAt) &&
      'a shot with no lock',
  ]);
  const ofShips = after.units.flatMap(({ batteries, systems, gunners, shots, design }) => [
    batteries.some(({ ammunition }) => ammunition < 0) && 'negative ammunition',
    systems.some(({ damage, points }) => damage < 0 || damage > points[0] + points[1]) &&
      'impossible damage',
    systems.some(
      ({ damage, points, condition }) => damage < points[0] !== (condition === 'working'),
    ) && 'a wrong condition',
    (gunners < 0 || shots > design.gunners + 1) && 'too few gunners',
  ]);
  return [
    ...ofEvents,
    ...ofShips,
    after.flights.some(({ missiles }) => missiles < 1) && 'an empty flight',
  ].filter(Boolean);
}

async function holds(scenario, seed) {
  const { frames, text } = await record(scenario, seed);
  expect([seed, ...frames.flatMap(faultsOf)]).toEqual([seed]);
  expect(verify(readRecording(text))).toEqual({ ok: true });
}

test.each(STOCK.scenarios)(
  'random bots keep every invariant in %s, and the recording verifies',
  async (id) => {
    const scenario = stockScenario(id);
    const sides = scenario.sides.map((side) => ({ ...side, bot: 'random' }));
    for (const seed of id === 'fleet' ? '1' : '12345')
      await holds({ ...scenario, turnLimit: 15, sides }, seed);
  },
);

test('so do all bots in generated scenarios', () =>
  fc.assert(fc.asyncProperty(scenarios, seeds, holds), { numRuns: 40 }));
