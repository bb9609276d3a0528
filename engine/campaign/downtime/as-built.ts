// Reads the design of a campaign's ship or vehicle, to learn what it was like when new: its price, its
// systems and its magazines. Repairs, damage control, selling and the campaign's page all start here.

import { InputError } from '#engine/base';
import { conditionAfter, isSound, outfit, weaponOf, type Design, type Rules } from '#engine/rules';
import {
  completeDesign,
  designFileSchema,
  speltVehicle,
  vehicleKit,
  type CampaignShip,
  type CampaignVehicle,
  type Locate,
} from '#engine/files';
import type { AsBuilt } from './yard.ts';

const unplaced: Locate = (_, message) => ({ message });

/** A ship's design under some rules. Throws an {@link InputError} if their tables lack something that it has. */
function designOf({ design }: CampaignShip, rules: Rules): Design {
  return completeDesign(designFileSchema.parse(design), rules, unplaced);
}

function shipAsBuilt(ship: CampaignShip, rules: Rules): AsBuilt {
  const design = designOf(ship, rules);
  const { systems, batteries } = outfit(design, rules);
  const { prices } = rules.refit;
  const magazines = batteries.flatMap(({ id, weapon, guns, ammunition: full }) => {
    const isSand = weaponOf(rules, weapon).kind === 'sand';
    return full === null
      ? []
      : { id, full, priceEach: isSand ? rules.crew.canisterCost : guns * prices.missile };
  });
  return { price: design.cost ?? design.tons * prices.ton, systems, magazines };
}

function vehicleAsBuilt({ design }: CampaignVehicle, rules: Rules): AsBuilt {
  const { systems, arms } = vehicleKit(speltVehicle(design, rules, unplaced), rules);
  const { prices } = rules.refit;
  const magazines = arms.flatMap(({ id, loaded: full }) =>
    full === null ? [] : { id, full, priceEach: prices.magazine / full },
  );
  return { price: prices.vehicle, systems, magazines };
}

/** A craft as it was built, in the points that its wear is counted in. One from an old aftermath may have weapons that these tables lack, and is `refused`. */
export function asBuilt(
  craft: CampaignShip | CampaignVehicle,
  rules: Rules,
): AsBuilt | { refused: string } {
  const system = craft.wear.under ?? rules.system;
  const counting = system === rules.system ? rules : { ...rules, system };
  try {
    return craft.kind === 'ship' ? shipAsBuilt(craft, counting) : vehicleAsBuilt(craft, counting);
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}

/** Whether a ship's hull or power plant is out, so that it would begin a battle disabled. */
export function isLaidUp(ship: CampaignShip, rules: Rules): boolean {
  const { damage } = ship.wear;
  const built = Object.keys(damage).length > 0 ? asBuilt(ship, rules) : undefined;
  if (!built || 'refused' in built) return false;
  const systems = built.systems.map((system) => {
    const worn = { ...system, damage: damage[system.id] ?? 0 };
    return { ...worn, condition: conditionAfter(worn) };
  });
  return !isSound({ systems });
}
