// Adds the ships, vehicles and people that have been read to the battle that is being set up.
// `files.ts` and the set-up page call it, and `look.ts` does the reading.

import { omit } from 'es-toolkit';
import { InputError, must, namedApart } from '#engine/base';
import { stationsFor } from '#engine/rules';
import {
  MOST_PROBLEMS,
  splitCrew,
  writtenVehicle,
  type Imported,
  type ImportedPerson,
  type ScenarioFile,
  type Source,
} from '#engine/files';
import { capital, describeNote } from '#engine/narration';
import { addFigure } from './ground-planning.ts';
import { rulesOf } from './house-rules.ts';
import { lookOf, nameOfItem } from './look.ts';
import type { Look, Part } from './plan.ts';
import { addStockShip, newShip, put, replan, shipAt, showLook } from './planning.ts';
import { USUAL_PLAN } from './saves.ts';
import { showPlan, storedFile } from './stored-plans.ts';
import type { Viewer } from './viewer.ts';

/** Reads some files under the house rules of the set-up, and opens that. */
async function readForPlan(viewer: Viewer, sources: readonly Source[]): Promise<Look> {
  const rules = rulesOf(viewer.screen.plan?.file ?? (await storedFile(viewer, USUAL_PLAN)));
  const look = lookOf(sources, rules);
  await showPlan(viewer);
  return look;
}

/** Adds what is in some files at once. */
export async function importInto(viewer: Viewer, sources: readonly Source[]): Promise<void> {
  take(viewer, await readForPlan(viewer, sources));
}

/** Shows what is in some files before it is added. Our own files need no conversion, and are added at once. */
export async function offerImport(viewer: Viewer, sources: readonly Source[]): Promise<void> {
  const look = await readForPlan(viewer, sources);
  if (look.files.flat().some(({ notes }) => notes.length > 0)) showLook(viewer, look);
  else take(viewer, look);
}

/**
 * Each ship goes to a side that has none, or else to the side in hand. People join the first ship
 * that came with them, or else the one in hand. What could not be read is then thrown as an
 * {@link InputError}.
 */
export function take(viewer: Viewer, { files, errors }: Look): void {
  const rules = rulesOf(must(viewer.screen.plan, 'plan').file);
  showLook(viewer, undefined);
  for (const items of files) {
    const [first] = items
      .filter((each) => each.kind === 'ship')
      .map((each) => addShip(viewer, each));
    const side = sideOf(first ?? partInHand(viewer));
    for (const { design } of items.filter((each) => each.kind === 'vehicle'))
      replan(viewer, (file) =>
        addFigure(file, side, 'vehicles', design.name, writtenVehicle(design, rules)),
      );
    const people = items.filter((each) => each.kind === 'person');
    if (people.length > 0) addParty(viewer, people, first);
  }
  const told = files
    .flat()
    .flatMap((item) =>
      item.kind === 'ship'
        ? []
        : item.notes
            .filter(({ kind }) => kind !== 'unused')
            .map(({ message }) => `${nameOfItem(item)}: ${message}.`),
    );
  if (told.length > 0) viewer.update({ notice: told.slice(0, MOST_PROBLEMS).join('\n') });
  if (errors.length > 0) throw new InputError(...errors.slice(0, MOST_PROBLEMS));
}

function partInHand(viewer: Viewer): Part {
  return must(viewer.screen.plan, 'plan').part;
}

function addShip(viewer: Viewer, { file: design, notes }: Imported['ships'][number]): Part {
  const part = partInHand(viewer);
  const description = [design.description ?? [], ...notes.map(describeNote)].flat().join('\n');
  replan(viewer, (file) => {
    const empty = file.sides.findIndex(({ units }) => units.length === 0);
    const side = part.kind !== 'side' && empty >= 0 ? empty : sideOf(part);
    return put(
      file,
      side,
      newShip(design.name, { ...design, ...(description && { description }) }),
    );
  });
  return partInHand(viewer);
}

function sideOf(part: Part): number {
  return 'side' in part ? part.side : 0;
}

/** Where there is a map, a party goes on it unless a ship is in hand. Otherwise one with no ship is given a free trader. */
function addParty(
  viewer: Viewer,
  people: readonly ImportedPerson[],
  wanted = partInHand(viewer),
): void {
  const side = sideOf(wanted);
  if (viewer.screen.plan?.file.map && wanted.kind !== 'ship') {
    for (const { file: person } of people)
      replan(viewer, (file) =>
        addFigure(file, side, 'people', person.name ?? 'Somebody', omit(person, ['station'])),
      );
    return;
  }
  if (viewer.screen.plan?.file.sides[side]?.units.length === 0)
    addStockShip(viewer, side, 'free-trader');
  const part = wanted.kind === 'ship' ? wanted : ({ kind: 'ship', side, index: 0 } as const);
  replan(viewer, (file) => {
    signOn(
      shipAt(file, part),
      people.map((each) => each.file),
    );
    return part;
  });
}

/** Adds people to a crew. Those who join others take the stations that are still free. */
function signOn(
  ship: ScenarioFile['sides'][number]['units'][number],
  people: readonly ImportedPerson['file'][],
): void {
  const { plain, members } = splitCrew(ship.crew);
  const aboard = typeof members === 'object' ? members : [];
  const stations =
    aboard.length > 0
      ? stationsFor(
          people,
          aboard.map(({ station }) => station),
        )
      : [];
  const joining = people.map((each, index) => ({
    count: 1,
    ...each,
    station: stations[index] ?? each.station,
  }));
  const named = [...aboard, ...joining].map((each) => ({
    ...each,
    name: each.name ?? capital(each.station),
  }));
  ship.crew = { ...plain, members: namedApart(named, () => undefined) };
}
