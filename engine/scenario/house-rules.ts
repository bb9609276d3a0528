import { InputError } from '../errors.ts';
import { match, unknownName } from '../names.ts';
import { STANDARD_TABLES, tablesSchema, type Rules, type SystemName } from '../tables/rules.ts';
import { checked, tidied } from './document/conform.ts';
import { isMapping, type Document } from './document/document.ts';

/** The standard tables with a scenario's own figures laid over them. */
export function applyHouseRules(
  document: Document,
  system: SystemName,
  houseRules: unknown,
): Rules {
  const path = ['houseRules'];
  const changes = tidied(document, tablesSchema, houseRules ?? {}, path);
  refuseStrayWeapons(document, changes);
  return { ...checked(document, tablesSchema, overlay(STANDARD_TABLES, changes), path), system };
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
