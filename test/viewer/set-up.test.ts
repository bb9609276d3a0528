import { beforeEach, expect, test } from 'vitest';
import { importShips, loadScenario, STOCK, stockScenario } from '../../engine/index.ts';
import { fileOfScenario, writtenVehicle } from '../../engine/files/scenario/reopen.ts';
import { STANDARD_RULES } from '../../engine/rules/tables/rules.ts';
import { addFigure, changeSides } from '../../viewer/model/ground-planning.ts';
import { takeEncounter } from '../../viewer/model/plan-encounter.ts';
import { fileOf, refitBatteries } from '../../viewer/model/plan-wear.ts';
import {
  addSide,
  addStockShip,
  changeScenario,
  moveShipTo,
  remove,
  replan,
  scenarioOf,
  showAsPlan,
  undoPlan,
} from '../../viewer/model/planning.ts';
import { TANK } from '../support/ships.ts';
import { memoryBrowser } from '../support/viewer.ts';

let viewer;
beforeEach(() => {
  viewer = memoryBrowser()();
});

const file = () => viewer.screen.plan.file;
const refusal = () => scenarioOf(file()).refused;

const showScenario = (scenario) => showAsPlan(viewer, fileOfScenario(scenario));

function open(scenario) {
  showScenario(loadScenario({ file: 'battle.json', content: JSON.stringify(scenario) }));
}

/** Gives every empty side a ship, which is the one thing that a set-up may rightly ask for. */
function fillSides() {
  for (const [side, { units, people, vehicles, landed }] of file().sides.entries())
    if ([units, people, vehicles, landed].flat().length === 0) addStockShip(viewer, side, 'scout');
}

test.each(STOCK.scenarios.filter((id) => id !== 'fleet'))(
  '%s can still be played after any side is removed or added, or its first ship is moved',
  (id) => {
    const scenario = stockScenario(id);
    const changes = scenario.sides.flatMap(({ units }, side) => {
      const ship = { kind: 'ship', side, index: 0 } as const;
      const ofShip = {
        'ship changes sides': () => moveShipTo(viewer, side === 0 ? 1 : 0, ship),
        'ship is removed': () => remove(viewer, ship),
        'ship is moved': () =>
          replan(viewer, ({ sides }) => void (sides[side].units[0].at = [70, 70])),
      };
      const ofSide = {
        'is replaced': () => {
          addSide(viewer);
          remove(viewer, { kind: 'side', side });
        },
      };
      return Object.entries({ ...ofSide, ...(units.length > 0 && ofShip) }).map(
        ([what, change]) => [`side ${side}: ${what}`, change],
      );
    });
    const refused = changes.flatMap(([what, change]) => {
      showScenario(scenario);
      change();
      fillSides();
      return refusal() === undefined ? [] : `${what}: ${refusal()}`;
    });
    expect(refused).toEqual([]);
  },
);

test('what is expected of the sides that remain is kept', () => {
  const scenario = stockScenario('three-way');
  showScenario(scenario);
  remove(viewer, { kind: 'side', side: 2 });
  const { [scenario.sides[2].id]: gone, ...kept } = scenario.expect.winRate;
  expect([gone, scenarioOf(file()).expect.winRate]).toEqual([expect.any(Array), kept]);
});

const LASER = { weapon: 'beam-laser', guns: 3 };
const WORN = {
  name: 'Worn',
  at: [0, 0],
  design: { tl: 12, tons: 400, jump: 1, batteries: [LASER, LASER, { weapon: 'missile', guns: 3 }] },
  wear: {
    damage: { hull: 9, jump: 3, 'beam-laser-1': 1, 'beam-laser-2': 2 },
    ammunition: { 'missile-1': 1 },
  },
};
const SCOUT = { design: 'scout', at: [9, 0] };

test.each([
  ['the first laser is removed', 0, null, { 'beam-laser-1': 2 }, { 'missile-1': 1 }],
  ['the second laser is removed', 1, null, { 'beam-laser-1': 1 }, { 'missile-1': 1 }],
  [
    'the first laser becomes a missile rack',
    0,
    { weapon: 'missile', guns: 3, count: 1 },
    { 'beam-laser-1': 2 },
    { 'missile-2': 1 },
  ],
  [
    'the first laser is doubled',
    0,
    { ...LASER, count: 2 },
    { 'beam-laser-1': 1, 'beam-laser-3': 2 },
    { 'missile-1': 1 },
  ],
])('wear stays with its own battery when %s', (_, group, changed, damage, ammunition) => {
  open({ sides: [{ units: [WORN] }, { units: [SCOUT] }] });
  replan(
    viewer,
    ({ sides }) => void refitBatteries(sides[0].units[0], group, changed, STANDARD_RULES),
  );
  const { wear } = scenarioOf(file()).sides[0].units[0];
  expect([wear.damage, wear.ammunition]).toEqual([{ hull: 9, jump: 3, ...damage }, ammunition]);
});

test('the damage to a system goes when the system does', () => {
  open({ sides: [{ units: [WORN] }, { units: [SCOUT] }] });
  replan(viewer, ({ sides: [{ units }] }) => {
    units[0].design = { ...fileOf(units[0].design), jump: 0, hits: {} };
  });
  expect(Object.keys(scenarioOf(file()).sides[0].units[0].wear.damage)).not.toContain('jump');
});

test('an imported vehicle keeps its make under a name of its own', () => {
  const [{ design }] = importShips({ file: 'tank.txt', content: TANK }).vehicles;
  open({ sides: [{ units: [WORN] }, { units: [SCOUT] }] });
  replan(viewer, (own) =>
    addFigure(own, 0, 'vehicles', 'Bessie', writtenVehicle(design, STANDARD_RULES)),
  );
  const [tank] = scenarioOf(file()).sides[0].figures;
  expect([tank.name, tank.design.name]).toEqual(['Bessie', 'Badger Light Tank']);
});

const ENCOUNTER = {
  scenario: { sides: [{ units: [{ ...SCOUT, at: [1, 1] }] }, { units: [SCOUT, SCOUT] }] },
};

test('an encounter for a set-up with a map is a new set-up, and the old one is not changed', () => {
  const party = { people: [{ name: 'Ana', at: [0, 0] }] };
  open({ map: '....', sides: [{ units: [WORN], ...party }, { units: [SCOUT] }] });
  const before = viewer.screen.plan;
  takeEncounter(viewer, ENCOUNTER);
  expect(viewer.screen.plan.key).not.toBe(before.key);
  expect([before.file.sides[0].people.length, file().sides[1].units.length]).toEqual([1, 2]);
  expect(viewer.screen.notice).toContain('with its map and all who are on it');
});

test('an encounter says which ships it has replaced, and Undo brings them back', () => {
  open({ sides: [{ units: [WORN] }, { units: [{ ...SCOUT, name: 'Rival' }] }] });
  takeEncounter(viewer, ENCOUNTER);
  expect(viewer.screen.notice).toContain('taken the place of Rival');
  undoPlan(viewer);
  expect(file().sides[1].units.map(({ name }) => name)).toEqual(['Rival']);
});

test('a second press of Change opens the same set-up, unless that has been changed', async () => {
  const keyAfterChange = async () => {
    await changeScenario(viewer, stockScenario('duel'));
    await viewer.plans.write(viewer.screen.plan.key, file());
    return viewer.screen.plan.key;
  };
  const first = await keyAfterChange();
  expect(await keyAfterChange()).toBe(first);
  addSide(viewer);
  await viewer.plans.write(first, file());
  expect(await keyAfterChange()).not.toBe(first);
});

test('a vehicle can change sides, and leaves its riders standing where it was', () => {
  showScenario(stockScenario('convoy-ambush'));
  const [{ vehicles, people }] = file().sides;
  const index = vehicles.findIndex(({ name }) => people.some((person) => person.in === name));
  const { name, at } = vehicles[index];
  const riders = people.filter((person) => person.in === name).map((person) => person.name);
  replan(viewer, (own) =>
    changeSides(own, { kind: 'figure', side: 0, list: 'vehicles', index }, 1),
  );
  expect(file().sides[1].vehicles.at(-1).name).toBe(name);
  expect(file().sides[0].people.find((person) => person.name === riders[0]).at).toEqual(at);
  expect(refusal()).toBeUndefined();
});
