import { sumBy } from 'es-toolkit';
import { freeze } from 'immer';
import { groundMaps, signAt } from '../battle/map.ts';
import { InputError, type Problem } from '../errors.ts';
import { length } from '../hex/hex.ts';
import { LIMITS } from '../limits.ts';
import { worldBetween } from '../space/worlds.ts';
import type { SystemName } from '../tables/rules.ts';
import { conform } from './document/conform.ts';
import type { Document } from './document/document.ts';
import type { Source } from './document/text.ts';
import { withIds } from './expectations.ts';
import { scenarioFileSchema, type ScenarioFile } from './files.ts';
import { crewFinder, designFinder, fetchNamed, type Fetching } from './finders.ts';
import { applyHouseRules } from './house-rules.ts';
import { readScenario } from './identify.ts';
import { readRows } from './maps.ts';
import { nameSides } from './roster.ts';
import type { Scenario } from './scenario.ts';
import { following, loadAftermath } from './sequel.ts';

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
  const file = withAftermath(document, conform(document, scenarioFileSchema), options);
  const units = sumBy(file.sides, (side) => side.units.length);
  if (units > LIMITS.units) {
    const message = `${units} units are past the limit of ${LIMITS.units.toLocaleString('en')}`;
    throw new InputError(document.problem(['sides'], message));
  }
  const rules = applyHouseRules(
    document,
    { ...file.rules, system: options.system ?? file.rules.system },
    file.houseRules,
  );
  const ground = groundOf(document, file.map);
  const findDesign = designFinder(document, rules, options);
  const sides = nameSides(document, file.sides, {
    rules,
    ground: groundMaps(ground)[0],
    findDesign,
    findMembers: crewFinder(document, rules, options),
  });
  if (sumBy(sides, ({ figures = [] }) => figures.length) > LIMITS.figures)
    throw new InputError(
      document.problem(
        ['sides'],
        `the people and vehicles are past the limit of ${LIMITS.figures}`,
      ),
    );
  const { name, description = '', turnLimit, worlds, expect } = file;
  refuseMisplaced(document, file);
  const scenario = {
    name,
    description,
    rules,
    turnLimit,
    worlds,
    ...(ground && { ground }),
    sides,
  };
  return freeze(
    expect
      ? {
          ...scenario,
          expect: withIds(expect, sides, document.problem),
        }
      : scenario,
    true,
  );
}

function withAftermath(
  document: Document,
  file: ScenarioFile,
  options: ScenarioOptions,
): ScenarioFile {
  const locate = (message: string): Problem => document.problem(['after'], message);
  const source =
    options.after ??
    (file.after === undefined
      ? undefined
      : fetchNamed('aftermath', new Map(), file.after, options, locate));
  return source
    ? following(file, loadAftermath(source), (message) => new InputError(locate(message)))
    : file;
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
