import { unitId } from '../model/new-ship.ts';
import type { Objective } from '../model/setting.ts';
import { InputError } from '../errors.ts';
import { groupBy } from '../lists.ts';
import { fold, quote, unknownName } from '../names.ts';
import type { Document, Path } from './document/document.ts';
import type { SideFile } from './files.ts';
import type { Scenario } from './scenario.ts';

type Side = Scenario['sides'][number];
type Roster = Pick<Side, 'id' | 'units' | 'figures'>;

/** Finds the id of one of these sides' ships from its name, or from its side and name. */
export function shipFinder(
  document: Document,
  sides: readonly Roster[],
  what: string,
  kinds: 'ships' | 'figures' | 'all' = 'ships',
): (typed: string, path: Path) => string {
  const ships = sides.flatMap((side) =>
    [
      ...(kinds === 'figures' ? [] : side.units),
      ...(kinds === 'ships' ? [] : (side.figures ?? [])),
    ].map(({ name }) => ({ name, id: unitId(side.id, name) })),
  );
  const byName = groupBy(ships, ({ name }) => fold(name));
  const byId = groupBy(ships, ({ id }) => fold(id));
  return (typed, path) => {
    const [ship, namesake] = byId.get(fold(typed)) ?? byName.get(fold(typed)) ?? [];
    if (ship && !namesake) return ship.id;
    const message = ship
      ? `more than one ship is called ${quote(typed)}; give its side too, as in ${quote(ship.id)}`
      : unknownName(
          what,
          typed,
          ships.map(({ name }) => name),
        );
    throw new InputError(document.problem(path, message));
  };
}

/** A side's objective and the ships that it has on file, which include any that it must disable or capture. */
export function missionOf(
  document: Document,
  file: SideFile,
  side: Roster,
  others: readonly Roster[],
  path: Path,
): Pick<Side, 'objective' | 'onFile'> {
  const enemy = (typed: string, ...rest: Path): string =>
    shipFinder(document, others, 'enemy ship')(typed, [...path, ...rest]);
  const anyEnemy = (typed: string, ...rest: Path): string =>
    shipFinder(
      document,
      others,
      others.some(({ figures }) => figures) ? 'enemy' : 'enemy ship',
      'all',
    )(typed, [...path, ...rest]);
  const own = (typed: string, key: string): string =>
    shipFinder(document, [side], 'ship of this side')(typed, [...path, 'objective', key]);
  const { escape, disable, capture, repel, take } = file.objective;
  const objective: Objective = {
    ...file.objective,
    ...(escape !== undefined && { escape: own(escape, 'escape') }),
    ...(repel !== undefined && { repel: own(repel, 'repel') }),
    ...(take?.with !== undefined && {
      take: {
        ...take,
        with: shipFinder(
          document,
          [side],
          'person or vehicle of this side',
          'figures',
        )(take.with, [...path, 'objective', 'take', 'with']),
      },
    }),
    ...(disable !== undefined && { disable: anyEnemy(disable, 'objective', 'disable') }),
    ...(capture !== undefined && { capture: enemy(capture, 'objective', 'capture') }),
  };
  const listed = file.onFile.map((typed, index) => anyEnemy(typed, 'onFile', index));
  return {
    objective,
    onFile: [...listed, objective.disable ?? [], objective.capture ?? []].flat(),
  };
}
