import { scenarioFileSchema, type Encounter, type Scenario, type ScenarioFile } from '#engine/host';
import { must } from '#engine/model';
import type { Refusal } from '#engine/play';
import { replan, scenarioOf } from './planning.ts';

// From a set-up to the search for an encounter, and back.

/** The first side's ships, in a battle that stands in for any. */
export function playersIn(file: ScenarioFile): Scenario | Refusal {
  const { name, units } = must(file.sides[0], 'side');
  const { sides } = scenarioFileSchema.parse({
    sides: [
      { name, units },
      { name: `Not ${name?.slice(0, 20) ?? ''}`, units },
    ],
  });
  return scenarioOf({ ...file, worlds: [], sides, expect: undefined });
}

/** Puts an encounter in place of all but the set-up's name and rules. */
export function takeEncounter({ scenario }: Encounter): void {
  const { description, turnLimit, sides } = scenarioFileSchema.parse(scenario);
  replan((file) => {
    const own = must(file.sides[0], 'side');
    const placed = sides.map((side, index) => ({
      ...side,
      id: undefined,
      // The players' ships stay as they were written, but for where they start.
      units: side.units.map((unit, place) => {
        const { at, vector, orbit } = unit;
        return index === 0 ? { ...must(own.units[place], 'ship'), at, vector, orbit } : unit;
      }),
    }));
    Object.assign(file, {
      description,
      turnLimit,
      worlds: [],
      sides: placed,
      map: undefined,
      expect: undefined,
    });
    return undefined;
  });
}
