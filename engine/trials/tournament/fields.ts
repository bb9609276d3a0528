// Puts entrants' designs into a scenario, in place of its own ships. The places, courses, crews and
// objectives stay as the scenario has them.

import { omit, range } from 'es-toolkit';
import { add, credits, InputError, LIMITS, quote, scale, type Hex } from '#engine/base';
import { worldBetween, type Design, type ShipPlacement } from '#engine/rules';
import { sizeRefusal, type Scenario, type ScenarioSide } from '#engine/files';

/** Each further ship of a squadron lies this far from the last, to one side and then the other. */
const INTERVAL: Hex = [-1, 2];

/** What one side is given. */
export interface Field {
  readonly name: string;
  readonly design: Design;
  /** If this is set, the side has a squadron of so many in place of its one ship. */
  readonly ships?: number | undefined;
}

/** How many ships of a design a budget buys. */
export function squadronSize({ name, design: { cost } }: Field, budget: number): number {
  if (cost === undefined || cost === 0)
    throw new InputError(
      `${quote(name)} has no "cost" above 0, which --budget needs of every design.`,
    );
  if (cost > budget)
    throw new InputError(`${quote(name)} costs ${credits(cost)}, which is more than the budget.`);
  const ships = Math.floor(budget / cost);
  if (ships > LIMITS.units / 2)
    throw new InputError(
      `The budget buys ${ships} of ${quote(name)}, which is past the limit of ${LIMITS.units / 2} a side.`,
    );
  return ships;
}

export function withDesigns(scenario: Scenario, fieldOf: (side: string) => Field): Scenario {
  const fielded = {
    ...omit(scenario, ['expect', 'scene']),
    sides: scenario.sides.map((side) => {
      const field = fieldOf(side.id);
      return { ...side, name: field.name, units: shipsOf(scenario, side, field) };
    }),
  };
  const tooLarge = sizeRefusal(fielded);
  if (tooLarge !== undefined) throw new InputError(`In ${quote(scenario.name)}, ${tooLarge}.`);
  return fielded;
}

/** A ship with another design. Its damage was counted in the old design's points, and is dropped. */
export function redesigned(ship: ShipPlacement, design: Design): ShipPlacement {
  return { ...omit(ship, ['wear']), design };
}

function shipsOf(
  { name: title, worlds }: Scenario,
  { id, units }: ScenarioSide,
  { design, ships }: Field,
): ShipPlacement[] {
  const own = units
    .filter(({ aboard, launchedFrom }) => (aboard ?? launchedFrom) === undefined)
    .map((ship) => redesigned(ship, design));
  const [leader, other] = own;
  if (!leader)
    throw new InputError(`In ${quote(title)}, ${quote(id)} has no ship in space to replace.`);
  if (ships === undefined) return own;
  if (other)
    throw new InputError(
      `--budget needs one ship a side, and in ${quote(title)}, ${quote(id)} has more.`,
    );
  const followers = range(1, ships).map((place): ShipPlacement => {
    const at = add(leader.at, scale(INTERVAL, Math.ceil(place / 2) * (place % 2 === 0 ? -1 : 1)));
    if (worldBetween(worlds, at, at))
      throw new InputError(`In ${quote(title)}, a squadron of ${ships} would reach into a world.`);
    const name = `${leader.name.slice(0, LIMITS.nameLength - 4)} ${place + 1}`;
    return { ...omit(leader, ['members', 'dockedWith']), name, at };
  });
  return [leader, ...followers];
}
