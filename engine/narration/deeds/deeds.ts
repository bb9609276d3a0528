// Lists the deeds of a step, says whose each one is, and finds what a player has just done.

import { remembered } from '#engine/base';
import {
  isInRound,
  isRuling,
  isView,
  repairable,
  view,
  type Phase,
  type Station,
} from '#engine/rules';
import type { PlayerSeat } from '#engine/files';
import { holdsPost, postOfUnit, type Post } from '#engine/play';
import { castOf } from '../cast.ts';
import { periodsOf } from '../headline.ts';
import type { Scene } from '../narrate.ts';
import { capital } from '../words.ts';
import { nothing, type Deed } from './deed.ts';
import { figureDeeds } from './figure-deeds.ts';
import { shipDeeds } from './ship-deeds.ts';

/** The deeds of one step, as far as its viewpoint knows them. A side is told only of its own. */
export const deedsIn = remembered((scene: Scene): readonly Deed[] => {
  if (isRuling(scene)) return [];
  const find = isInRound(scene.before.phase) ? figureDeeds : shipDeeds;
  return find(scene.events, castOf(scene.before, scene.after));
});

/** The one of some seats that played a deed, if any did. */
export function seatOfDeed(
  { unit, station }: Deed,
  { after }: Scene,
  seats: readonly PlayerSeat[],
): PlayerSeat | undefined {
  const side = [...after.units, ...after.figures].find(({ id }) => id === unit)?.side;
  const own = seats.filter((seat) => seat.side === side);
  if (side === undefined || own.length === 0) return undefined;
  const post =
    station === 'marine'
      ? postOfUnit(isView(after) ? after : view(after, side), unit, own)
      : { unit, station };
  return own.find((seat) => holdsPost(seat, post));
}

/** Whom to credit with a deed: its player, or else its character, or else its station. */
export function doerOf(deed: Deed, scene: Scene, seats: readonly PlayerSeat[]): string {
  const seat = seatOfDeed(deed, scene, seats);
  if (seat?.name !== undefined) return seat.name;
  const { ships, subject } = castOf(scene.before, scene.after);
  const ship = ships.get(deed.unit)?.unit;
  if (!ship) return subject(deed.unit);
  const member = ship.members.find(({ station }) => station === deed.station);
  return member?.name ?? `${subject(deed.unit)}’s ${deed.station}`;
}

/** The phase in which each station acts, and what is said of one that did nothing in it. */
const ROUTINES: Partial<Record<Station, { readonly phase: Phase; readonly idle: string }>> = {
  pilot: { phase: 'movement', idle: 'coasted' },
  gunner: { phase: 'fire', idle: 'held fire' },
  sensors: { phase: 'movement', idle: 'took no action' },
  engineer: { phase: 'movement', idle: 'rested the plant' },
  captain: { phase: 'movement', idle: 'led nobody' },
};

/** No turn or round has more steps than this, unless a referee has made many edits in it. */
const RECENT_STEPS = 24;

/** What a post did the last time that it had the chance, in order. There is nothing before its first. */
export function latestDeeds(scenes: readonly Scene[], { unit, station }: Post): Deed[] {
  const routine = ROUTINES[station];
  const isOwn = (deed: Deed): boolean => deed.unit === unit && deed.station === station;
  const hadChance = (scene: Scene): boolean =>
    !isRuling(scene) &&
    (routine ? scene.before.phase === routine.phase : isInRound(scene.before.phase));
  const recent = scenes.slice(-RECENT_STEPS);
  const steps = routine
    ? periodsOf(recent).findLast((period) =>
        period.scenes.some((scene) => hadChance(scene) || deedsIn(scene).some(isOwn)),
      )?.scenes
    : recent.filter(hadChance).slice(-1);
  const first = steps?.[0];
  if (!steps || !first) return [];
  const deeds = steps.flatMap((scene) => deedsIn(scene)).filter(isOwn);
  if (deeds.length > 0) return deeds;
  const { units, figures, phase } = first.before;
  const isOut = [...units, ...figures].find(({ id }) => id === unit)?.status !== 'fighting';
  const ship = units.find(({ id }) => id === unit);
  const isMending = station === 'engineer' && ship !== undefined && repairable(ship).length > 0;
  const usual =
    (isMending ? 'began repairs' : routine?.idle) ??
    (phase === 'move' ? 'stayed put' : 'held fire');
  return [
    { unit, station, throws: [], ...nothing(isOut ? 'Out of the fight.' : `${capital(usual)}.`) },
  ];
}
