// The players of a served campaign: which character each has picked, and where that seats them in a battle.

import { pick } from 'es-toolkit';
import { InputError, quote } from '#engine/base';
import { partySidesIn, placeIn, type PlayersPart } from '#engine/campaign';
import type { CampaignNow, Player } from './campaign-card.ts';
import { seatLinkIn } from './campaign-links.ts';
import { MOST } from './limits.ts';
import { tokenFrom } from './links.ts';
import type { ServedBattle } from './served-battle.ts';

/** The players once the one with this link, who may be new, has picked a part. Throws an {@link InputError} if they cannot have it. */
export function withPick(
  { card: { players }, state }: CampaignNow,
  token: string,
  { name, person, station }: PlayersPart,
): { players: Player[]; player: Player } {
  const known = players.find((each) => each.token === token);
  const character = state.roster.find(
    ({ id, kind, side }) => id === person && kind === 'person' && side === state.party,
  );
  if (person !== null && !character) throw new InputError('The party has no such character.');
  const rival = players.find(
    (each) =>
      each !== known &&
      (person === null ? station && each.station === station : each.person === person),
  );
  if (rival)
    throw new InputError(`${rival.name} already plays ${quote(character?.name ?? station ?? '')}.`);
  if (!known && players.length >= MOST.players)
    throw new InputError('This campaign has as many players as it can.');
  const player = {
    ...(known && pick(known, ['firstSeat', 'browser'])),
    name,
    person,
    ...(person === null && station && { station }),
    token,
  };
  return {
    players: known ? players.map((each) => (each === known ? player : each)) : [...players, player],
    player,
  };
}

/**
 * Seats a player who has no seat in a battle, or who `isMoving` to another part. One whose place is
 * taken, or whose character sits the battle out, watches it with their side.
 */
export function seatPlayer(
  { card, state: { party } }: CampaignNow,
  battle: ServedBattle,
  player: Player,
  { isMoving = false } = {},
): void {
  if (!isMoving && seatLinkIn(battle, player.token) !== undefined) return;
  const { scenario } = battle.room;
  const token = tokenFrom(player.token, battle.stem);
  const others = card.players.filter((each) => each.token !== player.token);
  const place = placeIn(scenario, party, player, others);
  // One who comes late may find a second station taken, and their own still free.
  const wishes = place ? [place, { ...place, stations: place.stations?.slice(0, 1) }] : [];
  for (const wish of wishes) {
    try {
      battle.seat(token, wish.side, wish);
      return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const [side] = partySidesIn(scenario, party);
  if (side !== undefined) battle.admitGuest(token, side);
}
