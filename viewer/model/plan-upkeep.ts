// Keeps valid the parts of a scenario that the set-up page has no controls for. `planning.ts` calls
// it after a change, so that none of those parts is left naming something that has gone.

import { equal, foldCase, unusedName } from '#engine/base';
import { unitId } from '#engine/rules';
import type { ScenarioFile } from '#engine/files';
import { rulesOf } from './house-rules.ts';
import { everyoneOf, type PlannedSide } from './plan-names.ts';
import { dropLostWear } from './plan-wear.ts';

/** Brings those parts into line with a change that has just been made. */
export function keepConsistent(file: ScenarioFile): void {
  keepIdsApart(file);
  dropLostExpectations(file);
  for (const side of file.sides) dropMisplacedNames(side);
  undockTheParted(file);
  const worn = file.sides
    .flatMap(({ units, landed }) => [...units, ...landed])
    .filter(({ wear }) => wear);
  if (worn.length === 0) return;
  const rules = rulesOf(file);
  for (const ship of worn) dropLostWear(ship, rules);
}

/** A side with no id goes by its name, which may be the hidden id of another. */
function keepIdsApart({ sides }: ScenarioFile): void {
  const isTaken = (id: string): boolean =>
    sides.some((side) => foldCase(side.id ?? '') === foldCase(id));
  for (const side of sides) {
    if (side.id === undefined && side.name !== undefined && isTaken(side.name))
      side.id = unusedName('side', isTaken);
  }
}

function dropLostExpectations({ expect, sides }: ScenarioFile): void {
  if (!expect?.winRate) return;
  const isSide = (typed: string): boolean =>
    sides.some(({ id, name = '' }) => foldCase(id ?? name) === foldCase(typed));
  expect.winRate = Object.fromEntries(Object.entries(expect.winRate).filter(([id]) => isSide(id)));
}

/** A side has no contact with a ship that has come over to it, and cannot save one that has left. */
function dropMisplacedNames(side: PlannedSide): void {
  const isOwn = (typed: string): boolean =>
    everyoneOf(side).some(({ name = '' }) =>
      [name, unitId(side.id ?? '', name)].some((each) => foldCase(each) === foldCase(typed)),
    );
  side.contacts = side.contacts.filter(({ unit }) => !isOwn(unit));
  side.onFile = side.onFile.filter((unit) => !isOwn(unit));
  const { escape, repel, disable, capture } = side.objective;
  const { take } = side.objective;
  if (take?.with !== undefined && !isOwn(take.with)) delete take.with;
  if (escape !== undefined && !isOwn(escape)) delete side.objective.escape;
  if (repel !== undefined && !isOwn(repel)) delete side.objective.repel;
  if (disable !== undefined && isOwn(disable)) delete side.objective.disable;
  if (capture !== undefined && isOwn(capture)) delete side.objective.capture;
}

/** Ships that start docked share a hex and a vector, so moving either parts them. */
function undockTheParted({ sides }: ScenarioFile): void {
  const ships = sides.flatMap(({ id = '', units }) =>
    units.map((ship) => ({ ship, names: [ship.name, unitId(id, ship.name ?? '')] })),
  );
  for (const { ship } of ships) {
    if (ship.dockedWith === undefined) continue;
    const other = ships.find(({ names }) => names.includes(ship.dockedWith))?.ship;
    if (!other || !equal(other.at, ship.at) || !equal(other.vector, ship.vector))
      delete ship.dockedWith;
  }
}
