// The page on which a player who has opened a side's link gives their name and chooses a seat. They
// come back to it to change either.

import { xor } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, must } from '#engine/base';
import { workersAt, stationSchema, type Snapshot, type Station } from '#engine/rules';
import type { PlayerSeat } from '#engine/files';
import { holdable, isOpen, overlap, type Lobby } from '#engine/play';
import { capital, describeShare, JOBS, list, nameOfSeat } from '#engine/narration';
import type { Served } from '../../model/mode.ts';
import { readNote } from '../../model/notes.ts';
import { attempt } from '../../model/notices.ts';
import { chooseSeat, takeSeat } from '../../model/served.ts';
import { snapshotAt } from '../../model/story.ts';
import { Badge, type ScreenProps } from '../controls.tsx';
import { useViewer } from '../viewer-context.ts';

interface Props extends ScreenProps {
  readonly served: Served;
  readonly lobby: Lobby;
}

/**
 * The stations that can be chosen. The medic's is offered only if a crew has one, as a medic has no
 * orders and is only a character to play on a deck.
 */
function stationsOf({ units }: Snapshot): Station[] {
  const hasMedic = units.some(({ members }) => members.some(({ station }) => station === 'medic'));
  return stationSchema.options.filter(
    (station) => units.length > 0 && (station !== 'medic' || hasMedic),
  );
}

/** Where somebody says who they are, and takes a whole side, some of its units, or some stations. */
export function ClaimPage({ screen, served, lobby: { role, seats, ownSeat } }: Props): JSX.Element {
  const viewer = useViewer();
  const snapshot = snapshotAt(screen, screen.frames.length);
  const side = must(
    snapshot.sides.find(({ id }) => id === snapshot.side),
    'side',
  );
  const own = role.is === 'player' ? served.status?.player?.seat : undefined;
  const [name, setName] = useState(own?.name ?? readNote(viewer, 'browser', 'name') ?? '');
  const [units, setUnits] = useState(own?.units ?? []);
  const [stations, setStations] = useState(own?.stations ?? []);
  const others = seats
    .map(({ seat }) => seat)
    .filter((seat) => !isOpen(seat) && seat.id !== own?.id);
  const shareOf = (
    someUnits: typeof units,
    someStations: typeof stations,
  ): Pick<PlayerSeat, 'units' | 'stations'> => ({
    ...(someUnits.length > 0 && { units: someUnits }),
    ...(someStations.length > 0 && { stations: someStations }),
  });
  const seatOf = (...share: Parameters<typeof shareOf>): PlayerSeat => ({
    id: '',
    side: side.id,
    ...shareOf(...share),
  });
  const rivalsOf = (seat: PlayerSeat): string =>
    list(others.filter((each) => overlap(each, seat)).map(nameOfSeat));
  const wanted = seatOf(units, stations);
  const all = holdable(snapshot, side.id);
  const rivals = rivalsOf(wanted);
  /** Who has a share, if no part of it is left. */
  const holdersOfAll = (...[someUnits, someStations]: Parameters<typeof shareOf>): string => {
    const ids = someUnits.length > 0 ? someUnits : all.map(({ id }) => id);
    const posts = someStations.length > 0 ? someStations : stationSchema.options;
    const isFree = ids.some((id) =>
      posts.some((station) => rivalsOf(seatOf([id], [station])) === ''),
    );
    return isFree ? '' : rivalsOf(seatOf(someUnits, someStations));
  };
  const crew = snapshot.units
    .filter(({ id }) => units.length === 0 || units.includes(id))
    .flatMap(({ members }) => members);
  // A named crew is meant to be shared, so a player who has ticked nothing must not take it all by mistake.
  const mustChoose = crew.length > 0 && units.length + stations.length === 0 && rivals === '';
  const holders = holdersOfAll([], []);
  const taking = `Take ${describeShare(wanted, snapshot)}`;
  const hindrance = holders === '' ? `Tick only what ${rivals} left free` : 'Nothing is free';
  return (
    <form
      class="claim"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(viewer, () => takeSeat(viewer, { name: name.trim(), ...shareOf(units, stations) }));
      }}
    >
      <p class="quiet">{screen.match?.title}</p>
      <h1>
        <Badge sides={snapshot.sides} side={side.id} /> {side.name}
      </h1>
      {ownSeat !== undefined && (
        <a class="button" href={`#${ownSeat}`}>
          Back to the seat that you took
        </a>
      )}
      {seats.length === 0 ? (
        <p>A bot has this side. The referee can hand it to people.</p>
      ) : (
        <>
          <input
            type="text"
            aria-label="Your name"
            placeholder="Your name"
            autocomplete="nickname"
            required
            pattern=".*\S.*"
            maxLength={LIMITS.nameLength}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value.replace(/\p{Cc}/gu, ' '))}
          />
          {all.length > 1 && (
            <fieldset>
              <legend>Which units? With none ticked, all.</legend>
              {all.map(({ id, name: title }) => (
                <Offer
                  key={id}
                  title={title}
                  takenBy={holdersOfAll([id], stations)}
                  on={units.includes(id)}
                  onSwitch={() => setUnits(xor(units, [id]))}
                />
              ))}
            </fieldset>
          )}
          <fieldset>
            <legend>Which stations will you take? A bot works any that nobody takes.</legend>
            {stationsOf(snapshot).map((station) => {
              const [member, second] = workersAt(crew, station);
              return (
                <Offer
                  key={station}
                  title={capital(station) + (member && !second ? `: ${member.name}` : '')}
                  note={JOBS[station]}
                  takenBy={holdersOfAll(units, [station])}
                  on={stations.includes(station)}
                  onSwitch={() => setStations(xor(stations, [station]))}
                />
              );
            })}
          </fieldset>
        </>
      )}
      {holders !== '' && (
        <p role="status">
          Every station is taken by {holders}. To give one up, a player presses More, and then
          Change your name or seat.
        </p>
      )}
      {screen.welcome?.briefing && <p class="quiet">{screen.welcome.briefing}</p>}
      <div class="row">
        {(!own || own.name) && (
          <button type="button" onClick={() => chooseSeat(viewer, false)}>
            {own ? 'Cancel' : 'Only watch'}
          </button>
        )}
        {seats.length > 0 && mustChoose && (
          <button
            type="button"
            onClick={({ currentTarget }) => currentTarget.form?.requestSubmit()}
          >
            {taking}
          </button>
        )}
        {seats.length > 0 && (
          <button class="primary" disabled={mustChoose || rivals !== ''}>
            {mustChoose ? 'Tick your station' : rivals === '' ? taking : hindrance}
          </button>
        )}
      </div>
    </form>
  );
}

interface OfferProps {
  readonly title: string;
  readonly note?: string;
  readonly takenBy: string;
  readonly on: boolean;
  readonly onSwitch: () => void;
}

/**
 * A checkbox for one unit or station. One that somebody else has taken is dimmed but not disabled,
 * so that it can still be unticked.
 */
function Offer({ title, note, takenBy, on, onSwitch }: OfferProps): JSX.Element {
  return (
    <label class={takenBy === '' ? 'offer' : 'offer taken'}>
      <input type="checkbox" checked={on} onChange={onSwitch} />
      <b>{title}</b>
      <span class="quiet">{takenBy === '' ? note : `Taken by ${takenBy}`}</span>
    </label>
  );
}
