// Tracks the clients that are connected to one served battle. It connects each to its seat in the
// room, limits each link's costly requests, and sends each client its lobby. Every `ServedBattle`
// has one.

import { isEqual, omit } from 'es-toolkit';
import type { TokenBucket } from 'limiter';
import type { Subscription } from 'rxjs';
import { count, groupBy } from '#engine/base';
import type { PlayerSeat } from '#engine/files';
import {
  CLOSED,
  overlap,
  placeOf,
  type Link,
  type Lobby,
  type Room,
  type ServerMessage,
  type ServerRequest,
  type Transport,
} from '#engine/play';
import type { Urls } from './addresses.ts';
import { FLOOD, type ClientSocket, type TurnedAway } from './client-socket.ts';
import type { Card } from './folder.ts';
import { allowance, CHORES, EARNED_A_STEP, MOST } from './limits.ts';

/** A client at its place in the room. */
export interface Visit {
  readonly client: ClientSocket;
  readonly link: Link;
  place?: ReturnType<typeof placeOf>;
  /** The seat that it was last seen in, which may since have gone. */
  seat?: PlayerSeat | undefined;
  transport?: Transport;
  feed?: Subscription;
  /** What it was last told of the lobby. */
  told?: unknown;
}

/** A message for a client, or why its link has ended. */
export type News = readonly [ClientSocket, ServerMessage | { readonly ending: TurnedAway }];

/** What the lobby says besides who is there. */
interface Notices {
  readonly urls: Urls;
  readonly card: Card;
  /** The way from a link back to the campaign that the battle is part of. */
  readonly partOf: (link: Link) => Lobby['partOf'];
  /** When a side's time is up or, with null, that of the last side that is waited for. */
  readonly endOf: (side: string | null) => number | undefined;
}

export const UNKNOWN_LINK: TurnedAway = {
  code: CLOSED.refused,
  reason:
    'This link is wrong, or the referee has revoked it or given its seat away. Ask them for another.',
};

const GIVEN_TO_BOT: TurnedAway = {
  code: CLOSED.refused,
  reason:
    'The referee has given your seat to the bot. Your side’s link still lets you watch, or take a seat.',
};
const HANDED_ON: TurnedAway = {
  code: CLOSED.refused,
  reason: 'The referee has revoked this link, and handed its seat to somebody else.',
};

export const BUSY_LINK = { code: CLOSED.busy, reason: 'Too many are using this link just now.' };

/** Who is connected to one battle, and to which place in its room. */
export class Attendance {
  readonly visits = new Set<Visit>();
  readonly #room: Room;
  readonly #post: (news: News) => void;
  readonly #onFailure: (error: unknown) => void;
  readonly #chores = new Map<string, TokenBucket>();

  constructor(room: Room, post: (news: News) => void, onFailure: (error: unknown) => void) {
    this.#room = room;
    this.#post = post;
    this.#onFailure = onFailure;
  }

  enter(client: ClientSocket, link: Link): Visit | TurnedAway {
    const sockets = count([...this.visits], (visit) => visit.link.token === link.token);
    if (sockets >= MOST.socketsALink) return BUSY_LINK;
    const visit = { client, link };
    this.visits.add(visit);
    this.#seat(visit);
    return visit;
  }

  /** Charges a request to its link, and says whether it may go ahead. If not, its client has been sent away. */
  affords({ client, link }: Visit, request: ServerRequest, recordingBytes: number): boolean {
    const isJoin = request.type === 'join';
    // A step has only so many throws, and a referee is trusted with the recording.
    const isKept =
      request.type === 'ask' || (request.type === 'command' && request.action.type !== 'throw');
    if (!isJoin && (!isKept || link.role.is === 'referee')) return true;
    const chores = this.#chores.get(link.token) ?? allowance(CHORES);
    this.#chores.set(link.token, chores);
    const cost = isJoin
      ? Math.min(CHORES.mostAJoin, Math.ceil(recordingBytes / CHORES.joinBytesEach))
      : 1;
    if (chores.tryRemoveTokens(cost)) return true;
    if (isJoin) client.close(BUSY_LINK.code, BUSY_LINK.reason);
    else client.close(CLOSED.flood, FLOOD);
    return false;
  }

  earnStep(): void {
    for (const { client } of this.visits) client.earnStep();
    for (const chores of this.#chores.values()) chores.content += EARNED_A_STEP;
  }

  leave(visit: Visit): void {
    visit.feed?.unsubscribe();
    this.visits.delete(visit);
  }

  /**
   * Disconnects clients whose links have ended, reconnects those whose seats have changed, and
   * sends each its lobby if that has changed.
   */
  review(notices: Notices): void {
    for (const visit of this.visits) {
      if (!notices.card.links.some(({ token }) => token === visit.link.token)) {
        this.#post([visit.client, { ending: this.#endingOf(visit) }]);
        this.leave(visit);
      } else if (this.#seat(visit)) visit.transport?.send({ type: 'join' });
    }
    const present = new Set(
      [...this.visits].map(({ place }) => place && 'seat' in place && place.seat),
    );
    const seats = this.#room.seating.players.map((seat) => ({
      seat,
      isHere: present.has(seat.id),
    }));
    for (const visit of this.visits) {
      const usual = lobbyFor(visit, seats, notices);
      const lobby = { ...usual, ...this.#arrivingFor(visit.link), ...this.#choosingFor(usual) };
      const told = [
        omit(lobby, ['clock']),
        lobby.clock?.seconds,
        notices.endOf(sideOf(visit.link)),
      ];
      const { place } = visit;
      visit.seat = seats.find(({ seat }) => isEqual(place, { seat: seat.id }))?.seat;
      if (!isEqual(told, visit.told)) this.#post([visit.client, lobby]);
      visit.told = told;
    }
  }

  #endingOf({ link, seat }: Visit): TurnedAway {
    if (link.role.is !== 'player' || !seat) return UNKNOWN_LINK;
    return this.#room.seating.players.some((each) => overlap(each, seat))
      ? HANDED_ON
      : GIVEN_TO_BOT;
  }

  /** A player who is about to start the battle should know that others are still choosing their seats. */
  #arrivingFor({ role }: Link): Pick<Lobby, 'arriving'> {
    if (role.is !== 'player') return {};
    const door = { is: 'side', side: role.side };
    const arriving = count([...this.visits], ({ link }) => isEqual(link.role, door));
    return arriving > 0 ? { arriving } : {};
  }

  /** The table's screen shows whom the players that it watches are waiting for. */
  #choosingFor({ role, seats }: Lobby): Pick<Lobby, 'choosing'> {
    if (role.is !== 'watcher') return {};
    const isShown = ({ id }: PlayerSeat): boolean => seats.some(({ seat }) => seat.id === id);
    const unready = this.#room.unready.filter(isShown);
    const waited = unready.length > 0 ? unready : this.#room.awaited.filter(isShown);
    return { choosing: { seats: waited.map(({ id }) => id), hasStarted: unready.length === 0 } };
  }

  /** Connects a client to the seat or viewpoint that its link now leads to, and returns whether that changed. */
  #seat(visit: Visit): boolean {
    const room = this.#room;
    const place = placeOf(visit.link.role, room.seating);
    if (!place || isEqual(place, visit.place)) return false;
    visit.feed?.unsubscribe();
    visit.place = place;
    visit.transport = 'seat' in place ? room.connect(place.seat) : room.watch(place.watches);
    visit.feed = visit.transport.feed$.subscribe({
      next: (message) => this.#post([visit.client, message]),
      error: this.#onFailure,
    });
    return true;
  }
}

function sideOf({ role }: Link): string | null {
  return 'side' in role ? role.side : null;
}

/** The lobby for one client. A side is told only of its own seats, and only the referee is told the battle's links. */
function lobbyFor(
  { link, client }: Visit,
  seats: Lobby['seats'],
  { urls, card, partOf, endOf }: Notices,
): Lobby {
  const campaign = partOf(link);
  const { role } = link;
  const { stepSeconds, links } = card;
  const isReferee = role.is === 'referee';
  const endsAt = endOf(sideOf(link));
  const leftMs = endsAt === undefined ? null : endsAt - Date.now();
  const ownSeat = role.is === 'side' ? seatOfBrowser(card, client.browser, role.side) : undefined;
  return {
    type: 'lobby',
    role,
    url: urls.main,
    seats: seats.filter(({ seat }) => [null, seat.side].includes(sideOf(link))),
    clock: stepSeconds === null ? null : { seconds: stepSeconds, leftMs },
    ...(isReferee && { links }),
    ...(isReferee && urls.others.length > 0 && { otherUrls: urls.others }),
    ...(ownSeat !== undefined && { ownSeat }),
    ...(campaign && { partOf: campaign }),
  };
}

/** The token of the seat on a side that a browser last sat in, if that link still works. */
function seatOfBrowser(
  { browsers = [], links }: Card,
  browser: string | undefined,
  side: string,
): string | undefined {
  const isOnSide = (token: string): boolean =>
    links.some((link) => link.token === token && sideOf(link) === side);
  return browsers.findLast((each) => each.browser === browser && isOnSide(each.token))?.token;
}

/** Sends each client its messages, and then closes the socket of any whose link has ended. */
export function deliver(news: readonly News[]): void {
  for (const [client, own] of groupBy(news, ([each]) => each)) {
    client.send(own.flatMap(([, item]) => ('ending' in item ? [] : item)));
    for (const [, item] of own)
      if ('ending' in item) client.close(item.ending.code, item.ending.reason);
  }
}
