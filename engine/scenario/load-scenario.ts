import { sumBy } from 'es-toolkit';
import { freeze } from 'immer';
import { unitsRefusal } from '../model/fleet-size.ts';
import { groundMaps, signAt } from '../model/map.ts';
import { InputError } from '../errors.ts';
import { length } from '../hex/hex.ts';
import { worldBetween } from '../space/worlds.ts';
import type { SystemName } from '../tables/rules.ts';
import { followOn } from './campaign/follow-on.ts';
import { conform } from './document/conform.ts';
import type { Document } from './document/document.ts';
import type { Source } from './document/text.ts';
import { withIds } from './expectations.ts';
import { scenarioFileSchema, type ScenarioFile } from './files.ts';
import { crewFinder, designFinder, fetchNamed, type Fetching } from './finders.ts';
import { applyHouseRules } from './house-rules.ts';
import { readScenario } from './identify.ts';
import { readRows } from './maps.ts';
import { briefSides, nameSides } from './roster.ts';
import type { Scenario } from './scenario.ts';
import { sizeRefusal } from './size.ts';

/** How to read a scenario. */
export interface ScenarioOptions extends Fetching {
  /** An aftermath to follow on from, in place of any that the scenario names. */
  readonly after?: Source | undefined;
  /** The rules system to use in place of the scenario's own. */
  readonly system?: SystemName | undefined;
}

/** Reads a scenario from YAML or JSON. Throws an {@link InputError} that names the file and line. */
export function loadScenario(source: Source, options: ScenarioOptions = {}): Scenario {
  const document = readScenario(source);
  const file = conform(document, scenarioFileSchema);
  refuseTooMany(document, file);
  const ownSystem = file.rules.system;
  const rules = applyHouseRules(
    document,
    { ...file.rules, system: options.system ?? ownSystem },
    file.houseRules,
  );
  const ground = groundOf(document, file.map);
  const setting = {
    rules,
    ownSystem,
    ground: groundMaps(ground)[0],
    findDesign: designFinder(document, rules, options),
    findMembers: crewFinder(document, rules, options),
  };
  const after = aftermathOf(document, file, options);
  const { sides, reserves } = after
    ? followOn(document, file.sides, after, setting, options)
    : { sides: briefSides(document, file.sides, nameSides(document, file.sides, setting)) };
  refuseMisplaced(document, file);
  const { name, description = '', turnLimit, worlds, expect } = file;
  const scenario = {
    name,
    description,
    rules,
    turnLimit,
    worlds,
    ...(ground && { ground }),
    sides,
    ...(reserves && { reserves }),
    ...(expect && { expect: withIds(expect, sides, document.problem) }),
  };
  const tooLarge = sizeRefusal(scenario);
  if (tooLarge !== undefined) throw new InputError(document.problem(['sides'], tooLarge));
  return freeze(scenario, true);
}

/** This much is known before any design is read. */
function refuseTooMany(document: Document, { sides }: ScenarioFile): void {
  const refused = unitsRefusal(sumBy(sides, ({ units }) => units.length));
  if (refused !== undefined) throw new InputError(document.problem(['sides'], refused));
}

function aftermathOf(
  document: Document,
  { after }: ScenarioFile,
  options: ScenarioOptions,
): Source | undefined {
  if (options.after !== undefined || after === undefined) return options.after;
  return fetchNamed('aftermath', new Map(), after, options, (message) =>
    document.problem(['after'], message),
  );
}

function groundOf(document: Document, map: ScenarioFile['map']): Scenario['ground'] {
  if (map === undefined) return undefined;
  const { name, rows, at }: Exclude<typeof map, string> =
    typeof map === 'string' ? { name: 'The ground', rows: map, at: [0, 0] } : map;
  return {
    name,
    rows: readRows(
      rows,
      'ground',
      (message) => new InputError(document.problem(['map', 'rows'], message)),
    ),
    at,
  };
}

function refuseMisplaced(document: Document, { sides, worlds, map }: ScenarioFile): void {
  sides.forEach(({ units, objective: { take } }, side) => {
    if (take && !signAt({ rows: groundOf(document, map)?.rows ?? [] }, take.at))
      throw new InputError(
        document.problem(['sides', side, 'objective', 'take'], 'this place is not on the "map"'),
      );
    units.forEach(({ name, at, vector, orbit }, index) => {
      const refuse = (key: string, message: string): InputError =>
        new InputError(document.problem(['sides', side, 'units', index, key], message));
      const world = worldBetween(worlds, at, at);
      if (world)
        throw refuse(
          'at',
          `${name === undefined ? 'this' : `${name}'s`} hex is inside ${world.name}`,
        );
      if (orbit && length(vector) > 0)
        throw refuse('orbit', 'a ship in orbit holds its hex, so it cannot have a vector');
    });
  });
}
