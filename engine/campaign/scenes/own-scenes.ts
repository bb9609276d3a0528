// Scenes that a campaign makes for itself, with no file written by anybody: the party alone, to build a
// battle round or to find an encounter for, and an encounter that has been found.

import { partition, pick } from 'es-toolkit';
import { z } from 'zod';
import { InputError } from '#engine/base';
import {
  rulesOfFile,
  writtenSchema,
  type CampaignShip,
  type Scenario,
  type ScenarioOptions,
  type Written,
} from '#engine/files';
import { isLaidUp } from '../downtime/as-built.ts';
import { loadScenario } from '../load-scenario.ts';
import type { CampaignState } from '../log/state.ts';
import { shipsOf } from '../roster/holdings.ts';
import { laidUpRefusal } from './ships.ts';

/** The party's ships, less its carried craft, by whether they can fight. */
export function fleetOf(campaign: CampaignState): Record<'able' | 'laidUp', CampaignShip[]> {
  const rules = rulesOfFile(campaign.rules);
  const [laidUp, able] = partition(
    shipsOf(campaign).filter(({ side, carrier }) => side === campaign.party && carrier === null),
    (ship) => isLaidUp(ship, rules),
  );
  return { able, laidUp };
}

/** The party's ships that can fight, in line abreast, with one stranger's scout. Throws an {@link InputError} if it has none. */
export function partyAlone(campaign: CampaignState, options: ScenarioOptions = {}): Scenario {
  const { party, sides } = campaign;
  const { able: ships, laidUp } = fleetOf(campaign);
  if (ships.length === 0)
    throw new InputError(
      laidUp.length > 0 ? `${laidUpRefusal(laidUp)}.` : 'The party has no ship.',
    );
  const file = {
    sides: [
      {
        id: party,
        name: sides.find(({ id }) => id === party)?.name,
        units: ships.map(({ name }, place) => ({ name, at: [-20 - 3 * place, 6 * place] })),
      },
      {
        id: party === 'red' ? 'blue' : 'red',
        new: true,
        units: [{ design: 'scout', at: [20, 0] }],
      },
    ],
  };
  return loadScenario(
    { file: 'the party', content: JSON.stringify(file) },
    { ...options, campaign },
  );
}

const sidesSchema = z.array(z.looseObject({ units: z.array(writtenSchema) }));

/** An encounter's file as a campaign's scene. The party is given only by its ships' names, and the enemy is nobody whom it has met. */
export function encounterScene(encounter: Written): Written {
  const [party, ...others] = sidesSchema.parse(encounter.sides);
  const units = party?.units.map((unit) => pick(unit, ['name', 'at', 'vector']));
  const sides = [{ ...party, units }, ...others.map((side) => ({ new: true, ...side }))];
  return { ...encounter, sides };
}
