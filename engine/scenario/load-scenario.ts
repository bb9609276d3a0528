import { freeze } from 'immer';
import type { Design } from '../battle/design.ts';
import { groundMaps, signAt } from '../battle/map.ts';
import { InputError, type Problem } from '../errors.ts';
import { length } from '../hex/hex.ts';
import { LIMITS } from '../limits.ts';
import { sum } from '../lists.ts';
import { match, unknownName } from '../names.ts';
import { worldBetween } from '../space/worlds.ts';
import type { Rules, SystemName } from '../tables/rules.ts';
import { conform } from './document/conform.ts';
import type { Document, Path } from './document/document.ts';
import type { Source } from './document/text.ts';
import { withIds } from './expectations.ts';
import { scenarioFileSchema, type DesignFile, type ScenarioFile } from './files.ts';
import { applyHouseRules } from './house-rules.ts';
import { readScenario } from './identify.ts';
import { isProfileText, splitPick } from './imports/entries.ts';
import { completeDesign, loadDesign } from './load-design.ts';
import { readRows } from './maps.ts';
import { nameSides } from './roster.ts';
import type { Scenario } from './scenario.ts';
import { STOCK_DESIGNS } from './stock-files.ts';

/** How to read a scenario. */
export interface ScenarioOptions {
  /** Fetches a design that the scenario names by its path. It may throw an {@link InputError}. */
  readonly readFile?: (path: string) => Source | Source['content'];
  /** The rules system to use in place of the scenario's own. */
  readonly system?: SystemName | undefined;
  /** Told what an import assumed, had no use for, or took to be a slip. */
  readonly onWarning?: (warning: Problem) => void;
}

/** Reads a scenario from YAML or JSON. Throws an {@link InputError} that names the file and line. */
export function loadScenario(source: Source, options: ScenarioOptions = {}): Scenario {
  const document = readScenario(source);
  const file = conform(document, scenarioFileSchema);
  const units = sum(file.sides, (side) => side.units.length);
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
  });
  if (sum(sides, ({ figures = [] }) => figures.length) > LIMITS.figures)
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
          expect: withIds(expect, sides, (path, message) => document.problem(path, message)),
        }
      : scenario,
    true,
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
    units.forEach(({ at, vector, orbit }, index) => {
      const refuse = (key: string, message: string): InputError =>
        new InputError(document.problem(['sides', side, 'units', index, key], message));
      const world = worldBetween(worlds, at, at);
      if (world) throw refuse('at', `this hex is inside ${world.name}`);
      if (orbit && length(vector) > 0)
        throw refuse('orbit', 'a ship in orbit holds its hex, so it cannot have a vector');
    });
  });
}

/** Finds the design that a unit gives: one written or pasted in place, a stock one, or one in another file. */
function designFinder(
  document: Document,
  rules: Rules,
  { readFile, onWarning }: ScenarioOptions,
): (given: string | DesignFile, path: Path) => Design {
  const loaded = new Map<string, Design>();
  const sourceOf = (given: string): Source => {
    const ids = [...STOCK_DESIGNS.keys()];
    const stock = STOCK_DESIGNS.get(match(given, ids) ?? '');
    if (stock) return stock;
    if (!/[./\\]/.test(given)) {
      const unknown = unknownName('design', given, ids);
      throw new InputError(
        unknown.endsWith('?') ? unknown : `${unknown}, or a file with its extension`,
      );
    }
    if (!readFile)
      throw new InputError('other files cannot be read from here; write the design in place');
    const read = readFile(given);
    return typeof read === 'object' && 'content' in read ? read : { file: given, content: read };
  };
  return (given, path) => {
    if (typeof given !== 'string') {
      return completeDesign(given, rules, (rest, message) =>
        document.problem([...path, ...rest], message),
      );
    }
    const known = loaded.get(given);
    if (known) return known;
    const isProfile = isProfileText(given);
    const [name, ship] = isProfile ? [given] : splitPick(given);
    let source: Source;
    try {
      source = isProfile ? { file: 'the profile', content: given } : sourceOf(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(document.problem(path, error.message));
    }
    const design = loadDesign(source, { rules, ship, onWarning });
    loaded.set(given, design);
    return design;
  };
}
