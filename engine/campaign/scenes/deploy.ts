// Builds the forces of a scenario that is deployed from a campaign, or follows on from an aftermath.
// `loadScenario` calls it. The result has a `scene`, which says who is who when the battle is reported.

import { omit } from 'es-toolkit';
import { foldCase, must, unusedName } from '#engine/base';
import { craftNames, unitId, withCraft, type FigurePlacement } from '#engine/rules';
import {
  briefSides,
  nameSides,
  speltVehicle,
  vehicleWear,
  type CampaignShip,
  type Forces,
  type Roster,
  type ScenarioDraft,
  type Setting,
  type SideFile,
} from '#engine/files';
import { Casting, type Deployment, type Part } from './casting.ts';
import { Crewing } from './people.ts';
import { withReferences } from './references.ts';
import { shipAt, withShips } from './ships.ts';

export function deploy({ file, setting, locate }: ScenarioDraft, deployment: Deployment): Forces {
  const { campaign } = deployment;
  const casting = new Casting(deployment, file.sides);
  const { files, stowed } = withShips(casting, file.sides, setting.rules);
  const named = nameSides(files, setting, locate).map((side, index) => {
    const part = must(casting.parts[index], 'side');
    return withCarriersKnown(casting, withCraftCast(casting, side, must(stowed.get(part), 'side')));
  });
  const rosters = withPeople(casting, files, named, setting);
  if (!casting.isAnyFound && !campaign)
    throw casting.refuse('no ship or person of this scenario has a name that is in the aftermath');
  const { sides, roster, losses, idsUsed } = deployment.holdings;
  const scene = {
    ...(campaign && { campaign: { id: campaign.id, facts: campaign.facts } }),
    holdings: { sides, roster, losses, idsUsed },
    cast: Object.fromEntries(casting.cast),
    sides: casting.sides,
  };
  const forces = withReferences(casting, files, rosters, locate);
  return {
    sides: briefSides(forces.files, forces.rosters, locate),
    scene,
    isLeft: forces.isItself,
  };
}

/** Gives each stowed craft of the campaign the name that the battle will know it by, which has a number if something else on its side has that name. */
function withCraftCast(
  casting: Casting,
  side: Roster,
  stowed: ReadonlyMap<string, CampaignShip>,
): Roster {
  const { units, figures = [] } = side;
  const carriers = [...units, ...figures.filter((figure) => figure.kind === 'landed')];
  const ordinary = carriers.flatMap(({ name, design }) =>
    (design.craft ?? []).flatMap((entry) =>
      stowed.has(entry.name ?? '') ? [] : craftNames(name, entry),
    ),
  );
  const taken = new Set(
    [...[...units, ...figures].map(({ name }) => name), ...ordinary].map(foldCase),
  );
  const loaded = <Carrier extends (typeof carriers)[number]>(carrier: Carrier): Carrier => {
    const craft = carrier.design.craft?.map((entry) => {
      const known = stowed.get(entry.name ?? '');
      if (!known) return entry;
      const name = unusedName(known.name, (each) => taken.has(foldCase(each)));
      taken.add(foldCase(name));
      casting.cast.set(unitId(side.id, name), known.id);
      return { ...entry, name };
    });
    return craft ? { ...carrier, design: { ...carrier.design, craft } } : carrier;
  };
  return {
    ...side,
    units: units.map(loaded),
    ...(side.figures && {
      figures: figures.map((figure) => (figure.kind === 'landed' ? loaded(figure) : figure)),
    }),
  };
}

/** A craft that starts outside knows its carrier, if that is in space on the same side, and so can dock with it. */
function withCarriersKnown(casting: Casting, side: Roster): Roster {
  const idOf = ({ name }: Roster['units'][number]): string | undefined =>
    casting.cast.get(unitId(side.id, name));
  const units = side.units.map((unit) => {
    const carrier = shipAt(casting, unitId(side.id, unit.name))?.carrier;
    const home = carrier ? side.units.find((other) => idOf(other) === carrier) : undefined;
    return home ? { ...unit, launchedFrom: home.name } : unit;
  });
  return { ...side, units };
}

/** Whether a side's file itself gives this name to a person or a vehicle on the ground. */
function isNamedIn(entries: SideFile['people' | 'vehicles'], name: string): boolean {
  const stem = name.replace(/ \d+$/, '');
  return entries.some((entry) => entry.name === name || entry.name === stem);
}

/** Everybody whom any side places is cast before a ship brings the rest of its people. */
function withPeople(
  casting: Casting,
  files: readonly SideFile[],
  named: readonly Roster[],
  setting: Setting,
): Roster[] {
  const sides = [...named];
  const crewings = casting.parts.map((part) => new Crewing(casting, part, setting.rules));
  for (const [index, part] of casting.inOrderOfClaim) {
    const file = must(files[index], part.id);
    const side = must(named[index], part.id);
    const crewing = must(crewings[index], part.id);
    const driven = side.figures && withVehicles(casting, part, side.figures, file, setting);
    const shipNames = withCraft(side).map(({ name }) => name);
    const figures =
      driven && crewing.ashore(driven, (name) => isNamedIn(file.people, name), shipNames);
    if (side.units.length === 0 && figures?.every(({ kind }) => kind === 'vehicle'))
      throw casting.allLost(file.name ?? part.id);
    for (const ship of [
      ...side.units,
      ...(figures ?? []).filter((figure) => figure.kind === 'landed'),
    ])
      crewing.signOn(ship);
    sides[index] = { ...side, ...(figures && { figures }) };
  }
  return sides.map((side, index) => {
    const crewing = must(crewings[index], 'side');
    const units = side.units.map((ship) => crewing.manned(ship));
    const figures = side.figures?.map((each) =>
      each.kind === 'landed' ? crewing.manned(each) : each,
    );
    return { ...side, units, ...(figures && { figures }) };
  });
}

/** Figures with the campaign's vehicles among them. Whoever was to start in one that is lost stands where it would have. */
function withVehicles(
  casting: Casting,
  part: Part,
  figures: readonly FigurePlacement[],
  file: SideFile,
  setting: Setting,
): FigurePlacement[] {
  const namesNow = new Map<string, string>();
  const left = figures.flatMap((figure): FigurePlacement[] => {
    if (figure.kind !== 'vehicle') return [figure];
    const found = isNamedIn(file.vehicles, figure.name)
      ? casting.find(part, 'vehicle', figure.name)
      : casting
          .free('vehicle', part.isNew ? [] : [part.own])
          .find(({ name }) => name === figure.name);
    const name = found === 'lost' ? undefined : (found ?? figure).name;
    casting.replace(part, figure.name, name);
    if (name !== undefined) namesNow.set(figure.name, name);
    if (found === undefined || found === 'lost') return found ? [] : [figure];
    casting.take(part, found);
    casting.cast.set(unitId(part.id, found.name), found.id);
    const locate = casting.locateIn(found);
    const design = speltVehicle(found.design, setting.rules, locate);
    return [
      {
        ...figure,
        name: found.name,
        design,
        wear: vehicleWear(found.wear, design, setting, locate),
      },
    ];
  });
  return left.map((figure) => {
    if (figure.kind !== 'person' || figure.riding === undefined) return figure;
    const riding = namesNow.get(figure.riding);
    return riding === undefined ? omit(figure, ['riding']) : { ...figure, riding };
  });
}
