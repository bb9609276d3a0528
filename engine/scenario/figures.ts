import type { Design } from '../model/design.ts';
import { signAt, terrainAt, type SurfaceMap } from '../model/map.ts';
import type { Berth } from '../model/member.ts';
import type { FigurePlacement } from '../model/new-figure.ts';
import { InputError } from '../errors.ts';
import { count } from '../lists.ts';
import { fold, quote } from '../names.ts';
import { canStop, gaitOf } from '../surface/routes.ts';
import { newFigure } from '../systems/fitting.ts';
import { vehicleSchema } from '../tables/people.ts';
import type { Rules, SystemName } from '../tables/rules.ts';
import { charactersOf, keyIn, numberedAlike, speltVehicle } from './characters.ts';
import { within, type Locate, type Path } from './document/document.ts';
import type { MemberFile } from './figure-files.ts';
import type { DesignFile, SideFile } from './files.ts';
import { partsOfShip, partsOfVehicle, speltWear } from './wear.ts';

/** What a side's figures are read against. */
export interface Setting {
  readonly rules: Rules;
  /** The rules system that the scenario names, which an option may have overridden. */
  readonly ownSystem: SystemName;
  readonly ground: SurfaceMap | undefined;
  readonly findDesign: (given: string | DesignFile | undefined, path: Path) => Design;
  readonly findMembers: (given: string | readonly MemberFile[], path: Path) => Berth[];
}

/** A figure, and where in its side's entry it was written. */
interface Written {
  readonly placement: FigurePlacement;
  readonly path: Path;
}

/** A side's people, vehicles and landed ships. `base` is the path to the side. */
export function figuresOf(
  side: SideFile,
  base: Path,
  { rules, ownSystem, ground, findDesign }: Setting,
  whole: Locate,
): Written[] {
  const locate = within(whole, ...base);
  const key = (['people', 'vehicles', 'landed'] as const).find((each) => side[each].length > 0);
  if (key === undefined) return [];
  if (!ground) throw new InputError(locate([key], `${quote(key)} need a "map" to stand on`));
  const vehicles = vehiclesOf(side, rules, ownSystem, locate);
  const landed = side.landed.map(({ name, design: given, at, crew, wear }, index) => {
    const design = findDesign(given, [...base, 'landed', index, 'design']);
    return {
      kind: 'landed' as const,
      name: name ?? design.name,
      design,
      at,
      crew,
      wear:
        wear &&
        speltWear(
          wear,
          partsOfShip(design, rules),
          ownSystem,
          within(locate, 'landed', index, 'wear'),
        ),
      index,
      isNamed: name !== undefined,
    };
  });
  const all = [
    ...peopleOf(
      side,
      vehicles.map(({ placement }) => placement),
      rules,
      locate,
    ),
    ...vehicles,
    ...numberedAlike(landed, ({ isNamed }) => !isNamed).map(
      ({ kind, name, design, at, crew, wear, index }) => ({
        placement: { kind, name, at, design, crew, ...(wear && { wear }) },
        path: ['landed', index],
      }),
    ),
  ];
  for (const { placement, path } of all) {
    const refusal = placeRefusal(placement, ground, rules);
    if (refusal !== undefined) throw new InputError(locate([...path, 'at'], refusal));
  }
  return all;
}

function placeRefusal(
  placement: FigurePlacement,
  map: SurfaceMap,
  rules: Rules,
): string | undefined {
  if (placement.kind === 'person' && placement.riding !== undefined) return undefined;
  const terrain = terrainAt(map, placement.at);
  if (!terrain)
    return `this hex is off the map, whose columns are 0 to ${(map.rows[0]?.length ?? 0) - 1} and rows 0 to ${map.rows.length - 1}`;
  const gait = gaitOf(newFigure(placement, '', map.id, rules), map);
  return canStop(map, signAt(map, placement.at) ?? '', gait)
    ? undefined
    : `${placement.name} cannot stand in ${terrain.name}`;
}

function vehiclesOf(
  { vehicles }: SideFile,
  rules: Rules,
  ownSystem: SystemName,
  locate: Locate,
): Written[] {
  const all = vehicles.map(({ name, design: typed, at, wear, ...changes }, index) => {
    const here = within(locate, 'vehicles', index);
    const stock =
      typed === undefined
        ? {}
        : rules.vehicles[keyIn(rules.vehicles, 'vehicle', typed, ['design'], here)];
    const { data, error } = vehicleSchema.safeParse({ ...stock, ...changes });
    if (!data)
      throw new InputError(
        here(
          [],
          `a vehicle with no "design" needs ${error.issues.map(({ path }) => quote(String(path[0]))).join(', ')}`,
        ),
      );
    const design = speltVehicle(data, rules, here);
    return {
      name: name ?? data.name,
      design,
      at,
      wear: wear && speltWear(wear, partsOfVehicle(design, rules), ownSystem, within(here, 'wear')),
      index,
      isNamed: name !== undefined,
    };
  });
  return numberedAlike(all, ({ isNamed }) => !isNamed).map(({ name, design, at, wear, index }) => ({
    placement: { kind: 'vehicle', name, at, design, ...(wear && { wear }) },
    path: ['vehicles', index],
  }));
}

function peopleOf(
  { people }: SideFile,
  vehicles: readonly FigurePlacement[],
  rules: Rules,
  locate: Locate,
): Written[] {
  const all = charactersOf(people, rules, within(locate, 'people'));
  const byName = Object.fromEntries(vehicles.map((each) => [each.name, each]));
  return all.map(({ name, design, file, index }) => {
    const path = ['people', index];
    const refuse = (key: string, message: string): InputError =>
      new InputError(locate([...path, key], message));
    if (file.in === undefined) {
      if (!file.at) throw refuse('at', 'a person needs "at", or else "in" and a vehicle’s name');
      return { placement: { kind: 'person', name, at: file.at, design }, path };
    }
    if (file.at) throw refuse('at', 'a person who is "in" a vehicle is wherever that is');
    const vehicle = byName[keyIn(byName, 'vehicle of this side', file.in, [...path, 'in'], locate)];
    const riders = count(all, (other) => fold(other.file.in ?? '') === fold(file.in ?? ''));
    if (vehicle?.kind !== 'vehicle' || riders > vehicle.design.seats)
      throw refuse('in', `${riders} people are more than that vehicle has seats for`);
    return {
      placement: { kind: 'person', name, at: vehicle.at, design, riding: vehicle.name },
      path,
    };
  });
}
