import { sumOf } from '../dice/task.ts';
import { totalOf } from '../dice/totals.ts';
import { equal } from '../hex/hex.ts';
import { digitsOf } from '../model/health.ts';
import { OPEN_HATCH, TERRAINS } from '../model/map.ts';
import { byId, isInRound } from '../model/state.ts';
import type { SurfaceEvent } from '../model/surface-events.ts';
import type { Snapshot } from '../model/view.ts';
import { ROUNDS_A_TURN } from '../tables/surface.ts';
import type { AnyEvent } from '../views/side-events.ts';
import { attackDice, briefAny, explainAnyThrow, missOf, rangeWords } from './any-throws.ts';
import { meleeWeapon } from './attacks.ts';
import type { Cast } from './cast.ts';
import { kindOfPiece } from './figures.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { sighted } from './sightings.ts';
import { modifiers } from './throws.ts';
import { coolnessTested, trackChanged, willpowerChanged } from './tracks.ts';
import { mindFocused, trickFelt, trickTried } from './tricks.ts';
import { hex, list, plural, systemName } from './words.ts';
import { conditionChanged, wounded } from './wounds.ts';

/** The turn, or the round, or both, that a snapshot's next step belongs to. */
export function timeOf({ turn, phase, round, roundsATurn }: Snapshot): string {
  if (roundsATurn === 1) return `round ${turn}`;
  return isInRound(phase)
    ? `turn ${turn}, round ${((round - 1) % ROUNDS_A_TURN) + 1}`
    : `turn ${turn}`;
}

/** An event of a round, among the step's others. Those that go together are told with the first of them. */
export function tellSurface(
  event: SurfaceEvent,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine | LogLine[] {
  const { name, subject, side } = cast;
  const aboard = (map: string): string => {
    const deck = byId(cast.after.maps, map);
    return deck.kind === 'deck' ? name(deck.ship) : deck.name;
  };
  switch (event.type) {
    case 'BoardingBegan':
      return say(
        `A party from ${side(event.side)} enters the airlock of ${aboard(event.map.id)}.${event.map.kind === 'deck' && !event.map.gravity ? ' Its power is out, so there is no gravity.' : ''}`,
      );
    case 'BoardingEnded':
      return say(endOfBoarding(event, aboard(event.map), cast));
    case 'MapChanged': {
      const terrain =
        TERRAINS[byId(cast.after.maps, event.map).kind][event.sign]?.name ?? event.sign;
      const isTold = events.some(
        (other) => other.type === 'Worked' && other.done && equal(other.at, event.at),
      );
      return isTold
        ? []
        : (event.sign === OPEN_HATCH ? aside : say)(
            `The hex at ${hex(event.at)} changes: ${terrain}.`,
          );
    }
    case 'GravityChanged':
      return say(`Gravity ${event.on ? 'returns' : 'fails'} aboard ${aboard(event.map)}.`);
    case 'FigurePlaced': {
      const piece = cast.pieces.get(`${event.side}/${event.posting.name}`);
      const line = events.some(({ type }) => type === 'BoardingBegan') ? aside : say;
      return piece
        ? line(
            `${piece.name}, of ${side(event.side)}, is at ${hex(event.posting.at)}. ${kindOfPiece(piece)}.`,
          )
        : [];
    }
    case 'Sighted':
      return sighted(event, events, cast);
    case 'FigureMoved':
    case 'SeatChanged':
    case 'PostureTaken':
      return moved(event, events, cast);
    case 'Attacked':
      return attacked(event, cast);
    case 'AttackWithheld':
      return say(
        `${subject(event.figure)} has no shot: ${name(event.target)} keeps down in cover.`,
      );
    case 'Parried':
      return say(`${subject(event.figure)} parries.`);
    case 'Reloaded':
      return say(`${subject(event.figure)} reloads the ${systemName(event.arm)}.`);
    case 'ArmSupplied':
      return say(
        `${subject(event.figure)}'s ${systemName(event.arm)} now has ${plural(event.loaded, 'shot')} in it.`,
      );
    case 'StrayThrown':
      return event.component === null
        ? aside(`${subject(event.figure)}'s miss does no harm to the ship.`, [], event.dice.join())
        : say(
            `${subject(event.figure)}'s miss strikes the ${systemName(event.component)}.`,
            [],
            event.dice.join(),
          );
    case 'Worked':
      return worked(event, cast);
    case 'WoundThrown':
    case 'Wounded':
      return wounded(event, events, cast);
    case 'ScoresRestored':
      return say(`${subject(event.figure)} heals to ${digitsOf(event.scores)}.`);
    case 'TrackMarked':
    case 'TrackCleared':
      return trackChanged(event, events, cast);
    case 'MindFocused':
      return mindFocused(event, cast);
    case 'TrickTried':
      return trickTried(event, cast);
    case 'TrickFelt':
      return trickFelt(event, cast);
    case 'CoolnessTested':
      return coolnessTested(event, cast);
    case 'WillpowerChanged':
      return willpowerChanged(event, events, cast);
    case 'StunChecked': {
      const minutes = event.held
        ? []
        : [`Unconscious for ${event.minutes.join('+')} = ${totalOf(event.minutes)} minutes.`];
      return say(
        `${subject(event.figure)} ${event.held ? 'makes' : 'fails'} the stun check.`,
        minutes,
        `${event.dice.join('+')} against END ${event.endurance}`,
      );
    }
    case 'NerveTested':
      return (event.held ? aside : say)(
        `${subject(event.figure)}'s nerve ${event.held ? 'holds' : 'fails'}.`,
        event.dms.length > 0 ? [`Morale ${event.morale}, ${modifiers(event.dms)}.`] : [],
        `${event.dice.join('+')} = ${totalOf(event.dice)} against morale ${event.morale + sumOf(event.dms)}`,
      );
    case 'ConditionChanged':
      return conditionChanged(event, events, cast);
    // These are told by headings, or with the attack or the work.
    case 'RoundBegan':
    case 'CoversOpened':
    case 'MendingSet':
    case 'WeaponUsed':
    case 'MeleeJoined':
      return [];
  }
}

function endOfBoarding(
  { holder, reason, map }: Told<'BoardingEnded'>,
  ship: string,
  { side, after }: Cast,
): string {
  const deck = byId(after.maps, map);
  if (holder === null || reason === 'over') return `The fight aboard ${ship} is over.`;
  if (deck.kind === 'deck' && holder === deck.owner)
    return `The boarders of ${ship} are thrown back.`;
  return `${reason === 'held' ? 'The bridge and engineering' : 'The last defenders'} of ${ship} have fallen to ${side(holder)}.`;
}

type Move = Told<'FigureMoved' | 'SeatChanged' | 'PostureTaken'>;

function isMove(event: AnyEvent): event is Move {
  return (
    event.type === 'FigureMoved' || event.type === 'SeatChanged' || event.type === 'PostureTaken'
  );
}

/** All that one figure does in a move is one line. Keeping to the same cover is no event, and so no line. */
function moved(event: Move, events: readonly AnyEvent[], cast: Cast): LogLine[] {
  const all = events.filter(isMove).filter(({ figure }) => figure === event.figure);
  if (all[0] !== event) return [];
  const look = cast.pieces.get(event.figure)?.look;
  const isRuled = events[0]?.type === 'RefereeRuled';
  const deeds = all.flatMap((each): string | [] => {
    if (each.type === 'SeatChanged')
      return each.vehicle === null ? 'gets out' : `gets into ${cast.name(each.vehicle)}`;
    if (each.type === 'FigureMoved') {
      const verb = isRuled
        ? 'is put at'
        : each.ran
          ? 'runs to'
          : look?.flying
            ? 'flies to'
            : look?.kind === 'person'
              ? 'walks to'
              : 'drives to';
      return `${verb} ${hex(each.path.at(-1) ?? [0, 0])}`;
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
  return [
    (isSame ? aside : say)(
      `${cast.subject(event.figure)} ${list(deeds)}.`,
      stealth && explainAnyThrow(stealth),
      stealth && briefAny(stealth),
    ),
  ];
}

function attacked(event: Told<'Attacked'>, { name, subject, after }: Cast): LogLine {
  const { figure, weapon, component, manner, hits } = event;
  const [who, target] = [
    subject(figure),
    component === undefined ? name(event.target) : `the ${systemName(component)}`,
  ];
  const kind = after.figures.some(({ id, kind: sort }) => id === figure && sort === 'person')
    ? after.rules.arms[weapon]?.kind
    : undefined;
  const [arm, range] = [systemName(weapon), rangeWords(event)];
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
  return (manner === 'beside' && hits === 0 ? aside : say)(
    `${deed}: ${result}.`,
    ...attackDice(event),
  );
}

function worked(
  { figure, job, at, on, force, rounds, charges, done }: Told<'Worked'>,
  { subject, after }: Cast,
): LogLine {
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
  return say(
    `${subject(figure)} ${deed}.`,
    force ? explainAnyThrow(force) : [],
    force && briefAny(force),
  );
}
