import { auditTime, distinctUntilChanged, filter, map } from 'rxjs';
import {
  fileOfScenario,
  loadScenario,
  scenarioFileSchema,
  stockDesign,
  toYaml,
  writtenScenario,
  type Encounter,
  type Scenario,
  type ScenarioFile,
  type Source,
  type UnitFile,
} from '#engine/host';
import {
  add,
  InputError,
  LIMITS,
  must,
  objectiveSchema,
  ORDINARY_CREW,
  unitId,
  ZERO,
  type Hex,
} from '#engine/model';
import type { Refusal } from '#engine/play';
import { capital, fold } from '#engine/words';
import { leaveBattle } from './host.ts';
import { addOwnSets } from './house-rules.ts';
import { complain } from './notices.ts';
import { PLANS, USUAL_PLAN } from './saves.ts';
import { now, screen$, update, type Part, type Plan } from './screen.ts';
import { randomName } from './storage.ts';

// Setting up a battle.

export type PlannedSide = ScenarioFile['sides'][number];
export type PlannedShip = UnitFile;

const SIDE_NAMES = ['Blue', 'Red', 'Green', 'Yellow', 'Violet', 'Orange'];
export const MOST_SIDES = SIDE_NAMES.length;

/** Where each side's first ship starts, 40 hexes from the one opposite. */
const STARTS: readonly Hex[] = [
  [-20, 0],
  [20, 0],
  [10, -20],
  [-10, 20],
  [-10, -20],
  [10, 20],
];

export function newFile(): ScenarioFile {
  return scenarioFileSchema.parse({
    name: 'My battle',
    houseRules: 'action-stations',
    sides: SIDE_NAMES.slice(0, 2).map((name) => ({ name })),
  });
}

/** A browser that stores nothing starts afresh each time. */
export async function storedFile(key: string): Promise<ScenarioFile> {
  const [stored] = await PLANS.read(key).catch(() => []);
  return scenarioFileSchema.safeParse(stored).data ?? newFile();
}

/** Opens the set-up where it was left. */
export async function showPlan(key?: string): Promise<void> {
  if (now().plan && (key ?? now().plan?.key) === now().plan?.key) return;
  const [stored] = await PLANS.read(key ?? USUAL_PLAN).catch(() => []);
  const { data: file = newFile(), error } = scenarioFileSchema.safeParse(stored);
  // One that cannot be opened is left as it is, and the new one is kept elsewhere.
  const fault = stored === undefined ? undefined : error?.issues[0];
  leaveBattle();
  update({
    plan: { key: fault ? randomName() : (key ?? USUAL_PLAN), file, part: { kind: 'battle' } },
  });
  if (fault)
    complain(
      `The saved set-up cannot be opened (${fault.path.join('.')}: ${fault.message}), so this is a new one.`,
    );
}

/** Opens a file as a set-up of its own, and leaves the usual one as it is. */
export function showAsPlan(file: ScenarioFile): void {
  leaveBattle();
  update({ plan: { key: randomName(), file, part: { kind: file.map ? 'map' : 'battle' } } });
}

export function changeScenario(scenario: Scenario): void {
  showAsPlan(fileOfScenario(scenario));
  if (scenario.reserves)
    update({
      notice:
        'This set-up has only those who fight. Whoever sits the battle out, or stays aboard a landed ship, is left in the aftermath’s file.',
    });
}

export function pick(part: Part): void {
  const { plan } = now();
  if (plan) update({ plan: { ...plan, part } });
}

/** Changes the file, and picks any part that the change gives. */
export function replan(change: (file: ScenarioFile) => Part | undefined, isDrag = false): void {
  const { plan } = now();
  if (!plan) return;
  const file = structuredClone(plan.file);
  update({
    plan: { ...plan, file, part: change(file) ?? plan.part, before: isDrag ? plan.before : plan },
  });
}

export function undoPlan(): void {
  const { plan } = now();
  if (plan?.before) update({ plan: { ...plan.before, key: plan.key } });
}

export function startAfresh(): void {
  const { plan } = now();
  if (plan)
    update({ plan: { key: plan.key, file: newFile(), part: { kind: 'battle' }, before: plan } });
}

/** Stores every change to a set-up. One that another tab has changed meanwhile is kept apart. */
export function keepPlans(): void {
  const keep = async ({ key, file }: Plan): Promise<void> => {
    if (await PLANS.write(key, file)) return;
    const own = randomName();
    const { plan } = now();
    const notice =
      'Another tab has changed this set-up, so yours is now kept apart, and listed on the start page.';
    if (plan?.key === key) update({ plan: { ...plan, key: own }, notice });
    await PLANS.write(own, file);
  };
  screen$
    .pipe(
      map(({ plan }) => plan),
      distinctUntilChanged((a, b) => a?.file === b?.file),
      filter(Boolean),
      auditTime(200),
    )
    .subscribe(
      (plan) =>
        void keep(plan).catch(() =>
          update({ notice: 'This set-up could not be saved. Download its YAML to keep it.' }),
        ),
    );
}

export function shipAt(
  { sides }: ScenarioFile,
  { side, index }: Extract<Part, { kind: 'ship' }>,
): PlannedShip {
  return must(sides[side]?.units[index], 'such ship');
}

/** Names are kept apart across all sides, so that an objective needs no more than a name. */
export function unusedName({ sides }: ScenarioFile, stem: string): string {
  const taken = new Set(sides.flatMap(everyoneOf).map(({ name = '' }) => fold(name)));
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem.slice(0, LIMITS.nameLength - 5)} ${number}`;
    if (!taken.has(fold(name))) return name;
  }
}

export function put(
  file: ScenarioFile,
  side: number,
  ship: Omit<PlannedShip, 'at'> & { name: string },
): Part {
  const { units } = must(file.sides[side], 'such side');
  const last = units.at(-1);
  const [q, r] = last ? add(last.at, [-3, 6]) : (STARTS[side] ?? ZERO);
  units.push({ ...ship, name: unusedName(file, ship.name), at: [q, r] });
  return { kind: 'ship', side, index: units.length - 1 };
}

export function newShip(
  name: string,
  design: PlannedShip['design'],
): Omit<PlannedShip, 'at'> & { name: string } {
  return {
    name,
    design,
    vector: [0, 0],
    crew: { ...ORDINARY_CREW },
    dark: false,
    orbit: false,
    activeSensor: true,
  };
}

export function addStockShip(side: number, id: string): void {
  replan((file) => put(file, side, newShip(stockDesign(id).name, id)));
}

export function copyShipTo(side: number, ship: PlannedShip): void {
  replan((file) =>
    put(file, side, { ...structuredClone(ship), name: (ship.name ?? 'Ship').replace(/ \d+$/, '') }),
  );
}

export async function addHouseRules(sources: readonly Source[]): Promise<void> {
  await showPlan();
  replan((file) => {
    addOwnSets(file, sources);
    return { kind: 'battle' };
  });
}

interface Named {
  name?: string | undefined;
}

/** Every ship and figure of a side. */
export function everyoneOf({ units, people, vehicles, landed }: PlannedSide): Named[] {
  return [...units, ...people, ...vehicles, ...landed];
}

export function rename(file: ScenarioFile, unit: Named, name: string): void {
  if (
    file.sides
      .flatMap(everyoneOf)
      .some((other) => other !== unit && fold(other.name ?? '') === fold(name))
  ) {
    complain(`Another is already called ${name}, so this is still ${unit.name ?? 'unnamed'}.`);
    return;
  }
  passOnName(file, unit, name);
  unit.name = name;
}

/** A unit's new name, or with none its going, carries through to all that names it. */
function passOnName(file: ScenarioFile, unit: Named | undefined, name?: string): void {
  const old = unit?.name;
  if (!unit || old === undefined) return;
  // Namesakes are told apart by their sides.
  const owner = file.sides.find((side) => everyoneOf(side).includes(unit));
  const isOld = (was?: string): boolean => was === old || was === unitId(owner?.id ?? '', old);
  const now = (was: string): string[] => (!isOld(was) ? [was] : name === undefined ? [] : [name]);
  for (const side of file.sides) {
    for (const ship of side.units) if (isOld(ship.dockedWith)) ship.dockedWith = name;
    for (const person of side.people.filter((each) => side === owner && each.in === old))
      Object.assign(
        person,
        name === undefined
          ? { in: undefined, at: side.vehicles.find((each) => each.name === old)?.at }
          : { in: name },
      );
    side.onFile = side.onFile.flatMap(now);
    side.contacts = side.contacts.flatMap((contact) =>
      now(contact.unit).map((unit) => ({ ...contact, unit })),
    );
    if (side.objective.take && isOld(side.objective.take.with)) side.objective.take.with = name;
    const entries = Object.entries(side.objective).flatMap(([aim, of]): unknown[][] =>
      typeof of === 'string' ? now(of).map((to) => [aim, to]) : [[aim, of]],
    );
    side.objective = objectiveSchema.parse(Object.fromEntries(entries));
  }
  const { expect } = file;
  if (expect?.survival)
    expect.survival = Object.fromEntries(
      Object.entries(expect.survival).flatMap(([id, span]) => now(id).map((to) => [to, span])),
    );
}

/** The same for a side, and the stances to it. */
export function renameSide(file: ScenarioFile, old: string | undefined, name?: string): void {
  for (const side of file.sides) {
    for (const stance of ['neutral', 'allied'] as const)
      side[stance] = side[stance].flatMap((other) => (other === old ? (name ?? []) : other));
  }
}

export function addSide(): void {
  replan((file) => {
    const name = SIDE_NAMES.find((each) => !file.sides.some((side) => side.name === each));
    return {
      kind: 'side',
      side: file.sides.push({ ...must(newFile().sides[0], 'side'), name }) - 1,
    };
  });
}

export function addWorld(): void {
  replan(({ worlds }) => {
    const count = worlds.length;
    const world = {
      name: count === 0 ? 'The world' : `World ${count + 1}`,
      radius: 2,
      gravity: 1,
      noJumpWithin: 0,
    };
    return {
      kind: 'world',
      index: worlds.push({ ...world, at: [-4 - 4 * count, 8 + 8 * count] }) - 1,
    };
  });
}

export function remove(part: Part): void {
  replan((file) => {
    if (part.kind === 'world') file.worlds.splice(part.index, 1);
    if (part.kind === 'ship' || part.kind === 'figure') {
      const list = file.sides[part.side]?.[part.kind === 'ship' ? 'units' : part.list];
      passOnName(file, list?.[part.index]);
      list?.splice(part.index, 1);
    }
    if (part.kind === 'side') {
      const side = must(file.sides[part.side], 'side');
      for (const unit of everyoneOf(side)) passOnName(file, unit);
      file.sides.splice(part.side, 1);
      renameSide(file, side.name);
    }
    if (part.kind === 'map') {
      delete file.map;
      for (const side of file.sides) {
        for (const unit of everyoneOf({ ...side, units: [] })) passOnName(file, unit);
        Object.assign(side, { people: [], vehicles: [], landed: [] });
        delete side.objective.take;
      }
    }
    return { kind: 'battle' };
  });
}

export function yamlOf(file: ScenarioFile): string {
  return toYaml(writtenScenario(file));
}

/** The battle that the file's own YAML gives, so that what is played is what is downloaded; or why there is none yet. */
export function scenarioOf(file: ScenarioFile): Scenario | Refusal {
  const empty = file.sides.find((side) => everyoneOf(side).length === 0);
  if (empty)
    return {
      refused: `${empty.name ?? 'A side'} needs a ship${file.map ? ', or somebody on the map' : ''}.`,
    };
  try {
    return loadScenario({ file: 'set-up', content: yamlOf(file) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refused: error.problems.map(({ message }) => `${capital(message)}.`).join(' ') };
  }
}

/** The first side's ships, in a battle that stands in for any. */
export function playersIn(file: ScenarioFile): Scenario | Refusal {
  const { name, units } = must(file.sides[0], 'side');
  const { sides } = scenarioFileSchema.parse({
    sides: [
      { name, units },
      { name: `Not ${name?.slice(0, 20) ?? ''}`, units },
    ],
  });
  return scenarioOf({ ...file, worlds: [], sides, expect: undefined });
}

/** Puts an encounter in place of all but the set-up's name and rules. */
export function takeEncounter({ scenario }: Encounter): void {
  const { description, turnLimit, sides } = scenarioFileSchema.parse(scenario);
  replan((file) => {
    const own = must(file.sides[0], 'side');
    const placed = sides.map((side, index) => ({
      ...side,
      id: undefined,
      // The players' ships stay as they were written, but for where they start.
      units: side.units.map((unit, place) => {
        const { at, vector, orbit } = unit;
        return index === 0 ? { ...must(own.units[place], 'ship'), at, vector, orbit } : unit;
      }),
    }));
    Object.assign(file, {
      description,
      turnLimit,
      worlds: [],
      sides: placed,
      map: undefined,
      expect: undefined,
    });
    return undefined;
  });
}
