// Puts into words the odds of a pilot's burn and of the other stations' actions, for the viewer and
// the terminal. The numbers for beams rest on guesses about the enemy, so they say "about".

import { compact } from 'es-toolkit';
import {
  operatorAt,
  repairable,
  workingThrust,
  type ActingStation,
  type ActionOrder,
  type Prospect,
  type Ship,
  type View,
} from '#engine/rules';
import type { ActionPreview, BeamOdds, BurnPreview, SnapOdds } from '#engine/play';
import { castOf } from './cast.ts';
import { moreDamage, morePenetration } from './gauges.ts';
import { plural, signed, systemName } from './words.ts';

/** A chance from 0 to 1, as a whole percentage. */
export function whole(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** Formats a mean damage, with more decimals for a small one. Wounds come in small numbers, and points in large. */
export function amount(damage: number): string {
  const size = Math.abs(damage);
  return size.toFixed(size < 1 && size >= 0.005 ? 2 : size < 10 && size >= 1 ? 1 : 0);
}

function fromTo(before: string, after: string): string {
  return before === after ? after : `${before} → ${after}`;
}

function change({ coasting, burning }: Pick<BeamOdds, 'coasting' | 'burning'>): string {
  const damage = fromTo(amount(coasting.meanDamage), amount(burning.meanDamage));
  return `about ${fromTo(whole(coasting.hit), whole(burning.hit))} to hit, damage ${damage}`;
}

function acrossNote({ across, isWithDrift }: BurnPreview['theirs'][number]): string {
  if (across === 0) return '';
  return `, ${across}G across${isWithDrift ? ' with your drift' : ''}`;
}

/** The chance to hit and mean damage of each ship, and of any missiles that are due, from coasting to this burn: a heading, and its figures. */
export function describeBurnOdds(
  view: View,
  { theirs, ours, missiles }: BurnPreview,
): [string, string][] {
  const { name } = castOf(view, view);
  const rows = theirs.map((each): [string, string] => [
    `${name(each.contact)} at you${acrossNote(each)}`,
    change(each),
  ]);
  if (missiles) rows.push([`${plural(missiles.flights, 'flight')} at you`, change(missiles)]);
  if (ours)
    rows.push([`You at ${name(ours.contact)}${ours.isChase ? ', in a chase' : ''}`, change(ours)]);
  return rows;
}

export function describeSnapOdds(view: View, { contact, passing, waiting }: SnapOdds): string {
  const odds = ({ hit, meanDamage }: Prospect): string =>
    `about ${whole(hit)} to hit, damage ${amount(meanDamage)}`;
  const target = castOf(view, view).name(contact);
  return `All beams at ${target}: ${odds(passing)} in passing; ${odds(waiting)} if they wait.`;
}

/** An action's odds in brief. `afterChance` is any words to put after its chance of success. */
export function actionHeadline(preview: ActionPreview, afterChance = ''): string {
  const { order, task, chance, mishap, dealt, taken, lacksPower, isUrgent } = preview;
  if (lacksPower) return 'the burn leaves it no power';
  // A lead that can do no good still has its natural 2, which is too slight a harm to tell of.
  const isGain = (damage: number): boolean => damage > 0 && amount(damage) !== '0';
  const changes = compact([
    isGain(dealt) && `deal about ${amount(dealt)} more damage`,
    isGain(-taken) && `take about ${amount(taken)} less`,
  ]);
  const strain = task.dms.find(({ name }) => name === 'strain');
  const effect = changes.length > 0 ? changes.join(', ') : otherwise(order, isUrgent);
  return compact([
    whole(chance) + afterChance + (strain ? ` (strain ${signed(strain.value)})` : ''),
    effect && effect + (changes.length > 0 ? (GUESSES[order.type] ?? '') : ''),
    mishap > 0 && `${whole(mishap)} mishap`,
  ]).join(', ');
}

/** A sensor operator's figures hold only if the enemy's has not guessed better. */
const GUESSES: Partial<Record<ActionOrder['type'], string>> = {
  paint: ' unless it jams',
  jam: ' unless it listens',
  listen: ' if your target jams',
};

/** What to say of an action that changes nothing in this turn's exchange of beams. */
function otherwise({ type }: ActionOrder, isUrgent: boolean): string {
  if (type === 'spoof') return isUrgent ? 'it is due to strike' : 'it is not due yet';
  if (type === 'overload') return 'for next turn';
  return type === 'rally' ? '' : 'no help with beams';
}

const TITLES = { sensors: 'Sensors', engineer: 'Engineer', captain: 'Captain' } as const;

export const ACTING_STATIONS = ['sensors', 'engineer', 'captain'] as const;

/** A station, with whoever works it if they have a name. */
export function stationTitle(ship: Ship, station: ActingStation, { rules }: View): string {
  const { name } = operatorAt(ship, station, rules);
  return `${TITLES[station]}${name === undefined ? '' : `: ${name}`}`;
}

/** What the enemy's sensors did to a ship last turn, which is all that its operator has to guess by. */
export function describeHeard({ actions: { heardBefore } }: Ship): string | undefined {
  if (!heardBefore) return undefined;
  const { kind, turns } = heardBefore;
  const when = turns === 1 ? 'Last turn' : `For ${turns} turns`;
  if (kind === 'nothing') return `${when} the enemy neither painted nor jammed you.`;
  return `${when} the enemy tried to ${kind} you, so that is now harder for it.`;
}

/** What a station does if it is given no action. */
export function restOf(ship: Ship, station: ActingStation): string {
  if (station !== 'engineer') return 'no action';
  const [first, second] = repairable(ship);
  if (!first) return 'rest the plant';
  return second ? 'make a repair' : `repair the ${systemName(first.id)}`;
}

/** What an action does, in a sentence, by the tables in force. */
export function explainAction(
  order: ActionOrder,
  ship: Ship,
  { rules: { actions } }: View,
): string {
  const byMargin = <Row extends { readonly from: number }>(
    rows: readonly Row[],
    gain: (row: Row) => string,
  ): string =>
    rows
      .map((row, index) => (index === 0 ? gain(row) : `${gain(row)} on a margin of ${row.from}`))
      .join(', or ');
  const dms = (rows: typeof actions.paint.dms, times = 1): string =>
    byMargin(rows, ({ dm }) => signed(times * dm));
  switch (order.type) {
    case 'paint':
      return `The side's beams at it take ${dms(actions.paint.dms)}. Its jinking makes the task harder, and its jam breaks the paint.`;
    case 'jam':
      return `Its beams at this ship take ${dms(actions.jam.dms)}, and its paint is broken. If it is listening, it gains instead.`;
    case 'listen':
      return `Any jam at this ship fails, and its beams at the jammer take ${dms(actions.listen.dms)}.`;
    case 'spoof':
      return `The flight is lost. If a gunner guides it, the throw takes ${signed(actions.spoof.guidedDm)}.`;
    case 'overload':
      return `Next turn the drive has ${byMargin(actions.overload.gains, ({ thrust }) => `${thrust}G more`)}, which do not spoil the gunners' aim. A mishap damages it.`;
    case 'overcharge': {
      const { gains, penetrationPercent, spareThrust } = actions.overcharge;
      const gain = byMargin(gains, (row) => moreDamage(row, ship.systems));
      const deeper = morePenetration(penetrationPercent, ship.systems);
      return `Beams have ${deeper}${gain}. The pilot must leave ${spareThrust}G unburned. A mishap damages the power plant.`;
    }
    case 'lead': {
      const gain = dms(actions.lead.dms, actions.lead.times[order.station]);
      return order.station === 'pilot'
        ? `Pilot skill takes ${gain}, so a harder burn does not spoil the gunners' aim.`
        : `Every throw there takes ${gain}.`;
    }
    case 'rally':
      return 'The ship is no longer broken off, and can fire this turn.';
  }
}

/** What the stations' actions have left on a ship, for its card. */
export function actionsOn(ship: Ship): string[] {
  const { extraThrust, nextThrust, overcharge, jammedBy, jammersFound } = ship.actions;
  const canBurn = workingThrust(ship) > 0;
  return compact([
    overcharge && 'overcharged',
    canBurn && extraThrust > 0 && `${signed(extraThrust)}G`,
    canBurn && nextThrust > 0 && `${signed(nextThrust)}G next turn`,
    jammersFound.length > 0 && 'has found a jammer',
    jammedBy.length > 0 &&
      (jammedBy.length > 1 ? `jammed by ${plural(jammedBy.length, 'ship')}` : 'jammed'),
  ]);
}
