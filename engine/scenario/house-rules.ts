import { match } from '../names.ts';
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
  return { ...checked(document, tablesSchema, overlay(STANDARD_TABLES, changes), path), system };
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
