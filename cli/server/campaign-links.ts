// What each of a served campaign's links is shown, and how the links of its battles lead back to it.

import { pick } from 'es-toolkit';
import type { Link, Lobby } from '#engine/play';
import { knownToParty, partySidesIn, type CampaignLobby } from '#engine/campaign';
import { ABANDONED, type CampaignNow } from './campaign-card.ts';
import { refereesToken, tokenFrom } from './links.ts';
import type { ServedBattle } from './served-battle.ts';

interface Visitor {
  readonly token: string;
  readonly browser: string | undefined;
}

/** `battle` is the one that is under way, if any is. */
export function campaignLobby(
  { card, state }: CampaignNow,
  battle: ServedBattle | undefined,
  { token, browser }: Visitor,
): CampaignLobby {
  const { referee, party, players } = card;
  const isReferee = token === referee;
  const own = players.find((each) => each.token === token);
  const earlier = players.findLast((each) => browser !== undefined && each.browser === browser);
  const way =
    battle && (isReferee ? refereesToken(battle.card.links) : own && seatLinkIn(battle, own.token));
  const isKnown =
    battle && (isReferee || partySidesIn(battle.room.scenario, state.party).length > 0);
  return {
    is: isReferee ? 'referee' : own ? 'player' : 'party',
    state: isReferee ? state : knownToParty(state),
    players: players.map((each) => ({
      ...pick(each, ['name', 'person', 'station']),
      ...(isReferee && { token: each.token }),
      isYou: each === own,
    })),
    scene: isKnown ? { name: battle.card.name, ...(way && { token: way }) } : null,
    ...(isReferee && { invitation: party }),
    ...(token === party && earlier && { ownLink: earlier.token }),
  };
}

/** The link that a player of the campaign has to one of its battles, once they are seated in it. */
export function seatLinkIn({ stem, card }: ServedBattle, playersToken: string): string | undefined {
  const token = tokenFrom(playersToken, stem);
  return card.links.find((link) => link.token === token)?.token;
}

/** Where a link to one of its battles leads back to. A link that could be anybody's leads to no more than the party's. */
export function wayBack(
  { card, state }: CampaignNow,
  { stem, room }: Pick<ServedBattle, 'stem' | 'room'>,
  { token, role }: Link,
): Lobby['partOf'] {
  const { referee, party, players, scenes, ending } = card;
  const isLatest = stem === scenes.at(-1) && ending !== ABANDONED;
  if (role.is === 'referee') return { token: referee, isLatest };
  const player = players.find(
    (each) => token === tokenFrom(each.token, stem) || token === each.firstSeat,
  );
  if (player) return { token: player.token, isLatest };
  const side = 'side' in role ? role.side : null;
  const own = room.scenario.scene?.campaign
    ? partySidesIn(room.scenario, state.party)
    : [state.party];
  return role.is !== 'watcher' && side !== null && own.includes(side)
    ? { token: party, isLatest }
    : undefined;
}
