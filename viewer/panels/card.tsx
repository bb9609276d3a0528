// The card on the battle page that describes the selected ship: its damage, course, stores, crew
// and contacts. `figure-card.tsx` is the card for a person or vehicle.

import type { JSX } from 'preact';
import { distance, length, sortedBy } from '#engine/base';
import {
  contactId,
  contactIndex,
  isAble,
  isSensing,
  isView,
  systemName,
  type Ship,
  type Snapshot,
} from '#engine/rules';
import {
  describeGunners,
  describeSkills,
  gaugeOf,
  hex,
  hexes,
  kindOf,
  list,
  ownFiguresOf,
  capital,
  describeHull,
  plural,
  remarksOn,
  skillOfMember,
  stanceBetween,
  standingOf,
  standingOfMember,
  stationsOfMember,
  storesOf,
  type Gauge,
} from '#engine/narration';
import { SHORTCUTS } from '../model/shortcuts.ts';
import { idOnMap, selectedShip, shipsOf } from '../model/story.ts';
import { Badge, Button, type MomentProps } from './controls.tsx';
import { Damage } from './damage.tsx';
import { Schematic } from './schematic.tsx';

const MOST_CONTACTS = 4;

export interface CardProps<Unit> {
  readonly unit: Unit;
  readonly snapshot: Snapshot;
}

export function Card({ screen, snapshot }: MomentProps): JSX.Element | null {
  const ship = selectedShip(screen);
  if (!ship) return null;
  const { unit, contact, at, vector } = ship;
  const { systems, design } = unit ?? contact ?? {};
  const stores = unit
    ? [
        ...describeSkills(unit, snapshot.rules),
        ...describeGunners(unit),
        ...storesOf(unit, snapshot.rules),
      ]
    : [];
  const side = snapshot.sides.find(({ id }) => id === ship.side)?.name;
  const stance = contact && isView(snapshot) && stanceBetween(snapshot, snapshot.side, ship.side);
  return (
    <section class="card" aria-label="Selected ship" tabIndex={0}>
      <CardTitle unit={ship} snapshot={snapshot} />
      <p>{[side, stance, standingOf(ship)].filter(Boolean).join(' · ')}</p>
      {design && systems && <Schematic design={design} systems={systems} />}
      {systems && <Damage gauge={harmedOnly(gaugeOf({ systems, design }))} />}
      <p class="quiet">{kindOf(ship)}</p>
      {design?.printed && (
        <details class="quiet">
          <summary>Its figures in these rules</summary>
          {ownFiguresOf(design)}{' '}
          {systems?.[0] && `${capital(describeHull(systems[0], undefined))}.`}
        </details>
      )}
      <p class="quiet">
        {ship.status === 'stowed'
          ? `Aboard ${shipsOf(snapshot).get(unit?.carried?.by ?? '')?.name ?? 'its carrier'}.`
          : `At ${hex(at)} on vector ${hex(vector)}, ${hexes(length(vector))} a turn.`}
      </p>
      {stores.length > 0 && <p class="quiet">{stores.join('; ')}.</p>}
      {unit && unit.members.length > 0 && <Members unit={unit} snapshot={snapshot} />}
      {unit && remarksOn(unit).map((remark) => <p key={remark}>{remark}</p>)}
      {unit && <Contacts unit={unit} snapshot={snapshot} />}
    </section>
  );
}

/** Keeps only the main bars and the damaged systems, since the schematic already shows those that are sound. */
function harmedOnly({ tracks, bars }: Gauge): Gauge {
  return { tracks, bars: bars.filter(({ isMain, left, full }) => isMain || left < full) };
}

function Members({ unit: { members }, snapshot: { rules } }: CardProps<Ship>): JSX.Element {
  return (
    <table class="members" aria-label="Crew">
      <tbody>
        {members.map((member) => (
          <tr key={member.name} class={isAble(member, rules) || member.away ? '' : 'down'}>
            <th>{member.name}</th>
            <td>{stationsOfMember(member)}</td>
            <td>
              {skillOfMember(member)}{' '}
              <span class="standing">{standingOfMember(member, rules)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CardTitle({ unit, snapshot }: CardProps<Pick<Ship, 'name' | 'side'>>): JSX.Element {
  return (
    <div class="title">
      <Badge sides={snapshot.sides} side={unit.side} />
      <h2>{unit.name}</h2>
      <Button shortcut={SHORTCUTS.previousUnit} icon="back" />
      <Button shortcut={SHORTCUTS.nextUnit} icon="forward" />
    </div>
  );
}

/** What the ship's own sensors have, which is what it can fire on. */
function Contacts({ unit: ship, snapshot }: CardProps<Ship>): JSX.Element | null {
  if (ship.status !== 'fighting') return null;
  const sensors = ship.sensors.filter((sensor) => isSensing(ship, sensor));
  const ids = new Set(
    sensors.flatMap(({ tracks }) =>
      tracks.flatMap((level, index) => (level === 'none' ? [] : contactId(index))),
    ),
  );
  const held = [...ids].flatMap((id) => {
    const other = shipsOf(snapshot).get(idOnMap(snapshot, ship.side, id));
    const locks = sensors.filter(({ tracks }) =>
      ['locked', 'identified'].includes(tracks[contactIndex(id)] ?? ''),
    );
    return other ? { other, locks, range: distance(other.at, ship.at) } : [];
  });
  const ranked = sortedBy(held, ({ locks, range }) => [locks.length > 0 ? 0 : 1, range]);
  const shown = ranked.slice(0, MOST_CONTACTS);
  return (
    <ul class="contacts">
      {shown.map(({ other, locks, range }) => (
        <li key={other.id}>
          <Badge sides={snapshot.sides} side={other.side} /> {other.name}, {hexes(range)}:{' '}
          <span class="quiet" title={list(locks.map(({ type }) => systemName(type)))}>
            {locks.length > 0 ? plural(locks.length, 'lock') : 'detected only'}
          </span>
        </li>
      ))}
      {held.length > shown.length && (
        <li class="quiet">And {plural(held.length - shown.length, 'more contact')}.</li>
      )}
      {held.length === 0 && <li class="quiet">Its sensors have no contact.</li>}
    </ul>
  );
}
