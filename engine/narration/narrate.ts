import { isInRound } from '../model/state.ts';
import { isSurfaceEvent, type SurfaceEvent } from '../model/surface-events.ts';
import type { Snapshot } from '../model/view.ts';
import type { TableThrow } from '../play/table-dice.ts';
import { isRuling, type AnyEvent } from '../views/side-events.ts';
import {
  attackSeen,
  flightAttacked,
  interruptTried,
  sandSeen,
  sandThrown,
  shotFired,
} from './attacks.ts';
import { actorIn, castOf, type Cast } from './cast.ts';
import { jumpPlotted, moraleTested, repairTried } from './crew.ts';
import { harmDone, isHarm, strikeOvertaken } from './damage.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { aidTried, crewHit, crewStunChecked, memberChanged } from './members.ts';
import { contactPlotted, shipMoved } from './movement.ts';
import { parley } from './parley.ts';
import { tellSurface } from './rounds.ts';
import { ruling } from './rulings.ts';
import { contactChanged, sensorSwept } from './sensors.ts';
import { tableThrows } from './table-dice.ts';
import { damageThrown } from './tracks.ts';
import { hex, plural, systemName } from './words.ts';

/** A step's events between two states, or a side's events between two of its views. */
export interface Scene {
  readonly before: Snapshot;
  readonly events: readonly AnyEvent[];
  readonly after: Snapshot;
  readonly thrown?: readonly TableThrow[] | undefined;
}

/** What a referee would say of one step. */
export function narrate({ before, events, after, thrown = [] }: Scene): LogLine[] {
  const cast = castOf(before, after);
  const moving = before.phase === 'movement' || isRuling({ events });
  const lines = events.map((event) => {
    if (isSurfaceEvent(event)) return tellSurface(event, events, cast);
    // Whoever has thrown the dice wants to hear what came of them, even if that is nothing.
    if (
      event.type === 'SensorSwept' &&
      thrown.some(({ actor, faces }) => faces && actor === event.unit)
    )
      return { ...sensorSwept(event, cast), routine: false };
    if (event.type === 'DamageThrown') return damageThrown(event, events, cast);
    if (event.type === 'StatusChanged') return strikeOvertaken(event, events, cast);
    return event.type === 'ContactPlotted' && !moving ? [] : tell(event, cast);
  });
  // In a round, the damage to craft is told before what the fight then comes to.
  const place = isInRound(before.phase) ? events.findLastIndex(isHarm) + 1 : events.length;
  return [
    ...lines.toSpliced(place, 0, harmDone(events.filter(isHarm), cast)).flat(),
    ...tableThrows(thrown, cast),
  ];
}

const ENDINGS = {
  spent: 'is spent',
  'shot-down': 'is shot down',
  sanded: 'is lost in the sand',
  expired: 'runs out of fuel',
  crashed: 'flies into a world',
  removed: 'is taken off the map',
  aborted: 'is aborted',
  disarmed: 'disarms itself, as its target is no longer an enemy',
} as const;

function tell(
  event: Exclude<AnyEvent, SurfaceEvent | Told<'DamageThrown' | 'StatusChanged'>>,
  cast: Cast,
): LogLine | LogLine[] {
  const { name, subject } = cast;
  switch (event.type) {
    case 'ShipMoved':
      return shipMoved(event, cast);
    case 'DarkChanged':
      return say(`${subject(event.unit)} ${event.dark ? 'goes dark' : 'comes out of the dark'}.`);
    case 'BrokeOff':
      return say(`${subject(event.unit)} breaks off.`);
    case 'ComputerAssigned':
      return say(`${subject(event.unit)} gives its spare computer to ${event.job}.`);
    case 'JumpPlotted':
      return jumpPlotted(event, cast);
    case 'EnteredOrbit':
      return say(`${subject(event.unit)} settles into orbit.`);
    case 'Crashed':
      return say(`${subject(event.unit)} flies into ${event.world}.`);
    case 'Jumped':
      return say(`${subject(event.unit)} jumps.`);
    case 'RepairTried':
      return repairTried(event, cast);
    case 'CrewHit':
      return crewHit(event, cast);
    case 'CrewStunChecked':
      return crewStunChecked(event, cast);
    case 'AidTried':
      return aidTried(event, cast);
    case 'MemberChanged':
      return memberChanged(event, cast);
    case 'MoraleTested':
      return moraleTested(event, cast);
    case 'Hailed':
    case 'SurrenderDemanded':
    case 'DemandHeard':
    case 'HoveTo':
    case 'Docked':
    case 'DockingFailed':
    case 'Undocked':
    case 'Captured':
    case 'StanceChanged':
      return parley(event, cast);
    case 'CameClose':
      return say(`${subject(event.unit)} is at Close range with ${name(event.target)}.`);
    case 'FireHeld':
      return say(
        `${subject(event.unit)} holds the fire of ${systemName(event.battery)}, as its target has yielded.`,
      );
    case 'FeintSeen':
      return aside(
        `${subject(cast.behind(event.side, event.contact))} is seen by ${cast.side(event.side)} to attack while hove to.`,
      );
    case 'InterruptTried':
      return interruptTried(event, cast);
    case 'ShotFired':
      return shotFired(event, cast);
    case 'AttackSeen':
      return attackSeen(event, cast);
    case 'FlightLaunched':
      return say(
        `${actorIn(event, cast)} launches ${name(event.flight)}, ${plural(event.missiles, 'missile')}, at ${name(event.target)}.`,
      );
    case 'FlightSighted':
      return say(
        `${subject(event.flight)}, ${plural(event.missiles, 'missile')}, is launched from ${hex(event.at)}.`,
      );
    case 'FlightGuided':
      return say(`${subject(event.unit)} guides ${name(event.flight)} at ${name(event.target)}.`);
    case 'FlightMoved':
      return aside(
        `${subject(event.flight)} reaches ${hex(event.at)} on vector ${hex(event.vector)}.`,
      );
    case 'MissilesKilled':
      return say(`${subject(event.flight)} loses ${plural(event.missiles, 'missile')}.`);
    case 'SandThrown':
      return sandThrown(event, cast);
    case 'SandSeen':
      return sandSeen(event, cast);
    case 'FlightAttacked':
      return flightAttacked(event, cast);
    case 'FlightEnded':
      return (event.reason === 'spent' || event.reason === 'sanded' ? aside : say)(
        `${subject(event.flight)} ${ENDINGS[event.reason]}.`,
      );
    case 'ActiveSensorSwitched':
      return say(`${subject(event.unit)} switches its active sensor ${event.on ? 'on' : 'off'}.`);
    case 'SensorSwept':
      return sensorSwept(event, cast);
    case 'TracksDropped':
      return aside(
        `${subject(event.unit)}'s ${systemName(event.sensor)} is not sensing, and loses its tracks.`,
      );
    case 'ContactChanged':
      return contactChanged(event, cast);
    case 'ContactPlotted':
      return contactPlotted(event, cast);
    case 'ThrustSeen':
      return aside(
        `${subject(cast.behind(event.side, event.contact))} is seen by ${cast.side(event.side)} to burn ${event.thrust}G.`,
      );
    case 'ShipPlaced':
    case 'ShipShifted':
    case 'DamageMended':
    case 'BatterySupplied':
    case 'ShipAdjusted':
    case 'TrackGiven':
    case 'DmGiven':
    case 'NoteMade':
    case 'PlayHeldOpen':
    case 'BattleResumed':
      return ruling(event, cast);
    case 'OrderRejected': {
      const unit =
        (cast.ships.get(event.order.unit) ?? cast.pieces.get(event.order.unit))?.name ??
        JSON.stringify(event.order.unit);
      return say(
        `${cast.side(event.side)}'s ${event.order.type} order for ${unit} is refused: ${event.reason}.`,
      );
    }
    // Harm is summed up after the attacks, and the rest is told by headings and by the ending.
    case 'HitResolved':
    case 'MesonHit':
    case 'DamageTaken':
    case 'SystemLost':
    case 'GunnerLost':
    case 'Bombarded':
    case 'PartySent':
    case 'ContactSighted':
    case 'RefereeRuled':
    case 'SidesAwaited':
    case 'TurnBegan':
    case 'PhaseBegan':
    case 'BattleEnded':
      return [];
  }
}
