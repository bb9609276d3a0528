import { freeze } from 'immer';
import type { Design } from '../battle/design.ts';
import { standardHits } from '../battle/points.ts';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { sum } from '../lists.ts';
import { match, unknownName } from '../names.ts';
import { bandSchema, type Band } from '../tables/bands.ts';
import { STANDARD_RULES, weaponOf, type Rules } from '../tables/rules.ts';
import { SENSOR_TYPES } from '../tables/sensors.ts';
import { conform } from './document/conform.ts';
import type { Path } from './document/document.ts';
import type { Source } from './document/text.ts';
import { BAND_ALIASES, designFileSchema, type DesignFile } from './files.ts';
import { readAs } from './kind.ts';

/** How to read a design. */
export interface DesignOptions {
  /** The tables that give its weapons and points. The default is the standard ones. */
  readonly rules?: Rules;
  /** Told what was assumed, or looks like a slip, in a craft profile. */
  readonly onWarning?: ((warning: Problem) => void) | undefined;
}

/** Reads a design from YAML, JSON or a MegaTraveller craft profile. Throws an {@link InputError}. */
export function loadDesign(source: Source, options: DesignOptions = {}): Design {
  const { rules = STANDARD_RULES, onWarning } = options;
  const document = readAs('design', source, onWarning);
  return completeDesign(conform(document, designFileSchema), rules, (path, message) =>
    document.problem(path, message),
  );
}

type Locate = (path: Path, message: string) => Problem;

/** Fills in what a design leaves to the rules: its points, gunners and sensors' ranges. */
export function completeDesign(file: DesignFile, rules: Rules, locate: Locate): Design {
  const batteries = batteriesOf(file, rules, locate);
  const total = sum(batteries, ({ count }) => count);
  if (total > LIMITS.batteries) {
    const message = `${total} batteries are past the limit of ${LIMITS.batteries.toLocaleString('en')} a ship`;
    throw new InputError(locate(['batteries'], message));
  }
  const { kind, name, tl, tons, thrust, jump, armour, computer, computers, emission, masking } =
    file;
  const standard = standardHits(file, rules);
  const points = (system: keyof Design['hits']): Design['hits']['hull'] =>
    file.hits[system] ?? standard[system];
  const design: Design = {
    ...{ kind, name, tl, tons, thrust, jump, armour, computer, computers },
    gunners: file.gunners ?? total,
    emission,
    masking,
    sensors: sensorsOf(file, rules),
    batteries,
    hits: {
      hull: points('hull'),
      power: points('power'),
      manoeuvre: points('manoeuvre'),
      jump: points('jump'),
      bridge: points('bridge'),
      computer: points('computer'),
      sensor: points('sensor'),
    },
  };
  return freeze(design, true);
}

function batteriesOf(file: DesignFile, rules: Rules, locate: Locate): Design['batteries'] {
  const weapons = Object.keys(rules.weapons);
  return file.batteries.map(({ weapon: typed, guns, count, bearing = count, salvos }, index) => {
    const refuse = (key: string, message: string): InputError =>
      new InputError(locate(['batteries', index, key], message));
    const weapon = match(typed, weapons);
    if (weapon === undefined) throw refuse('weapon', unknownName('weapon', typed, weapons));
    if (bearing > count)
      throw refuse('bearing', `${bearing} batteries cannot bear when there are ${count}`);
    const group = { weapon, guns, count, bearing };
    if (weaponOf(rules, weapon).kind === 'missile')
      return { ...group, salvos: salvos ?? rules.missiles.salvos };
    if (salvos !== undefined) throw refuse('salvos', 'only a missile battery has salvos');
    return group;
  });
}

function sensorsOf(file: DesignFile, rules: Rules): Design['sensors'] {
  const aliases: Readonly<Record<string, Band>> = BAND_ALIASES;
  const fitted = SENSOR_TYPES.flatMap((type): [string, Band][] => {
    const reach = file.sensors[type] ?? false;
    if (reach === false) return [];
    return [
      [
        type,
        reach === true ? rules.sensors.reach[type] : (aliases[reach] ?? bandSchema.parse(reach)),
      ],
    ];
  });
  return Object.fromEntries(fitted);
}
