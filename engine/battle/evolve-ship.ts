import { must } from '../errors.ts';
import { length, subtract } from '../hex/hex.ts';
import { LIMITS } from '../limits.ts';
import type { SensorType } from '../tables/sensors.ts';
import type { BattleEvent } from './events.ts';
import { contactIndex, type Level } from './level.ts';
import type { Sensor, Ship } from './ship.ts';
import { byId } from './state.ts';
import type { Working } from './working.ts';

/** An event that happened to, or was done by, one ship. */
export type ShipEvent = Extract<BattleEvent, { unit: string }>;

/** Applies an event to its ship, in the state or in its own side's view. */
export function evolveShip(ship: Working<Ship>, event: ShipEvent): void {
  switch (event.type) {
    case 'ShipMoved':
      ship.moved = subtract(event.at, ship.at);
      ship.at = event.at;
      ship.vector = event.vector;
      ship.burn = event.burn;
      ship.inOrbit &&= length(event.burn) === 0;
      return;
    case 'EnteredOrbit':
      ship.inOrbit = true;
      return;
    case 'DarkChanged':
      ship.dark = event.dark;
      return;
    case 'BrokeOff':
      ship.brokenOff = true;
      return;
    case 'ShotFired':
      ship.shots += 1;
      ship.fired.push(event.battery);
      if (event.hits.length > 0) ship.hitThisTurn.push(event.aimedAt);
      return;
    case 'FlightLaunched':
      ship.shots += 1;
      spend(ship, event.battery, 1);
      return;
    case 'FlightGuided':
      ship.shots += 1;
      return;
    case 'SandThrown':
      spend(ship, event.battery, event.canisters);
      return;
    case 'ComputerAssigned':
      ship.computerJob = event.job;
      return;
    case 'JumpPlotted':
      ship.plotted += 1;
      ship.plotting = true;
      return;
    case 'CameClose':
      ship.closeWith.push(event.aimedAt);
      return;
    case 'MoraleTested':
      ship.moraleTested.push(event.cause);
      return;
    case 'RepairTried':
      if (event.throw.success)
        Object.assign(byId(ship.systems, event.system), {
          damage: event.damage,
          condition: 'working',
        });
      return;
    case 'InterruptTried':
    case 'Crashed':
    case 'Jumped':
    case 'MesonHit':
    case 'HitResolved':
      return;
    case 'DamageTaken':
      byId(ship.systems, event.system).damage += event.points;
      return;
    case 'SystemLost':
      byId(ship.systems, event.system).condition = event.condition;
      return;
    case 'GunnerLost':
      ship.gunners -= 1;
      return;
    case 'StatusChanged':
      ship.status = event.status;
      return;
    case 'ActiveSensorSwitched':
      ship.activeSensor = event.on;
      return;
    case 'SensorSwept':
      for (const { contact, had, level } of event.readings) {
        if (contact !== null && level !== had) track(sensorOf(ship, event.sensor), contact, level);
      }
      return;
    case 'TracksDropped':
      sensorOf(ship, event.sensor).tracks = [];
      return;
  }
}

/** Clears what a ship did in the turn that has ended. */
export function beginTurn(ship: Working<Ship>): void {
  ship.shots = 0;
  ship.fired = [];
  ship.plotting = false;
  ship.closeWith = [];
  ship.hitLastTurn = ship.hitThisTurn;
  ship.hitThisTurn = [];
}

function spend(ship: Working<Ship>, id: string, rounds: number): void {
  const battery = byId(ship.batteries, id);
  if (battery.ammunition !== null) battery.ammunition -= rounds;
  ship.fired.push(id);
}

function sensorOf(ship: Working<Ship>, wanted: SensorType): Working<Sensor> {
  return must(
    ship.sensors.find(({ type }) => type === wanted),
    wanted,
  );
}

function track({ tracks }: Working<Sensor>, contact: string, level: Level): void {
  const index = contactIndex(contact);
  if (!(index < LIMITS.units)) throw new Error(`There is no contact ${contact}`);
  while (tracks.length < index) tracks.push('none');
  tracks[index] = level;
}
