// The log's lines for fighting on a surface map: moves, attacks, boarding and work on hatches.
// `narrate.ts` looks each event up in this table.

import { equal } from '#engine/base';
import {
  byId,
  isInRound,
  isSurfaceOnly,
  OPEN_HATCH,
  ROUNDS_A_TURN,
  sumOf,
  TERRAINS,
  totalOf,
  type AnyEvent,
  type Snapshot,
} from '#engine/rules';
import { missOf, rangeWords, shown } from './any-throws.ts';
import { meleeWeapon } from './attacks.ts';
import type { Cast } from './cast.ts';
import { kindOfPiece } from './figures.ts';
import { aside, say, type LogLine, type Tellers, type Told } from './line.ts';
import { modifiers } from './throws.ts';
import { hex, list, plural, systemName } from './words.ts';

/** The turn, or the round, or both, that a snapshot's next step belongs to. */
export function timeOf(snapshot: Snapshot): string {
  const { turn, phase, round } = snapshot;
  if (isSurfaceOnly(snapshot)) return `round ${turn}`;
  return isInRound(phase)
    ? `turn ${turn}, round ${((round - 1) % ROUNDS_A_TURN) + 1}`
    : `turn ${turn}`;
}

export const ROUNDS = {
  BoardingBegan({ side, map, isInside }, cast) {
    const note =
      map.kind === 'deck' && !map.gravity ? ' Its power is out, so there is no gravity.' : '';
    const ship = aboard(map.id, cast);
    if (isInside)
      return say(
        `Fighting breaks out aboard ${ship}, with the party from ${cast.side(side)} inside.${note}`,
      );
    return say(`A party from ${cast.side(side)} enters the airlock of ${ship}.${note}`);
  },
  BoardingEnded({ holder, reason, map }, cast) {
    const deck = byId(cast.after.maps, map);
    const ship = aboard(map, cast);
    if (holder === null || reason === 'over') return say(`The fight aboard ${ship} is over.`);
    if (deck.kind === 'deck' && holder === deck.owner)
      return say(`The boarders of ${ship} are thrown back.`);
    const fallen = reason === 'held' ? 'The bridge and engineering' : 'The last defenders';
    return say(`${fallen} of ${ship} have fallen to ${cast.side(holder)}.`);
  },
  MapChanged({ map, at, sign }, { after }, events) {
    if (events.some((each) => each.type === 'Worked' && each.done && equal(each.at, at))) return [];
    const terrain = TERRAINS[byId(after.maps, map).kind][sign]?.name ?? sign;
    return (sign === OPEN_HATCH ? aside : say)(`The hex at ${hex(at)} changes: ${terrain}.`);
  },
  GravityChanged: ({ on, map }, cast) =>
    say(`Gravity ${on ? 'returns' : 'fails'} aboard ${aboard(map, cast)}.`),
  FigurePlaced({ side, posting: { name, at } }, cast, events) {
    const piece = cast.pieces.get(`${side}/${name}`);
    if (!piece) return [];
    const line = events.some(({ type }) => type === 'BoardingBegan') ? aside : say;
    return line(`${piece.name}, of ${cast.side(side)}, is at ${hex(at)}. ${kindOfPiece(piece)}.`);
  },
  FigureMoved: moved,
  SeatChanged: moved,
  PostureTaken: moved,
  Attacked: attacked,
  AttackWithheld: ({ figure, target }, { name, subject }) =>
    say(`${subject(figure)} has no shot: ${name(target)} keeps down in cover.`),
  Parried: ({ figure }, { subject }) => say(`${subject(figure)} parries.`),
  Reloaded: ({ figure, arm }, { subject }) =>
    say(`${subject(figure)} reloads the ${systemName(arm)}.`),
  ArmSupplied: ({ figure, arm, loaded }, { subject }) =>
    say(`${subject(figure)}'s ${systemName(arm)} now has ${plural(loaded, 'shot')} in it.`),
  StrayThrown: ({ figure, component, dice }, { subject }) =>
    component === null
      ? aside(`${subject(figure)}'s miss does no harm to the ship.`, [], dice.join())
      : say(`${subject(figure)}'s miss strikes the ${systemName(component)}.`, [], dice.join()),
  Worked: worked,
  NerveTested: ({ figure, held, morale, dms, dice }, { subject }) =>
    (held ? aside : say)(
      `${subject(figure)}'s nerve ${held ? 'holds' : 'fails'}.`,
      dms.length > 0 ? [`Morale ${morale}, ${modifiers(dms)}.`] : [],
      `${dice.join('+')} = ${totalOf(dice)} against morale ${morale + sumOf(dms)}`,
    ),
} satisfies Partial<Tellers>;

function aboard(map: string, { name, after }: Cast): string {
  const deck = byId(after.maps, map);
  return deck.kind === 'deck' ? name(deck.ship) : deck.name;
}

type Move = Told<'FigureMoved' | 'SeatChanged' | 'PostureTaken'>;

function isMove(event: AnyEvent): event is Move {
  return ['FigureMoved', 'SeatChanged', 'PostureTaken'].includes(event.type);
}

/** All that one figure does in a move is one line. Keeping to the same cover is no event, and so no line. */
function moved(event: Move, cast: Cast, events: readonly AnyEvent[]): LogLine[] {
  const all = events.filter(isMove).filter(({ figure }) => figure === event.figure);
  if (all[0] !== event) return [];
  const look = cast.pieces.get(event.figure)?.look;
  const isRuled = events[0]?.type === 'RefereeRuled';
  const deeds = all.flatMap((each): string | [] => {
    if (each.type === 'SeatChanged')
      return each.vehicle === null ? 'gets out' : `gets into ${cast.name(each.vehicle)}`;
    if (each.type === 'FigureMoved') {
      const to = hex(each.path.at(-1) ?? [0, 0]);
      if (isRuled) return `is put at ${to}`;
      if (each.ran) return `runs to ${to}`;
      if (look?.flying) return `flies to ${to}`;
      return `${look?.kind === 'person' ? 'walks' : 'drives'} to ${to}`;
    }
    if (each.posture === 'stand') return all.length > 1 ? [] : 'stands';
    return {
      evade: 'evades',
      cover: 'takes cover',
      hide: each.stealth?.success ? 'hides' : 'fails to hide',
    }[each.posture];
  });
  const [stealth] = all.flatMap((each) => (each.type === 'PostureTaken' && each.stealth) || []);

  const isSame = all.length === 1 && event.type === 'PostureTaken' && event.posture === 'stand';
  const words = `${cast.subject(event.figure)} ${list(deeds)}.`;
  return [(isSame ? aside : say)(words, ...shown(stealth))];
}

function attacked(event: Told<'Attacked'>, { name, subject, after }: Cast): LogLine {
  const { figure, weapon, component, manner, hits } = event;
  const who = subject(figure);
  const target = component === undefined ? name(event.target) : `the ${systemName(component)}`;
  const isPerson = after.figures.some(({ id, kind }) => id === figure && kind === 'person');
  const kind = isPerson ? after.rules.arms[weapon]?.kind : undefined;
  const arm = systemName(weapon);
  const range = rangeWords(event);
  const deed = {
    again: `${who} fires again`,
    beside: `${who}'s ${arm} also reaches ${target}`,
    thrown: `${who} throws the ${arm} at ${target} (${range})`,
    aimed:
      kind === 'melee'
        ? `${who} strikes at ${target} with ${meleeWeapon(weapon)} (${range})`
        : `${who} ${kind === 'grenade' ? 'throws a' : 'fires the'} ${arm} at ${target} (${range})`,
  }[manner];
  const result = hits === 0 ? missOf(event.throw) : hits === 1 ? 'a hit' : `${hits} guns hit`;
  const line = manner === 'beside' && hits === 0 ? aside : say;
  return line(`${deed}: ${result}.`, ...shown(event.throw, event.dodge));
}

function worked(event: Told<'Worked'>, { subject, after }: Cast): LogLine {
  const { figure, job, at, on, force, rounds, charges, done } = event;
  const thing = `the ${TERRAINS.deck[on]?.name.replace('open ', '') ?? on} at ${hex(at)}`;
  const deed = {
    open: `opens ${thing}`,
    shut: done ? `shuts ${thing}` : `cannot shut ${thing}: somebody is in it`,
    lock: done ? `locks ${thing}` : `cannot lock ${thing}: somebody is in it`,
    force: `${done ? 'forces' : 'fails to force'} ${thing}`,
    cut: done
      ? `cuts through ${thing}`
      : `cuts at ${thing}, round ${rounds} of ${after.rules.boarding.cuttingRounds}`,
    breach: charges > 0 ? `blows ${thing} with a charge` : `shoots through ${thing}`,
    uncover: `opens the covers in ${TERRAINS.deck[on]?.name ?? on}`,
  }[job];
  return say(`${subject(figure)} ${deed}.`, ...shown(force));
}
