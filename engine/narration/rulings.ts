import { unitId } from '../model/new-ship.ts';
import type { RefereeDm } from '../model/referee-dm.ts';
import type { Cast } from './cast.ts';
import { nounsFor } from './gauges.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { hex, list, plural, signed, systemName } from './words.ts';

type Ruling = Told<
  | 'ShipPlaced'
  | 'ShipShifted'
  | 'DamageMended'
  | 'BatterySupplied'
  | 'ShipAdjusted'
  | 'TrackGiven'
  | 'DmGiven'
  | 'NoteMade'
  | 'PlayHeldOpen'
  | 'BattleResumed'
>;

export const DM_SCOPES: Readonly<Record<RefereeDm['on'], string>> = {
  tasks: 'all tasks',
  attack: 'attacks',
  sand: 'sand',
  sensors: 'sensors',
  interrupt: 'interrupts',
  repair: 'repairs',
  aid: 'first aid',
  morale: 'morale',
};

export function describeDm({ reason, value, on, turns }: RefereeDm): string {
  const span = turns === undefined ? '' : turns === 1 ? ' this turn' : ` for ${turns} turns`;
  return `DM ${signed(value)} on ${DM_SCOPES[on]}${span}: ${reason}`;
}

export function ruling(event: Ruling, { name, subject, side, systemsOf }: Cast): LogLine {
  switch (event.type) {
    case 'ShipPlaced': {
      const { design, at, vector } = event.placement;
      const who = subject(unitId(event.side, event.placement.name));
      return say(
        `${who}, of ${side(event.side)}, enters at ${hex(at)} on vector ${hex(vector)}: ${design.name}, ${design.tons} tons.`,
      );
    }
    case 'ShipShifted':
      return say(
        `${subject(event.unit)} is put at ${hex(event.at)} on vector ${hex(event.vector)}.`,
      );
    case 'DamageMended': {
      const points = nounsFor(systemsOf(event.unit)).mended(event.points);
      const still = event.condition === 'working' ? '' : ', and is out of action';
      return say(
        `${subject(event.unit)}'s ${systemName(event.system)} gets back ${points}${still}.`,
      );
    }
    case 'BatterySupplied':
      return say(
        `${subject(event.unit)}'s ${systemName(event.battery)} now has ${event.ammunition} in its magazine.`,
      );
    case 'ShipAdjusted':
      return say(`${subject(event.unit)} ${list(adjustments(event))}.`);
    case 'TrackGiven':
      return aside(
        `${subject(event.unit)}'s ${systemName(event.sensor)} ${event.level === 'none' ? 'drops' : 'takes up'} ${event.contact}.`,
      );
    case 'DmGiven':
      return event.dm.value === 0
        ? say(`The DM on ${name(event.unit)} is lifted: ${event.dm.reason}.`)
        : say(`${subject(event.unit)} has ${describeDm(event.dm)}.`);
    case 'NoteMade':
      return say(
        `${event.sides.length > 0 ? `To ${list(event.sides.map(side))}` : 'In secret'}: ${event.text}`,
      );
    case 'PlayHeldOpen':
      return say(
        event.on
          ? 'Play will go on until the referee says otherwise.'
          : 'The battle can now end as usual.',
      );
    case 'BattleResumed':
      return say('The battle is not over after all.');
  }
}

function adjustments({
  changes: { gunners, plotted, brokenOff, dark, crew },
}: Told<'ShipAdjusted'>): string[] {
  return [
    gunners !== undefined && `has ${plural(gunners, 'gunner')}`,
    plotted !== undefined && `has plotted a jump for ${plural(plotted, 'turn')}`,
    brokenOff !== undefined && (brokenOff ? 'has broken off' : 'has not broken off'),
    dark !== undefined && (dark ? 'is dark' : 'is not dark'),
    crew !== undefined &&
      `has Gunnery-${crew.gunnery}, Sensor Ops-${crew.sensorOps}, Pilot-${crew.pilot}, Engineering-${crew.engineering} and morale ${crew.morale}`,
  ].filter((words) => words !== false);
}
