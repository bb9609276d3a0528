import { isEqual, omit } from 'es-toolkit';
import { Room, withSeat, type Answer } from '#engine/host';
import { InputError } from '#engine/model';
import type { Claim, Errand, Link } from '#engine/play';
import { progressOf } from '#engine/words';
import { newSeed } from '../seed.ts';
import type { Card } from './folder.ts';
import { linksFor, seatIdFrom, tokenFrom } from './links.ts';

/** A room with its card, and the errands that change them. The card is stored before anything rests on it. */
export class KeptBattle {
  readonly room: Room;
  readonly #store: (card: Card, old: Card) => void;
  #card: Card;

  constructor(room: Room, card: Card, store: (card: Card, old: Card) => void) {
    this.room = room;
    this.#card = card;
    this.#store = store;
  }

  get card(): Card {
    return this.#card;
  }

  /** Gives each seat a link, and ends those of seats that have gone. */
  matchSeats(): void {
    const { scenario, seating, state } = this.room;
    const links = linksFor(
      scenario.sides.map(({ id }) => id),
      seating,
      this.#card.links,
    );
    this.#change({ links, isOver: state.outcome !== null });
  }

  noteProgress(): void {
    this.#change({ progress: progressOf(this.room.state) });
  }

  /** Throws an {@link InputError} if it cannot be done. Done twice, it comes to the same as once. */
  run(errand: Errand, link: Link, key: string): Answer {
    if (errand.type === 'claim') return this.#claim(errand, link, key);
    if (errand.type === 'open') throw new InputError('Only the host’s link opens battles.');
    if (link.role.is !== 'referee') throw new InputError('That is for the referee.');
    if (errand.type === 'revoke') this.#revoke(errand.token);
    else this.#change({ stepSeconds: errand.seconds });
    return {};
  }

  /** A side's link makes a seat with a link of its own, and that link changes its seat. */
  #claim({ name, units, stations }: Claim, { role, token: own }: Link, key: string): Answer {
    if (role.is !== 'side' && role.is !== 'player')
      throw new InputError('This link does not seat a player.');
    const token = role.is === 'side' ? tokenFrom(own, key) : own;
    const isNew = !this.#card.links.some((link) => link.token === token);
    if (role.is === 'side' && !isNew) return { token };
    const { side } = role;
    const id = role.is === 'player' ? role.seat : seatIdFrom(token);
    const players = withSeat(this.room.seating, {
      id,
      side,
      name,
      ...(units && { units }),
      ...(stations && { stations }),
    });
    if (isNew)
      this.#change({
        links: [...this.#card.links, { token, role: { is: 'player', side, seat: id } }],
      });
    this.room.act({ type: 'arrange', seating: { players } });
    return { token };
  }

  /** A player's share and orders stay, in a new seat for whoever is given its link. */
  #revoke(token: string): void {
    const { links } = this.#card;
    const role = links.find((link) => link.token === token)?.role;
    if (role?.is === 'referee') throw new InputError('The referee’s own link cannot be revoked.');
    if (role?.is === 'player') {
      const players = this.room.seating.players.map((seat) =>
        seat.id === role.seat
          ? { ...omit(seat, ['name', 'isBot']), id: seatIdFrom(newSeed()) }
          : seat,
      );
      this.room.act({ type: 'arrange', seating: { players } });
    }
    this.#change({ links: links.filter((link) => link.token !== token) });
    this.matchSeats();
  }

  #change(changes: Partial<Card>): void {
    const card = { ...this.#card, ...changes };
    if (isEqual(card, this.#card)) return;
    this.#store(card, this.#card);
    this.#card = card;
  }
}
