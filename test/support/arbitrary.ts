import fc from 'fast-check';
import { STOCK } from '../../engine/index.ts';
import { scenarioOf } from './situation.ts';

export const hexWithin = (reach) =>
  fc.tuple(fc.integer({ min: -reach, max: reach }), fc.integer({ min: -reach, max: reach }));

export const seeds = fc.nat().map(String);

/** How many cases to try: a few, unless PROPERTY_SCALE asks for so many times more. */
export const runs = (few) => few * Number(process.env.PROPERTY_SCALE ?? 1);

const units = fc.record({
  design: fc.constantFrom(...STOCK.designs),
  at: hexWithin(20),
  vector: hexWithin(5),
  dark: fc.integer({ min: 0, max: 3 }).map((draw) => draw === 3),
  activeSensor: fc.boolean(),
  crew: fc.record({ gunnery: fc.nat(5), sensorOps: fc.nat(3), pilot: fc.nat(4) }),
});

const sides = fc.record({
  bot: fc.constantFrom('standard', 'random', 'standard', 'flee', 'drift'),
  units: fc.array(units, { minLength: 1, maxLength: 3 }),
  aim: fc.constantFrom(null, null, null, 'capture', 'disable', 'escape', 'reach', 'survive'),
});

/** Just clear of where any ship can start. */
const worlds = fc.record({
  at: fc.constantFrom([28, 0], [0, -28]),
  radius: fc.nat(7),
  gravity: fc.nat(4),
});

const IDS = ['blue', 'red', 'green'];

/** Gives each side its objective, and a third side its stance to the first. */
function completed({ stance, ...file }) {
  const flagship = (index) => `Flagship ${index % file.sides.length}`;
  const complete = ({ aim, bot, units: [first, ...others] }, index) => {
    const aims = {
      capture: flagship(index + 1),
      disable: flagship(index + 1),
      escape: flagship(index),
      reach: { at: [-30, 30], within: 5 },
      survive: 12,
    };
    return {
      id: IDS[index],
      bot,
      units: [{ ...first, name: flagship(index) }, ...others],
      ...(aim && { objective: { [aim]: aims[aim] } }),
      ...(index === 2 && stance && { [stance]: ['blue'] }),
    };
  };
  return { ...file, sides: file.sides.map(complete) };
}

/** Small battles of stock ships, for two or three sides under any bots. */
export const scenarios = fc
  .record({
    rules: fc.record({ system: fc.constantFrom('megatraveller', 'storyteller') }),
    houseRules: fc.constantFrom('action-stations', 'action-stations', 'as-written'),
    turnLimit: fc.integer({ min: 4, max: 14 }),
    worlds: fc.array(worlds, { maxLength: 1 }),
    sides: fc.array(sides, { minLength: 2, maxLength: 3 }),
    stance: fc.constantFrom(null, 'neutral', 'allied'),
  })
  .map((file) => scenarioOf(completed(file)));
