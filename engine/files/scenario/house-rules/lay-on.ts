// Merges layers of house rules over the rules' tables, and checks the result. A problem is reported
// at the line of the layer that caused it. `layers.ts` reads the layers.

import { mapValues, maxBy } from 'es-toolkit';
import type { Immutable } from 'immer';
import type { z } from 'zod';
import { foldCase, InputError, must, quote, unknownName } from '#engine/base';
import { rulesSchema, type Rules } from '#engine/rules';
import { isMapping } from '../../document/mapping.ts';
import { spelt, speltVehicle } from '../characters.ts';
import { checked } from '../../document/conform.ts';
import { keyIn, valueAt, within, type Locate, type Path } from '../../document/document.ts';
import type { Layer } from './layers.ts';

/** Rules with house rules laid over them, in order. Only the result need be valid as a whole. */
export function layOn(
  base: Immutable<z.input<typeof rulesSchema>>,
  layers: readonly Layer[],
): Rules {
  if (layers.length === 0) return rulesSchema.parse(base, { jitless: true });
  const value = layers.reduce<unknown>(
    (under, { tables, locate }) => overlay(under, tables, [], locate),
    base,
  );
  const problem: Locate = (path, message) => authorOf(path, layers).locate(path, message);
  refuseStrayWeapons(value, problem);
  return withNamesSpelt(checked({ value, problem }, rulesSchema, value, []), problem);
}

/** Keys are merged, so a house rule names only what it changes. A list replaces the whole list. */
function overlay(under: unknown, changes: unknown, path: Path, locate: Locate): unknown {
  if (!isMapping(under)) return changes;
  // This is refused now, since the final check would report it as figures that a later layer lacks.
  if (!isMapping(changes)) {
    const message = `${quote(String(path.at(-1)))} must be keys with values, in the form { key: value }`;
    throw new InputError(locate(path, message));
  }
  const merged = new Map(Object.entries(under));
  const keys = new Map(Object.keys(under).map((key) => [foldCase(key), key]));
  for (const [typed, change] of Object.entries(changes)) {
    const key = keys.get(foldCase(typed)) ?? typed;
    if (change !== undefined)
      merged.set(key, overlay(merged.get(key), change, [...path, key], locate));
  }
  return Object.fromEntries(merged);
}

/**
 * The layer to blame for a problem at a path: the last of those that go farthest along it. A list
 * comes whole from one layer, so the path ends there.
 */
function authorOf(path: Path, layers: readonly Layer[]): Layer {
  const reach = ({ tables }: Layer): number => {
    let part: unknown = tables;
    const short = path.findIndex((step) => {
      part = valueAt(part, foldCase(String(step)));
      return part === undefined;
    });
    return short < 0 ? path.length : short;
  };
  return must(maxBy(layers.toReversed(), reach), 'layer');
}

/**
 * Refuses a weapon with no `kind`. A new weapon must state its kind, so a name without one is a
 * misspelling of another weapon.
 */
function refuseStrayWeapons(rules: unknown, locate: Locate): void {
  const weapons = isMapping(rules) && isMapping(rules.weapons) ? rules.weapons : {};
  const hasKind = (name: string): boolean => valueAt(weapons[name], 'kind') !== undefined;
  const names = Object.keys(weapons);
  const stray = names.find((name) => !hasKind(name));
  if (stray === undefined) return;
  const message = `${unknownName('weapon', stray, names.filter(hasKind))} (a new weapon needs a "kind")`;
  throw new InputError(locate(['weapons', stray], message));
}

/** Checks the names by which some tables refer to the rows of others, and puts them in their proper spelling. */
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
