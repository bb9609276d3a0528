// Opens the set-up page, and makes the changes to a scenario's sides, ships and worlds that the
// forms in `panels/set-up` ask for.

import { add, InputError, must, ZERO, type Hex } from '#engine/base';
import { ORDINARY_CREW, type Refusal } from '#engine/rules';
import {
  fileOfScenario,
  scenarioFileSchema,
  stockDesign,
  toYaml,
  writtenScenario,
  type Scenario,
  type ScenarioFile,
  type UnitFile,
} from '#engine/files';
import { loadScenario, type CampaignState } from '#engine/campaign';
import { capital } from '#engine/narration';
import { everyoneOf, nameApart, passOnName, renameSide } from './plan-names.ts';
import { keepConsistent } from './plan-upkeep.ts';
import type { Part, Plan } from './plan.ts';
import { randomName } from './random-name.ts';
import type { Viewer } from './viewer.ts';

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

/** Leaves whatever is shown, for a set-up. */
export function enterSetUp(viewer: Viewer, plan: Plan): void {
  viewer.leave();
  viewer.setMode({ kind: 'set-up', plan });
}

/** Replaces the plan that is being set up. In any other mode it does nothing. */
export function setPlan(viewer: Viewer, plan: Plan): void {
  if (viewer.mode.kind === 'set-up') viewer.setMode({ kind: 'set-up', plan });
}

/** Opens a file as a set-up of its own, and leaves the usual one as it is. */
export function showAsPlan(viewer: Viewer, file: ScenarioFile, key = randomName()): void {
  enterSetUp(viewer, { key, file, part: { kind: file.map ? 'map' : 'battle' } });
}

/** A set-up that is still just this scenario is opened again, so that each press of Change does not leave another. */
export async function changeScenario(viewer: Viewer, scenario: Scenario): Promise<void> {
  const file = fileOfScenario(scenario);
  const kept = await viewer.plans.list().catch(() => []);
  const [key] = kept.find(([, stored]) => JSON.stringify(stored) === JSON.stringify(file)) ?? [];
  // A tab may write only over what it has read.
  if (key !== undefined) await viewer.plans.read(key);
  showAsPlan(viewer, file, key);
  if (scenario.scene ?? scenario.reserves)
    viewer.update({
      notice:
        'This set-up has only those who fight. Whoever sits the battle out, or stays aboard a landed ship, is left in the campaign or the aftermath, which will not hear of it.',
    });
}

export function pick(viewer: Viewer, part: Part): void {
  const { plan } = viewer.screen;
  if (plan) setPlan(viewer, { ...plan, part });
}

export function showLook(viewer: Viewer, look: Plan['look']): void {
  const { plan } = viewer.screen;
  if (plan) setPlan(viewer, { ...plan, look });
}

/** Changes the file, and picks any part that the change gives. */
export function replan(
  viewer: Viewer,
  change: (file: ScenarioFile) => Part | undefined,
  isDrag = false,
): void {
  const { plan } = viewer.screen;
  if (!plan) return;
  const file = structuredClone(plan.file);
  const part = change(file) ?? plan.part;
  keepConsistent(file);
  setPlan(viewer, { ...plan, file, part, before: isDrag ? plan.before : plan });
}

export function undoPlan(viewer: Viewer): void {
  const { plan } = viewer.screen;
  if (plan?.before) setPlan(viewer, { ...plan.before, key: plan.key });
}

export function startAfresh(viewer: Viewer): void {
  const { plan } = viewer.screen;
  if (plan)
    setPlan(viewer, {
      ...plan,
      look: undefined,
      file: newFile(),
      part: { kind: 'battle' },
      before: plan,
    });
}

export function shipAt(
  { sides }: ScenarioFile,
  { side, index }: Extract<Part, { kind: 'ship' }>,
): PlannedShip {
  return must(sides[side]?.units[index], 'such ship');
}

export function put(
  file: ScenarioFile,
  side: number,
  ship: Omit<PlannedShip, 'at'> & { name: string },
): Part {
  const { units } = must(file.sides[side], 'such side');
  const last = units.at(-1);
  const [q, r] = last ? add(last.at, [-3, 6]) : (STARTS[side] ?? ZERO);
  units.push({ ...ship, name: nameApart(file, ship.name), at: [q, r] });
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

export function addStockShip(viewer: Viewer, side: number, id: string): void {
  replan(viewer, (file) => put(file, side, newShip(stockDesign(id).name, id)));
}

export function copyShipTo(viewer: Viewer, side: number, ship: PlannedShip): void {
  replan(viewer, (file) =>
    put(file, side, { ...structuredClone(ship), name: (ship.name ?? 'Ship').replace(/ \d+$/, '') }),
  );
}

export function moveShipTo(
  viewer: Viewer,
  side: number,
  part: Extract<Part, { kind: 'ship' }>,
): void {
  replan(viewer, (file) => {
    const ship = shipAt(file, part);
    // Whatever names it by its side must now name it alone.
    passOnName(file, ship, ship.name);
    file.sides[part.side]?.units.splice(part.index, 1);
    return { kind: 'ship', side, index: must(file.sides[side], 'side').units.push(ship) - 1 };
  });
}

export function addSide(viewer: Viewer): void {
  replan(viewer, (file) => {
    const name = SIDE_NAMES.find((each) => !file.sides.some((side) => side.name === each));
    return {
      kind: 'side',
      side: file.sides.push({ ...must(newFile().sides[0], 'side'), name }) - 1,
    };
  });
}

export function addWorld(viewer: Viewer): void {
  replan(viewer, ({ worlds }) => {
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

export function remove(viewer: Viewer, part: Part): void {
  replan(viewer, (file) => {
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
export function scenarioOf(file: ScenarioFile, campaign?: CampaignState): Scenario | Refusal {
  const empty = file.sides.find((side) => everyoneOf(side).length === 0);
  if (empty)
    return {
      refused: `${empty.name ?? 'A side'} needs a ship${file.map ? ', or somebody on the map' : ''}.`,
    };
  try {
    return loadScenario({ file: 'set-up', content: yamlOf(file) }, { campaign });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refused: error.problems.map(({ message }) => `${capital(message)}.`).join(' ') };
  }
}
