import type { BattleEvent, Reading } from '../../battle/events.ts';
import { atLeast, better, contactId, rank, type Level } from '../../battle/level.ts';
import { isOnMap, isSensing, type Ship } from '../../battle/ship.ts';
import { isHostile } from '../../battle/stance.ts';
import { unitById, type Side, type State } from '../../battle/state.ts';
import type { Modifier } from '../../dice/task.ts';
import { length, outwardFrom } from '../../hex/hex.ts';
import { ahead } from '../../hex/motion.ts';
import { highest, sortedBy } from '../../lists.ts';
import type { Rules } from '../../tables/rules.ts';
import type { SensorType } from '../../tables/sensors.ts';
import { rowFor } from '../../tables/table.ts';
import { ordered, type StageContext } from '../stage.ts';
import { signature } from './signature.ts';
import { sweep, type Quarry, type Sweep } from './sweep.ts';

export function* switchActiveSensors(state: State, context: StageContext): Iterable<BattleEvent> {
  for (const { unit, on } of ordered(context, 'switchActiveSensor')) {
    if (unitById(state, unit).activeSensor !== on) yield { type: 'ActiveSensorSwitched', unit, on };
  }
}

/** A sensor that is damaged, switched off or aboard a ship out of the fight loses all that it had. */
export function dropTracks(state: State): BattleEvent[] {
  return state.units.flatMap((ship) =>
    ship.sensors
      .filter((sensor) => sensor.tracks.length > 0 && !isSensing(ship, sensor))
      .map(({ type }): BattleEvent => ({ type: 'TracksDropped', unit: ship.id, sensor: type })),
  );
}

/** Every sensor sweeps, and each side's contact on a ship becomes the best that any of them has. */
export function updateContacts(state: State, context: StageContext): BattleEvent[] {
  const wanted = new Map(ordered(context, 'lock').map(({ unit, targets }) => [unit, targets]));
  return state.sides.flatMap((side) => {
    const enemies = quarriesOf(state, side);
    if (enemies.length === 0) return [];
    const best = new Map<Quarry, Level>(enemies.map((quarry) => [quarry, 'none']));
    const sweeps = state.units
      .filter((ship) => ship.side === side.id)
      .flatMap((ship) =>
        sweep(ship, enemies, wanted.get(ship.id) ?? [], state, context).map((made) => {
          for (const { quarry, level } of made.sights) {
            best.set(quarry, better(level, best.get(quarry) ?? 'none'));
          }
          return worthReporting(made);
        }),
      );
    const places = numberContacts(state, side, best);
    return [...sweeps.map((made) => sweptEvent(made, places)), ...changes(side, places, best)];
  });
}

/** A lock shows how hard its target burns. */
export function watchBurns(state: State): BattleEvent[] {
  return state.sides.flatMap((side) =>
    side.contacts.flatMap(({ id, unit, level, thrustSeen }): BattleEvent[] => {
      const thrust = length(unitById(state, unit).burn);
      if (thrust <= thrustSeen || !atLeast(level, 'locked')) return [];
      return [{ type: 'ThrustSeen', side: side.id, contact: id, thrust }];
    }),
  );
}

function quarriesOf(state: State, side: Side): Quarry[] {
  const places = new Map(side.contacts.map(({ unit }, index) => [unit, index]));
  return state.units
    .filter((ship) => ship.side !== side.id && isOnMap(ship))
    .map((ship) => ({
      ship,
      index: places.get(ship.id),
      hostile: isHostile(side, ship.side),
      signature: signatures(ship, state.rules),
    }));
}

function signatures(ship: Ship, rules: Rules): Quarry['signature'] {
  const known: Partial<Record<SensorType, Modifier[]>> = {};
  return (sensor) => (known[sensor] ??= signature(ship, sensor, rules));
}

/** Every reading would grow with the square of the fleet, so only changes and the nearest are kept. */
function worthReporting(made: Sweep): Sweep {
  const nearest = highest(made.sights, ({ working }) => -working.range);
  return {
    ...made,
    sights: made.sights.filter((each) => each === nearest || each.level !== each.had),
  };
}

/** New contacts are numbered by what is seen of them, never by their order in the scenario. */
function numberContacts(
  { units, rules }: State,
  side: Side,
  best: ReadonlyMap<Quarry, Level>,
): Map<Quarry, number> {
  const places = new Map<Quarry, number>();
  const found: [Quarry, Level][] = [];
  for (const [quarry, level] of best) {
    if (quarry.index !== undefined) places.set(quarry, quarry.index);
    else if (level !== 'none') found.push([quarry, level]);
  }
  const own = units.filter((ship) => ship.side === side.id && isOnMap(ship));
  const outward = outwardFrom(own.map(({ at }) => at));
  const seen = ([{ ship }, level]: [Quarry, Level]): number[] => {
    const { tons } = ship.design;
    const size = atLeast(level, 'locked') ? tons : rowFor(rules.sensors.sizes, tons).from;
    return [...outward(ship.at), ...outward(ahead(ship)), rank(level), size];
  };
  sortedBy(found, seen).forEach(([quarry], index) =>
    places.set(quarry, side.contacts.length + index),
  );
  return places;
}

function sweptEvent(made: Sweep, places: ReadonlyMap<Quarry, number>): BattleEvent {
  const readings = made.sights.map(({ quarry, had, level, working }): Reading => {
    const index = places.get(quarry);
    const contact = index === undefined ? null : contactId(index);
    return { target: quarry.ship.id, contact, had, level, working };
  });
  const { ship, sensor, dice, dms } = made;
  return { type: 'SensorSwept', unit: ship.id, sensor, dice, dms, readings };
}

function changes(
  side: Side,
  places: ReadonlyMap<Quarry, number>,
  best: ReadonlyMap<Quarry, Level>,
): BattleEvent[] {
  return [...places]
    .sort(([, a], [, b]) => a - b)
    .flatMap(([quarry, index]): BattleEvent[] => {
      const file = side.contacts[index];
      const had = file?.level ?? 'none';
      const level = best.get(quarry) ?? 'none';
      if (level === had) return [];
      const contact = contactId(index);
      const first = !atLeast(file?.best ?? 'none', level);
      return [
        {
          type: 'ContactChanged',
          side: side.id,
          contact,
          target: quarry.ship.id,
          had,
          level,
          first,
        },
      ];
    });
}
