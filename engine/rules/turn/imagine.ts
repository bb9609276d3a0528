// Builds a whole state from one side's view, by guessing at all that the side does not know.
// A side's chances and its review are played out in such states, so that they never read the true one.

import { maxBy } from 'es-toolkit';
import { freeze } from 'immer';
import { add, ahead, DIRECTIONS, distance, must, scale, subtract, ZERO } from '#engine/base';
import { seededDie, type Die } from '../dice/dice.ts';
import { newContactFile } from '../evolve/evolve.ts';
import type { SideId } from '../model/ids.ts';
import { contactId, contactIndex } from '../model/level.ts';
import { seenDesign } from '../model/seen-design.ts';
import { isOnMap, type Ship } from '../model/ship.ts';
import { isHostile, type Stances } from '../model/stance.ts';
import {
  indexUnits,
  withSubmission,
  type ContactFile,
  type Flight,
  type FlightControl,
  type Side,
  type State,
} from '../model/state.ts';
import type { Contact, SeenFlight, View } from '../model/view.ts';
import { assumedShip } from '../space/assumptions.ts';
import { assumedFigures } from '../surface/assumptions.ts';
import { newShip } from '../systems/fitting.ts';
import { missileWeapon } from '../tables/rules.ts';
import { assumedObjective, type Objectives } from './assumed-objectives.ts';
import { sidesAwaited } from './sequence.ts';

/**
 * A playable state that agrees with all that a side knows, its unknowns filled by the assumptions
 * in docs/reference/bots.md. The seed decides where each lost contact has gone.
 */
export function imagine(view: View, seed: string): State {
  return freeze(suppose(view, seed), true);
}

/** An imagined state, as {@link imagine} gives, but left unfrozen and sharing the view's own units. */
export function suppose(view: View, seed: string, realObjectives?: Objectives): State {
  const strangers = view.contacts.map((contact) => ({ contact, ship: place(view, contact, seed) }));
  const known = strangers.map(({ ship }) => ship);
  const units = [...view.units, ...known, ...unseen(view, known, seed)];
  const { figures, sightings } = assumedFigures(view, seed);
  const maps = view.maps.map((map) =>
    map.kind === 'deck' && map.owner !== view.side
      ? { ...map, ship: must(known[contactIndex(map.ship)], 'ship').id }
      : map,
  );
  const sides = view.sides.map(({ id, name }): Side => {
    if (id === view.side) {
      const contacts = strangers.map(({ contact, ship }) => ownFile(contact, ship));
      const onFile = [
        ...strangers.flatMap(({ contact, ship }) => (contact.name === null ? [] : ship.id)),
        ...sightings.flatMap(({ figure, sighting }) => (sighting.name === null ? [] : figure)),
      ];
      // A ship that it must disable or capture, but has not yet picked out, cannot be placed.
      const { disable = '', capture = '', ...rest } = view.objective;
      const objective = {
        ...rest,
        ...(onFile.includes(disable) && { disable }),
        ...(onFile.includes(capture) && { capture }),
      };
      return { id, name, contacts, onFile, objective, stances: view.stances, strangers: [] };
    }
    const contacts = units.filter(({ side }) => side !== id).map(lockedFile);
    const objective = assumedObjective(view, id, known, realObjectives);
    const onFile = [objective.disable ?? [], objective.capture ?? []].flat();
    return { id, name, contacts, onFile, objective, stances: stancesOf(view, id), strangers: [] };
  });
  const lockedOn = (ship: Ship): Ship => {
    if (ship.side === view.side) return ship;
    const tracks = units.filter(({ side }) => side !== ship.side).map(() => 'locked' as const);
    const dockedWith = view.units.flatMap((own, index) =>
      own.dockedWith.some((name) => strangers[contactIndex(name)]?.ship === ship)
        ? contactId(index)
        : [],
    );
    return { ...ship, dockedWith, sensors: ship.sensors.map((sensor) => ({ ...sensor, tracks })) };
  };
  const { rules, turnLimit, worlds, turn, phase, round, roundsATurn, outcome } = view;
  return {
    rules,
    turnLimit,
    worlds,
    turn,
    phase,
    round,
    roundsATurn,
    awaiting: outcome ? [] : sidesAwaited({ sides, units, maps, figures }, phase),
    sides,
    units: units.map(lockedOn),
    unitIndex: indexUnits(units),
    flights: view.flights.flatMap((flight) => claim(view, flight, units)),
    maps,
    figures,
    sightings,
    playOn: false,
    moraleBindsPeople: false,
    outcome,
  };
}

/** Other sides are taken to be hostile to each other. */
function stancesOf({ side: own, sides, stances }: View, side: SideId): Stances {
  const others = sides.filter(({ id }) => id !== side);
  return Object.fromEntries(
    others.map(({ id }) => [id, (id === own ? stances[side] : undefined) ?? 'hostile']),
  );
}

function guessingDie({ turn, phase }: View, actor: string, seed: string): Die {
  return seededDie(seed, { turn, phase, actor, purpose: 'imagine' });
}

/** A lost contact is taken to have made one burn, in any direction, as it vanished. */
function place(view: View, contact: Contact, seed: string): Ship {
  const ship = { ...assumedShip(view, contact), moved: contact.vector };
  if (contact.lostTurn === null || contact.status !== 'fighting') {
    return { ...ship, moved: subtract(contact.vector, ship.burn) };
  }
  const die = guessingDie(view, contact.id, seed);
  const burn = scale(DIRECTIONS[die(6) - 1] ?? ZERO, die(ship.design.thrust + 1) - 1);
  const drift = scale(burn, Math.max(0, view.turn - contact.lostTurn - 1));
  return { ...ship, at: add(ship.at, drift), vector: add(ship.vector, burn) };
}

/** Whether a known ship that is out of the fight is reason enough for the battle not to be over. */
function explains({ phase, objective: { capture } }: View, ship: Ship, { name }: Contact): boolean {
  // A battle is judged only as a turn ends.
  if (phase !== 'movement') return true;
  const mayBePrize = name === null ? capture?.startsWith(`${ship.side}/`) : capture === ship.id;
  return mayBePrize === true && isOnMap(ship);
}

/** A battle that is not over has an enemy in it, even if the side knows of none. */
function unseen(view: View, known: readonly Ship[], seed: string): Ship[] {
  const [twin] = view.units;
  const enemy =
    view.sides.find(({ id }) => isHostile(view, id)) ??
    view.sides.find(({ id }) => id !== view.side);
  const needed =
    !view.outcome &&
    view.maps.length === 0 &&
    !known.some(
      (ship, index) =>
        (isHostile(view, ship.side) || ship.side === enemy?.id) &&
        (ship.status === 'fighting' || explains(view, ship, must(view.contacts[index], 'contact'))),
    );
  if (!needed || !twin || !enemy) return [];
  const die = guessingDie(view, enemy.id, seed);
  const at = add(twin.at, scale(DIRECTIONS[die(6) - 1] ?? ZERO, view.rules.bands.long));
  const design = seenDesign(twin.design, view.rules);
  const stranger = { name: 'Unseen', side: enemy.id, design, members: [], at, dark: true };
  return [newShip({ ...twin, ...stranger, role: undefined, busy: undefined }, view.rules)];
}

function ownFile(contact: Contact, ship: Ship): ContactFile {
  const { id, level, thrustSeen, lostTurn, at, vector, status } = contact;
  const file: ContactFile = {
    id,
    unit: ship.id,
    level,
    best: contact.design ? 'identified' : contact.tons === null ? 'detected' : 'locked',
    thrustSeen,
    lastSeen:
      lostTurn === null ? null : { turn: lostTurn, at, vector, status, hoveTo: contact.hoveTo },
    systemsSeen: level === 'identified' ? null : contact.systems,
  };
  return withSubmission(file, contact);
}

function lockedFile(ship: Ship, index: number): ContactFile {
  return { ...newContactFile(contactId(index), ship.id), level: 'locked', best: 'locked' };
}

/** A stranger's flight is taken to come from the nearest contact, for the own ship nearest its marker. */
function claim(view: View, flight: SeenFlight, units: readonly Ship[]): Flight[] {
  // Its tag will do for an id, as no ship is named in it.
  const id: string = flight.id;
  if (flight.control) return [{ ...flight, id, tag: id, control: flight.control }];
  const nearest = (ships: readonly Ship[]): Ship | undefined =>
    maxBy(ships, (ship) => -distance(ahead(ship), ahead(flight)));
  const launcher = nearest(units.filter(({ side }) => side !== view.side));
  const target = nearest(view.units.filter(isOnMap)) ?? view.units[0];
  const weapon = missileWeapon(view.rules);
  if (!launcher || !target || weapon === undefined) return [];
  // The side's own units come first in every other side's contacts.
  const contact = contactId(view.units.indexOf(target));
  const control: FlightControl = {
    side: launcher.side,
    unit: launcher.id,
    battery: '',
    weapon,
    band: 'medium',
    contact,
    guided: false,
  };
  return [{ ...flight, id, tag: id, control }];
}
