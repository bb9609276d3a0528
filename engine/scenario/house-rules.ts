import { mapValues } from 'es-toolkit';
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { match, unknownName } from '../names.ts';
import { STANDARD_TABLES, tablesSchema, type optionsSchema, type Rules } from '../tables/rules.ts';
import { isMapping, keyIn, within, type Document, type Locate } from './document/document.ts';
import { spelt, speltVehicle } from './characters.ts';
import { checked, tidied } from './document/conform.ts';

/** The standard tables with a scenario's own figures laid over them. */
export function applyHouseRules(
  document: Document,
  options: z.infer<typeof optionsSchema>,
  houseRules: unknown,
): Rules {
  const path = ['houseRules'];
  const changes = tidied(document, tablesSchema, houseRules ?? {}, path);
  refuseStrayWeapons(document, changes);
  const rules = {
    ...checked(document, tablesSchema, overlay(STANDARD_TABLES, changes), path),
    ...options,
  };
  return houseRules === undefined
    ? rules
    : withNamesSpelt(rules, within(document.problem, ...path));
}

/** Some tables name the rows of others. */
function withNamesSpelt(rules: Rules, locate: Locate): Rules {
  const { boarding, people, vehicles } = rules;
  const person = (key: 'crew' | 'troops'): string =>
    keyIn(people, 'person', boarding[key].design, within(locate, 'boarding', key, 'design'));
  return {
    ...rules,
    boarding: {
      ...boarding,
      crew: { ...boarding.crew, design: person('crew') },
      troops: { ...boarding.troops, design: person('troops') },
    },
    people: mapValues(people, (row, id) => spelt(row, rules, within(locate, 'people', id))),
    vehicles: mapValues(vehicles, (row, id) =>
      speltVehicle(row, rules, within(locate, 'vehicles', id)),
    ),
  };
}

/** A new weapon states its kind, so an unknown name without one is a slip for a standard weapon. */
function refuseStrayWeapons(document: Document, changes: unknown): void {
  const weapons = isMapping(changes) && isMapping(changes.weapons) ? changes.weapons : {};
  const standard = Object.keys(STANDARD_TABLES.weapons);
  for (const [name, weapon] of Object.entries(weapons)) {
    if (match(name, standard) || (isMapping(weapon) && 'kind' in weapon)) continue;
    const message = `${unknownName('weapon', name, standard)} (a new weapon needs a "kind")`;
    throw new InputError(document.problem(['houseRules', 'weapons', name], message));
  }
}

/** Keys are merged, so a house rule names only what it changes. A list replaces the whole list. */
function overlay(standard: unknown, changes: unknown): unknown {
  if (!isMapping(standard) || !isMapping(changes)) return changes;
  const merged = new Map(Object.entries(standard));
  for (const [typed, change] of Object.entries(changes)) {
    const key = match(typed, Object.keys(standard)) ?? typed;
    merged.set(key, overlay(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}
