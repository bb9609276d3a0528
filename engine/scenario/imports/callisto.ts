import { z } from 'zod';
import { standardHits } from '../../model/points.ts';
import { LIMITS } from '../../limits.ts';
import { groupBy } from '../../lists.ts';
import { fold, match, nameSchema, quote, unknownName } from '../../names.ts';
import { STANDARD_RULES } from '../../tables/rules.ts';
import { conform } from '../document/conform.ts';
import { isMapping, valueAt, within, type Document, type Path } from '../document/document.ts';
import { nameOfMapping, type Entry, type Line } from './import-log.ts';
import { groupAt, type Group } from './factors.ts';

// The ships of Callisto, which are JSON in Mongoose Traveller's numbers.

const whole = z.int().min(0);

const gunSchema = z.object({ kind: z.string() });
const weaponSchema = z.object({
  kind: z.string().optional(),
  guns: z.array(gunSchema).max(30).optional(),
  mount: z.union([
    z.string(),
    z.object({ turret: whole.optional(), bay: z.string().optional(), battery: whole.optional() }),
  ]),
});

const shipSchema = z.object({
  name: nameSchema.default('Ship'),
  displacement: whole,
  hull: whole.optional(),
  armor: whole.default(0),
  maneuver: whole.default(0),
  jump: whole.default(0),
  sensors: z
    .enum(['basic', 'civilian', 'military', 'improved', 'advanced'])
    .meta({ title: 'sensor grade' })
    .optional(),
  stealth: z.string().optional(),
  computer: whole.optional(),
  weapons: z.array(weaponSchema).max(LIMITS.batteries).default([]),
  tl: whole,
});
type Ship = z.infer<typeof shipSchema>;

const KINDS: Readonly<Record<string, string>> = {
  beam: 'beam-laser',
  pulse: 'pulse-laser',
  missile: 'missile',
  sand: 'sandcaster',
  particle: 'particle-accelerator',
  plasma: 'plasma-gun',
  fusion: 'fusion-gun',
  meson: 'meson-gun',
  repulsor: 'repulsor',
};

const BAY_FACTORS: Readonly<Record<string, number>> = { small: 3, medium: 6, large: 9 };

const MILITARY = { activeEms: 'far-orbit', passiveEms: 'interplanetary' };
const SENSORS: Readonly<Record<NonNullable<Ship['sensors']>, object>> = {
  basic: { activeEms: 'planetary' },
  civilian: { activeEms: 'planetary', passiveEms: 'interplanetary' },
  military: MILITARY,
  improved: { ...MILITARY, densitometer: true },
  advanced: { ...MILITARY, densitometer: true, neutrino: true },
};

const [BARE_ARMOUR, ARMOUR_A_POINT] = [40, 2];
const [BANDWIDTH_A_MODEL, BEST_MODEL] = [5, 9];

/** A plain hull has a point for each 2.5 tons. */
const TONS_A_HULL_POINT = 2.5;

/** The key of the original that each of a design's comes from, for placing an error. */
const KEY_OF: Readonly<Record<string, string>> = {
  tons: 'displacement',
  thrust: 'maneuver',
  batteries: 'weapons',
  hits: 'hull',
};

function isShip(value: unknown): value is Readonly<Record<string, unknown>> {
  return isMapping(value) && valueAt(value, 'displacement') !== undefined && !('tons' in value);
}

/** The Callisto ships of a document that holds one, or a list of them. */
export function callistoShipsIn(document: Document): Omit<Entry, 'line'>[] {
  const { value: all, problem } = document;
  const values: readonly unknown[] = Array.isArray(all) ? all : [all];
  if (!values.every(isShip)) return [];
  return values.map((value, index) => {
    const locate = Array.isArray(all) ? within(problem, index) : problem;
    return {
      name: nameOfMapping(value),
      read: (lineAt) => readShip(value, (path) => lineAt(locate(path, '').line ?? 1)),
    };
  });
}

const KEYS = [shipSchema, weaponSchema].flatMap(({ shape }) => Object.keys(shape));

/** Callisto has keys that mean nothing here, and gains more. They are put in `strangers`. */
function withoutStrangers(value: unknown, strangers: string[]): unknown {
  if (Array.isArray(value)) return value.map((each: unknown) => withoutStrangers(each, strangers));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).flatMap(([key, part]): [string, unknown][] => {
    const known = match(key, KEYS);
    if (known !== undefined)
      return [[known, known === 'mount' ? part : withoutStrangers(part, strangers)]];
    strangers.push(key);
    return [];
  });
  return Object.fromEntries(entries);
}

function readShip(value: unknown, lineOf: (path: Path) => Line): Document {
  const idle: string[] = [];
  const original: Document = {
    value: withoutStrangers(value, idle),
    problem: (path, message) => lineOf(path).problem(message),
  };
  const ship = conform(original, shipSchema);
  const { name, tl, displacement: tons, hull } = ship;
  const { sensors = 'civilian', computer = BANDWIDTH_A_MODEL } = ship;
  const line = lineOf([]);
  for (const key of ['sensors', 'computer', 'hull'] as const)
    if (ship[key] === undefined) line.assumed(`"${key}" is not given, so the plainest is assumed`);
  const armour = BARE_ARMOUR + ARMOUR_A_POINT * ship.armor;
  const model = Math.min(BEST_MODEL, Math.ceil(computer / BANDWIDTH_A_MODEL));
  line.assumed(
    `armor ${ship.armor} is taken as ${armour}, computer ${computer} as model ${model}, and ${sensors} sensors as ${Object.keys(SENSORS[sensors]).join(', ')}`,
  );
  line.assumed(
    'it is given three computers, moderate emissions, a gunner a battery, and the usual salvos',
  );
  if (hull !== undefined && Math.abs(hull * TONS_A_HULL_POINT - tons) > 5 + tons * 0.7)
    lineOf(['hull']).slip(
      `a hull of ${hull} is far from the usual for ${tons} tons, but is used as given`,
    );
  const groups = ship.weapons.flatMap((weapon, index) =>
    groupsOf(weapon, lineOf(['weapons', index])),
  );
  line.ignore(idle);
  const plain = { tons: (hull ?? 0) * TONS_A_HULL_POINT, thrust: 0, jump: 0 };
  const design = {
    name,
    tl,
    tons,
    thrust: ship.maneuver,
    jump: ship.jump,
    armour,
    computer: model,
    masking: ship.stealth !== undefined,
    sensors: SENSORS[sensors],
    batteries: [...groupBy(groups, (group) => JSON.stringify(group)).values()].map((alike) => ({
      ...alike[0],
      count: alike.length,
    })),
    ...(hull && { hits: { hull: standardHits(plain, STANDARD_RULES).hull } }),
  };
  return {
    value: design,
    problem: ([key], message) => original.problem([KEY_OF[String(key)] ?? String(key)], message),
  };
}

/** Each mount is a battery, or one for each kind of gun in it. */
function groupsOf({ kind = '', guns, mount }: Ship['weapons'][number], line: Line): Group[] {
  const { turret, bay, battery }: Exclude<typeof mount, string> =
    typeof mount === 'string' ? {} : mount;
  if (battery !== undefined) {
    line.unused('a point-defence battery has no effect in these rules');
    return [];
  }
  const plain =
    typeof mount === 'string' ? match(mount, ['turret', 'barbette', 'fixedMount']) : 'turret';
  const factor = BAY_FACTORS[fold(bay ?? '')];
  if (plain === undefined || (bay !== undefined && typeof factor !== 'number'))
    throw line.refusal(
      'a mount must be a Turret, Barbette, FixedMount, or a Small, Medium or Large Bay',
    );
  const kinds = groupBy(guns ?? [{ kind }], (gun) => gun.kind);
  return [...kinds].flatMap(([typed, alike]): Group | [] => {
    const weapon = KINDS[match(typed, Object.keys(KINDS)) ?? ''];
    if (weapon === undefined) {
      if (!/^(?:pointdefence|torpedo|ion|railgun|massdriver)/.test(fold(typed)))
        throw line.refusal(unknownName('kind of weapon', typed, Object.keys(KINDS)));
      line.unused(`a ${quote(typed)} has no effect in these rules`);
      return [];
    }
    if (factor !== undefined) return groupAt(weapon, 'bay', factor, 0);
    if (plain !== 'barbette') return { weapon, guns: guns ? alike.length : (turret ?? 1) };
    const size = weapon === KINDS.particle ? 1 : 3;
    line.assumed(`a barbette is taken for a turret of ${size}`);
    return { weapon, guns: size };
  });
}
