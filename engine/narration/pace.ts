// Words about a battle's pace: targets that stand from turn to turn, the offer to end a battle that is
// decided, and what an undo would take back.

import { uniq } from 'es-toolkit';
import { findContact, gunsOf, isLive, ofType, weaponOf, type Snapshot } from '#engine/rules';
import { type EndOffer, type OrderSheet, type Undoable } from '#engine/play';
import { castOf } from './cast.ts';
import { timeOf } from './rounds.ts';
import { resultOf } from './summary.ts';
import { list, systemName } from './words.ts';

/** What a ship's guns will do after the move, if its player will not be asked. */
export function describeTargets({ view, targets }: OrderSheet, unit: string): string | undefined {
  const ship = view.units.find(({ id }) => id === unit);
  const guns = ship ? gunsOf(ship, view.rules) : [];
  const standing = ofType(targets, 'fire').filter((shot) => {
    const canFire = shot.unit === unit && guns.some(({ id }) => id === shot.battery);
    const contact = canFire ? findContact(view, shot.target) : undefined;
    return contact && isLive(contact) && contact.status === 'fighting';
  });
  if (view.phase !== 'movement' || standing.length === 0) return undefined;
  const { name } = castOf(view, view);
  const names = uniq(standing.map(({ target }) => name(target)));
  const called = uniq(standing.flatMap(({ location }) => location ?? [])).map(systemName);
  const idleRacks = guns.filter(
    ({ id, weapon }) =>
      weaponOf(view.rules, weapon).kind === 'missile' &&
      !standing.some(({ battery }) => battery === id),
  );
  return [
    `The guns stay on ${list(names)}${called.length > 0 ? `, with a shot called on the ${list(called)}` : ''}.`,
    ...(idleRacks.length > 0
      ? ['Not every rack launched last time, and one that you held stays held.']
      : []),
  ].join(' ');
}

export function describeEndOffer({ outcome, isTaken }: EndOffer, { sides }: Snapshot): string {
  const why =
    outcome.reason === 'stalemate' ? 'no ship can hurt another' : 'those who run cannot be caught';
  const result = resultOf(outcome, sides);
  return isTaken
    ? `You have agreed to end it here. If the other players do too: ${result}.`
    : `The battle is decided: ${why}. If you end it here: ${result}.`;
}

/** What an undo would take back, as in "the fire phase of turn 3". */
export function describeUndoable({ what, ...when }: Undoable, battle: Snapshot): string {
  const time = timeOf({ ...battle, ...when });
  if (what === 'step') return `the ${when.phase} phase of ${time}`;
  return what === 'orders' ? `the ${when.phase} orders for ${time}` : `the last ${what}`;
}
