import { distance } from '../hex/hex.ts';
import { HANDS } from '../model/new-figure.ts';
import { attackDice, missOf } from './any-throws.ts';
import { actorIn, type Cast } from './cast.ts';
import { say, type LogLine, type Told } from './line.ts';
import { briefDodge, explainDodge } from './pools.ts';
import { brief, explainTask } from './throws.ts';
import { capital, hexes, list, plural, systemName } from './words.ts';

const HEXSIDES = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'];

/** A pool is thrown for the whole battery, and does not count its guns. */
function result(
  { throw: thrown, hits: { length } }: Told<'ShotFired' | 'FlightAttacked'>,
  thing: string,
): string {
  if (length === 0) return missOf(thrown);
  return thrown.kind === 'pool' && thing === 'gun'
    ? 'a hit'
    : `${plural(length, thing)} ${length === 1 ? 'hits' : 'hit'}`;
}

export function shotFired(shot: Told<'ShotFired'>, cast: Cast): LogLine {
  const who = `${actorIn(shot, cast)} fires ${systemName(shot.battery)}${shot.pinpoint ? ', pinpoint,' : ''}`;
  const called = shot.hits[0]?.location;
  const range = `${hexes(shot.range)}, ${capital(shot.band)}`;
  return say(
    `${who} at ${cast.name(shot.target)} (${range}): ${result(shot, 'gun')}${called ? `, called on the ${systemName(called)}` : ''}.`,
    ...attackDice(shot),
  );
}

export function interruptTried(
  { unit, battery, throw: thrown }: Told<'InterruptTried'>,
  cast: Cast,
): LogLine {
  const result = thrown.success ? 'bears in passing' : 'is too slow to fire in passing';
  return say(
    `${cast.subject(unit)}'s ${systemName(battery)} ${result}.`,
    explainTask(thrown),
    brief(thrown),
  );
}

export function flightAttacked(attack: Told<'FlightAttacked'>, cast: Cast): LogLine {
  return say(
    `${cast.subject(attack.flight)} attacks ${cast.name(attack.target)}: ${result(attack, 'missile')}.`,
    ...attackDice(attack),
  );
}

export function meleeWeapon(weapon: string): string {
  return weapon === HANDS ? 'bare hands' : `the ${systemName(weapon)}`;
}

export function attackSeen(
  { by, weapon, target, hit, dodge }: Told<'AttackSeen'>,
  cast: Cast,
): LogLine {
  const means =
    cast.after.rules.arms[weapon]?.kind === 'melee'
      ? meleeWeapon(weapon)
      : `${systemName(weapon)} fire`;
  const [from, to] = [cast.ships.get(by), cast.ships.get(target)];
  const range =
    from && to && from.contact?.level !== 'none' && to.contact?.level !== 'none'
      ? ` from ${hexes(distance(from.at, to.at))}`
      : '';
  return say(
    `${cast.subject(by)} ${hit ? 'hits' : 'misses'} ${cast.name(target)} with ${means}${range}.`,
    dodge && explainDodge(dodge),
    dodge && briefDodge(dodge),
  );
}

export function sandThrown(sand: Told<'SandThrown'>, cast: Cast): LogLine {
  const where = `${flightList(sand.flights, cast)}, to the ${HEXSIDES[sand.hexside] ?? ''}`;
  return say(
    `${actorIn(sand, cast)} ${sand.canisters === 0 ? 'turns a repulsor on' : 'throws sand at'} ${where}: ${sandResult(sand.throw.success)}.`,
    [
      ...explainTask(sand.throw),
      ...(sand.canisters === 0
        ? []
        : [`${capital(systemName(sand.battery))} spends ${plural(sand.canisters, 'canister')}.`]),
    ],
    brief(sand.throw),
  );
}

export function sandSeen({ by, flights, success }: Told<'SandSeen'>, cast: Cast): LogLine {
  return say(
    `${cast.subject(by)} throws sand at ${flightList(flights, cast)}: ${sandResult(success)}.`,
  );
}

function flightList(flights: readonly string[], cast: Cast): string {
  return `${flights.length === 1 ? 'flight' : 'flights'} ${list(flights.map(cast.tag))}`;
}

function sandResult(success: boolean): string {
  return success ? 'stopped' : 'the missiles come through';
}
