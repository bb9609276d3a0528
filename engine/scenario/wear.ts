import type { Wear } from '../model/new-ship.ts';
import type { Design } from '../model/design.ts';
import { ZERO } from '../hex/hex.ts';
import { newKitOf, outfit } from '../systems/fitting.ts';
import type { VehicleDesign } from '../tables/people.ts';
import type { Rules, SystemName } from '../tables/rules.ts';
import { keyIn } from './characters.ts';
import type { Locate } from './document/document.ts';

interface Parts {
  readonly systems: readonly { readonly id: string }[];
  readonly magazines: readonly { readonly id: string }[];
}

export function partsOfShip(design: Design, rules: Rules): Parts {
  const { systems, batteries } = outfit(design, rules);
  return { systems, magazines: batteries.filter(({ ammunition }) => ammunition !== null) };
}

export function partsOfVehicle(design: VehicleDesign, rules: Rules): Parts {
  const { systems, arms } = newKitOf(
    { kind: 'vehicle', name: design.name, at: ZERO, design },
    rules,
  );
  return { systems, magazines: arms.filter(({ loaded }) => loaded !== null) };
}

/** A craft's wear, with its systems and batteries under their ids. Unless it says otherwise, it is counted in the scenario's own rules. */
export function speltWear(
  wear: Wear,
  { systems, magazines }: Parts,
  own: SystemName,
  locate: Locate,
): Wear {
  const spelt = (
    key: 'damage' | 'ammunition',
    what: string,
    parts: Parts['systems'],
  ): Wear['damage'] => {
    const known = Object.fromEntries(parts.map(({ id }) => [id, id]));
    return Object.fromEntries(
      Object.entries(wear[key]).map(([typed, figure]) => [
        Object.hasOwn(known, typed) ? typed : keyIn(known, what, typed, [key, typed], locate),
        figure,
      ]),
    );
  };
  return {
    ...wear,
    under: wear.under ?? own,
    damage: spelt('damage', 'system', systems),
    ammunition: spelt('ammunition', 'battery with a magazine', magazines),
  };
}
