import { postureSchema, type Figure } from '../../engine/battle/figure.ts';
import { COMPONENT, jobSchema } from '../../engine/battle/orders.ts';
import type { Ship } from '../../engine/battle/ship.ts';
import { byId } from '../../engine/battle/state.ts';
import { InputError } from '../../engine/errors.ts';
import { equal } from '../../engine/hex/hex.ts';
import { rangeWords } from '../../engine/narration/any-throws.ts';
import { castOf } from '../../engine/narration/cast.ts';
import { explainAttack, headline } from '../../engine/narration/odds.ts';
import { capital, hex, systemName } from '../../engine/narration/words.ts';
import { amend } from '../../engine/play/choices.ts';
import {
  actorsOf,
  attacksOn,
  attackWithAll,
  componentOf,
  jobsFor,
  moveIn,
  moveTo,
  sightedTargets,
} from '../../engine/play/round-choices.ts';
import { trickNames } from '../../engine/tables/psionics.ts';
import { drafting, ordering } from './drafting.ts';
import { pieceNames, systemNames } from './names.ts';
import type { Desk } from './table.ts';
import type { Verb } from './verb.ts';
import { plain, type Words } from './words.ts';

function actorOf({ view, unit }: Desk): Figure | Ship {
  return byId(actorsOf(view), unit);
}

function figureOf(desk: Desk): Figure {
  const actor = actorOf(desk);
  if (actor.kind === 'ship') throw new InputError('that is no order for a ship');
  return actor;
}

function target(words: Words, desk: Desk): string {
  const [actor, ids] = [actorOf(desk), sightedTargets(desk.view).map(({ id }) => id)];
  if (actor.kind !== 'ship' && componentOf(desk.view, actor) && words.maybe(plain([COMPONENT])))
    return COMPONENT;
  const pieces = pieceNames(desk.view);
  const isLost = (id: string): boolean =>
    !ids.includes(id) && desk.view.sightings.some((each) => each.id === id);
  const lost = words.maybe(
    pieces.filter(({ value }) => isLost(value.id)),
    'whole',
  );
  if (lost) throw new InputError(`${lost.name} is out of sight, or out of the fight`);
  return words.one(
    'target',
    pieces.filter(({ value }) => ids.includes(value.id)),
  ).id;
}

/** Each weapon's odds against a target, with the reasons. In the move phase they are the odds from where it now stands. */
export function roundOdds(desk: Desk, words: Words): string[] {
  const [actor, id] = [actorOf(desk), target(words, desk)];
  words.end();
  const name = id === COMPONENT ? 'the component' : castOf(desk.view, desk.view).name(id);
  return [
    `${actor.name} at ${name}:`,
    ...attacksOn(desk.view, actor, id).flatMap(({ order, odds }) => {
      const weapon = `  ${capital(systemName(order.weapon))}`;
      if ('refused' in odds) return `${weapon}: ${odds.refused}.`;
      return [
        `${weapon} (${rangeWords(odds)}): ${headline(odds)}.`,
        ...explainAttack(odds).map((line) => `    ${line}`),
      ];
    }),
  ];
}

const POSTURE_HELP = {
  stand: 'neither evade, take cover nor hide',
  evade: 'be harder to hit and reload, but make no attack',
  cover: 'take cover where the move ends',
  hide: 'try to hide where the move ends',
};

export const MOVE_VERBS: readonly Verb[] = [
  ordering(
    'to COLUMN ROW [STATUS]',
    'walk, run or drive there, and take any cover unless told to stand, evade or hide',
    (unit, words, { view }) => {
      const to = words.hex('the column and row');
      return words.isDone
        ? moveTo(view, unit, to)
        : { type: 'move', unit, to, posture: words.one('status', plain(postureSchema.options)) };
    },
  ),
  ordering('stay', 'do not move, and take any cover', (unit, _, desk) =>
    moveTo(desk.view, unit, figureOf(desk).at),
  ),
  ...postureSchema.options.map((posture) =>
    ordering(posture, POSTURE_HELP[posture], (unit, _, desk) => ({
      type: 'move',
      unit,
      to: moveIn(desk.draft, figureOf(desk)).to,
      posture,
    })),
  ),
  ordering(
    'mount [VEHICLE]',
    'get into a vehicle in this hex or the next',
    (unit, words, { view }) => ({
      type: 'mount',
      unit,
      vehicle: words.one(
        'vehicle',
        pieceNames(view).filter(({ value }) => value.figure?.kind === 'vehicle'),
      ).id,
    }),
  ),
  ordering('dismount', 'get out, once the vehicle has moved', (unit) => ({
    type: 'dismount',
    unit,
  })),
  ordering('withdraw', 'leave the fight', (unit) => ({ type: 'withdraw', unit })),
];

export const ATTACK_VERBS: readonly Verb[] = [
  drafting(
    'attack [WEAPON] [TARGET]',
    'attack with the best weapon, or the one named; aboard a ship, the target may be "component"',
    (desk, words) => {
      const actor = actorOf(desk);
      const weapons = systemNames(actor.kind === 'ship' ? actor.batteries : actor.arms);
      const first = words.maybe(weapons);
      const at = target(words, desk);
      const weapon = first ?? words.maybe(weapons);
      return weapon === undefined
        ? attackWithAll(desk.view, desk.draft, actor, at)
        : amend(desk.view, desk.draft, { type: 'attack', unit: actor.id, weapon, target: at });
    },
  ),
  ordering(
    'trick NAME [TARGET]… [rounds]',
    'try a psionic trick; with "rounds", a Stun costs rounds and does not wound',
    (unit, words, { view }) => {
      const trick = words.one(
        'trick',
        systemNames(trickNames(view.rules.psionics).map((id) => ({ id }))),
      );
      const targets: string[] = [];
      while (!words.isDone) {
        if (words.maybe(plain(['rounds']), 'whole'))
          return { type: 'trick', unit, trick, targets, rounds: true };
        targets.push(words.one('target', pieceNames(view)).id);
      }
      return { type: 'trick', unit, trick, targets };
    },
  ),
  ordering('parry', 'under T5, parry a blade in place of attacking', (unit) => ({
    type: 'parry',
    unit,
  })),
  ordering(
    'work JOB [COLUMN ROW]',
    'open, shut, lock, force, cut or breach the next hex, or uncover the component in this one',
    (unit, words, desk) => {
      const [job, given] = [words.one('job', plain(jobSchema.options)), words.maybeHex()];
      const figure = figureOf(desk);
      const [only, other] = jobsFor(desk.view, figure).filter(
        (order) => order.job === job && (!given || equal(order.at, given)),
      );
      if (only && other)
        throw new InputError(`say which hex, such as ${hex(only.at)} or ${hex(other.at)}`);
      if (!only && !given && job !== 'uncover')
        throw new InputError(`there is nothing here that it can ${job}`);
      return { type: 'work', unit, job, at: given ?? only?.at ?? figure.at };
    },
  ),
];
