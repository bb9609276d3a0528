import { describe, expect, test } from 'vitest';
import { length } from '../../../engine/base/index.ts';
import {
  BOTS,
  previewActions,
  previewBurn,
  previewFire,
  shotOdds,
  stockDesign,
  view,
} from '../../../engine/index.ts';
import { describeBurnOdds } from '../../../engine/narration/index.ts';
import { taskOdds } from '../../../engine/rules/index.ts';
import { rulesSchema } from '../../../engine/rules/tables/rules.ts';
import { flightDue, flightsAttackOn } from '../../support/missiles.ts';
import { fire, pair } from '../../support/situation.ts';

const houseRules = 'action-stations';
const withPilot = (pilot, more) => ({ houseRules, b: { crew: { pilot } }, ...more });
const dmOf = ({ dms }, name) => dms.find((dm) => dm.name === name)?.value ?? 0;
const leadThePilot = { type: 'lead', unit: 'red/B', station: 'pilot' };

describe('a flight’s attack', () => {
  test.each([
    { pilot: 0, g: 4, dodging: 0 },
    { pilot: 3, g: 0, dodging: 0 },
    { pilot: 3, g: 2, dodging: -2 },
    { pilot: 3, g: 4, dodging: -3 },
  ])('on Pilot-$pilot who burns $g G takes $dodging', ({ pilot, g, dodging }) => {
    const thrown = flightsAttackOn(withPilot(pilot), g).throw;
    expect([dmOf(thrown, 'homing'), dmOf(thrown, 'dodging')]).toEqual([3, dodging]);
  });

  test('meets more of the burn when the captain leads the pilot', () => {
    const led = { orders: [leadThePilot], faces: { lead: [3, 3] } };
    expect(dmOf(flightsAttackOn(withPilot(1), 4, led).throw, 'dodging')).toBe(-3);
  });

  test('meets the G that an overload has given, beyond the pilot’s skill', () => {
    const overloaded = (ship) => (ship.actions.extraThrust = 2);
    const { throw: thrown } = flightsAttackOn(withPilot(1), 6, { changed: overloaded });
    expect(dmOf(thrown, 'dodging')).toBe(-3);
  });

  test('by the rules as written has only the gunner’s skill', () => {
    const thrown = flightsAttackOn(withPilot(3, { houseRules: 'as-written' }), 4).throw;
    expect(thrown.dms).toEqual([{ name: 'Gunnery', value: 2 }]);
  });

  test('under Storyteller is the same whatever its target burns', () => {
    const options = withPilot(3, { rules: { system: 'storyteller' } });
    const [coasting, burning] = [0, 3].map((g) =>
      previewBurn(view(flightDue(options), 'red'), 'red/B', [g, 0]),
    );
    expect(burning.missiles).toEqual(coasting.missiles);
  });

  test('in a battle that was stored without the rule’s numbers is not changed', () => {
    const { rules } = pair('fire', 10, { houseRules });
    const { missiles, ...jinking } = rules.jinking;
    expect(missiles).toEqual({ homing: 3, eachG: -1 });
    expect(rulesSchema.parse({ ...rules, jinking }).jinking.missiles).toEqual({
      homing: 0,
      eachG: 0,
    });
  });
});

describe('the odds', () => {
  const options = withPilot(3);
  const known = view(flightDue(options), 'red');

  test.each([0, 2, 4])('that a pilot is shown for %iG are those of the throw', (g) => {
    const { burning } = previewBurn(known, 'red/B', [g, 0]).missiles;
    expect(burning.hit).toBe(taskOdds(flightsAttackOn(options, g).throw, known.rules));
  });

  test('of the flights have a line of their own, and only when some are due', () => {
    const lines = describeBurnOdds(known, previewBurn(known, 'red/B', [3, 0]));
    expect(Object.fromEntries(lines)['1 flight at you']).toMatch(/^about 97% → 83% to hit/);
    const quiet = view(pair('movement', 10, options), 'red');
    expect(previewBurn(quiet, 'red/B', [3, 0]).missiles).toBeNull();
  });

  test('of leading the pilot count what it keeps from the missiles', () => {
    const takenWhenLed = (state) =>
      previewActions(view(state, 'red'), 'red/B', [
        { type: 'burn', unit: 'red/B', burn: [4, 0] },
      ]).find(({ order }) => order.station === 'pilot').taken;
    const due = flightDue(withPilot(1));
    expect(takenWhenLed(due)).toBeLessThan(0);
    expect(takenWhenLed({ ...due, flights: [] })).toBe(0);
  });

  test('of a launch are a guess, as the burn that it will meet is not known', () => {
    const isGuessUnder = (rules) => {
      const state = pair('fire', 10, { houseRules: rules, sees: 'identified' });
      return previewFire(view(state, 'blue'), fire('missile-1')).isGuess;
    };
    expect([houseRules, 'as-written'].map(isGuessUnder)).toEqual([true, false]);
  });

  test('outside a battle take the target’s jink as its burn', () => {
    const design = stockDesign('patrol-cruiser');
    const question = { from: design, at: design, range: 10, rules: known.rules, pilot: 2, jink: 3 };
    const { odds } = shotOdds(question).find(({ weapon }) => weapon === 'missile');
    expect(dmOf(odds.task, 'dodging')).toBe(-2);
  });
});

test('the standard bot burns as much as its pilot can use when missiles are due', () => {
  const unarmed = { a: { batteries: [{ weapon: 'missile', guns: 3 }] } };
  const orders = BOTS.standard.play(view(flightDue(withPilot(3, unarmed)), 'red'), () => 1);
  expect(length(orders.find(({ type }) => type === 'burn').burn)).toBeGreaterThanOrEqual(3);
});
