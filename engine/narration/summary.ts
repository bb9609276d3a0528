// Describes how a battle stands: who has won and why, and a line on each ship. The start and end of
// a transcript are made of these, and the report and the news use the verdict.

import { compact, sumBy } from 'es-toolkit';
import { groupBy } from '#engine/base';
import {
  type Design,
  aimsMet,
  byId,
  conditionOf,
  countAt,
  isRetaken,
  isView,
  unitId,
  UNKNOWN_SIDE,
  weaponOf,
  type Objective,
  type Outcome,
  type Rules,
  type SeenSide,
  type Ship,
  type Snapshot,
  type System,
  type View,
} from '#engine/rules';
import { stowage } from './craft.ts';
import { CONDITION_WORDS } from './figures.ts';
import { buildOf } from './designs.ts';
import { describeHull } from './gauges.ts';
import { describeAims } from './mission.ts';
import { pieces, type Piece } from './pieces.ts';
import { markers, type Marker } from './plot.ts';
import { timeOf } from './rounds.ts';
import { capital, hex, list, plural, statusWord, systemName } from './words.ts';

const REASONS: Readonly<Record<Outcome['reason'], string>> = {
  objective: 'its objective is met',
  'objective-failed': 'the objective has failed',
  defeat: 'every ship against it is disabled or destroyed, or has surrendered',
  escape: 'every ship against it has escaped or been put out of the fight',
  'none-left': 'no side has a ship left in the fight',
  peace: 'the inspection is over',
  stalemate: 'no ship can hurt another',
  'turn-limit': 'the turn limit is reached',
  referee: 'the referee has ended it',
  forfeit: 'a side has forfeited',
};

const GROUND_REASONS: Partial<typeof REASONS> = {
  defeat: 'everybody against it is out of the fight',
  escape: 'everybody against it has withdrawn or is out of the fight',
  'none-left': 'no side has anybody left in the fight',
};

export function resultOf(
  { winner, reason, sharedWith = [] }: Outcome,
  sides: View['sides'],
): string {
  if (reason === 'peace') return 'A peaceful end';
  if (winner === null) return 'A draw';
  return `Victory to ${list([winner, ...sharedWith].map((id) => (id === UNKNOWN_SIDE.id ? 'an unknown side' : byId(sides, id).name)))}`;
}

function failureOf(snapshot: Snapshot, side: string): string {
  const { capture, escape, repel } = objectiveOf(snapshot, side) ?? {};
  const ship = capture ?? escape ?? repel;
  const cause =
    ship === undefined
      ? ''
      : `, as ${ship.slice(ship.indexOf('/') + 1)}, which it had to ${capture === undefined ? 'save' : 'capture'}, ${capture === undefined ? 'is lost' : fateOfPrize(snapshot, ship)}`;
  return `${byId<SeenSide>(snapshot.sides, side).name} is left in the fight, but its objective has failed${cause}`;
}

/** How a ship that was to be captured has got out of reach, as far as this viewpoint knows. */
function fateOfPrize(snapshot: Snapshot, id: string): string {
  const prize = isView(snapshot)
    ? snapshot.contacts.find(({ side, name }) => name !== null && unitId(side, name) === id)
    : snapshot.units.find((unit) => unit.id === id);
  if (prize?.status === 'escaped') return 'has escaped';
  return prize?.status === 'destroyed' ? 'is lost' : 'is gone';
}

function objectiveOf(snapshot: Snapshot, side: string): Objective | undefined {
  if (!isView(snapshot)) return byId(snapshot.sides, side).objective;
  return snapshot.side === side ? snapshot.objective : undefined;
}

/** The aim by which a side won, if this viewpoint knows of it. */
function aimOf(snapshot: Snapshot, side: string): string | undefined {
  const objective = isView(snapshot)
    ? objectiveOf(snapshot, side)
    : aimsMet(snapshot, byId(snapshot.sides, side));
  return objective && describeAims(objective, snapshot);
}

/** Who won and why, or that the battle is not over. */
export function verdictOf(snapshot: Snapshot): string {
  const { outcome, sides, maps } = snapshot;
  if (!outcome) return 'The battle is not over.';
  if (outcome.winner === null && outcome.reason === 'objective')
    return `A draw in ${timeOf(snapshot)}: more than one side meets its objective.`;
  if (outcome.failed)
    return `A draw in ${timeOf(snapshot)}: ${outcome.failed.map((side) => failureOf(snapshot, side)).join('; ')}.`;
  const reasons = maps.some(({ kind }) => kind === 'ground')
    ? { ...REASONS, ...GROUND_REASONS }
    : REASONS;
  const aim = outcome.reason === 'objective' ? aimOf(snapshot, outcome.winner ?? '') : undefined;
  const reason = aim === undefined ? reasons[outcome.reason] : `its objective, to ${aim}, is met`;
  return `${resultOf(outcome, sides)} in ${timeOf(snapshot)}: ${reason}.`;
}

/** Each side's name, and under it a line on each of its ships and figures that is known. */
export function rollCall(
  snapshot: Snapshot,
  describe: (ship: Marker, snapshot: Snapshot) => string,
  describePiece: (piece: Piece, snapshot: Snapshot) => string,
): string[] {
  const fleets = groupBy(markers(snapshot), ({ side }) => side);
  const troops = groupBy(pieces(snapshot), ({ side }) => side);
  return snapshot.sides.flatMap(({ id, name }) => {
    if (id === UNKNOWN_SIDE.id) return [];
    const lines = [
      ...(fleets.get(id) ?? []).map((ship) => describe(ship, snapshot)),
      ...(troops.get(id) ?? []).map((piece) => describePiece(piece, snapshot)),
    ];
    if (lines.length === 0) lines.push('No contact.');
    return [`${name} (${id})`, ...lines.map((line) => `  ${line}`)];
  });
}

/** What a ship is, and where. */
export function introduce({ name, at, vector, unit }: Marker): string {
  const where = unit?.status === 'stowed' ? 'stowed' : `at ${hex(at)} on vector ${hex(vector)}`;
  if (!unit) return `${name}, ${where}.`;
  const { design } = unit;
  return `${name}: ${design.name} (${buildOf(design)}), ${where}${unit.inOrbit ? ', in orbit' : ''}${unit.dark ? ', running dark' : ''}.`;
}

/** What state a ship is in. */
export function survey({ name, status, at, unit, contact }: Marker, snapshot: Snapshot): string {
  const { rules, units } = snapshot;
  if (unit && status === 'stowed') return `${name}: ${stowage(unit, units)}.`;
  if (status === 'destroyed' || status === 'removed') return `${name}: ${status}.`;
  const out = unit && isRetaken(unit, snapshot.sides) ? 'retaken' : statusWord(status);
  const running = status !== 'fighting' ? out : unit?.brokenOff ? 'running' : 'in the fight';
  const standing = contact?.level === 'none' ? `lost, last seen ${running}` : running;
  const systems = (unit ?? contact)?.systems;
  const parts = [
    `${standing} at ${hex(at)}`,
    ...(systems ? damageOf(systems, (unit ?? contact)?.design) : ['damage unknown']),
    ...(unit ? storesOf(unit, rules) : []),
    ...(unit?.members ?? []).flatMap((member) => {
      const condition = conditionOf(member.health);
      return condition === 'fit' ? [] : `${member.name} ${CONDITION_WORDS[condition]}`;
    }),
  ];
  return `${name}: ${parts.join('; ')}.`;
}

function damageOf(systems: readonly System[], design: Design | null | undefined): string[] {
  if (systems.every(({ damage }) => damage === 0)) return ['undamaged'];
  const hull = systems.filter(({ kind, condition }) => kind === 'hull' && condition === 'working');
  const named = (wanted: System['condition']): string[] => {
    const names = systems
      .filter(({ condition }) => condition === wanted)
      .map(({ id }) => systemName(id));
    return names.length > 0 ? [`${list(names)} ${wanted}`] : [];
  };
  return [
    ...hull.map((each) => describeHull(each, design)),
    ...named('out'),
    ...named('destroyed'),
  ];
}

export function storesOf({ batteries, gunners, members, design }: Ship, rules: Rules): string[] {
  const left = (kind: string, round: string): string | false => {
    const some = batteries.filter(
      ({ weapon, ammunition }) => ammunition !== null && weaponOf(rules, weapon).kind === kind,
    );
    const rounds = sumBy(some, ({ ammunition }) => ammunition ?? 0);
    return some.length > 0 && plural(rounds, round);
  };
  const stores = list(compact([left('missile', 'salvo'), left('sand', 'canister')]));
  const lost = design.gunners - gunners - countAt(members, 'gunner');
  return compact([lost > 0 && `${plural(lost, 'gunner')} lost`, stores && `${stores} left`]);
}

/** How far a battle has got, for a list of them. */
export function progressOf(snapshot: Snapshot): string {
  return snapshot.outcome ? verdictOf(snapshot) : capital(timeOf(snapshot));
}
