import { remembered } from '../../lists.ts';
import { Answers } from '../../memory.ts';
import type { Sighting } from '../../model/figure.ts';
import { isHostile } from '../../model/stance.ts';
import type { View } from '../../model/view.ts';
import { aimFrom, type Seen, type Stand } from '../../surface/aim.ts';
import type { Attacker } from '../../surface/attacker.ts';
import type { Assault } from '../../systems/assault.ts';
import { systemOf } from '../../systems/systems.ts';
import type { Character } from '../../tables/people.ts';
import type { Rules } from '../../tables/rules.ts';

const MOST_REMEMBERED = 20_000;

const weighedUnder = remembered<Rules, Answers<Assault, number>>(
  () => new Answers(MOST_REMEMBERED, { digestOf, isSame }),
);

/** Somebody whose dots are given outright is told apart by all that they are. */
const dotsKey = remembered((character: Character) =>
  character.storyteller ? JSON.stringify(character) : '',
);

function digestOf({
  weapon,
  skill,
  strength,
  dexterity,
  penalty,
  metres,
  profile,
}: Assault): number {
  const ours =
    weapon.length + 31 * (skill ?? -9) + 509 * strength + 8191 * dexterity + 131 * penalty;
  const stance =
    Number(profile.evading) + 2 * Number(profile.inCover) + 4 * Number(profile.concealed);
  return (ours + 100_003 * (16 * metres + 2 * stance)) | 0;
}

function isSame(a: Assault, b: Assault): boolean {
  const { profile: one } = a;
  const { profile: other } = b;
  return (
    a.weapon === b.weapon &&
    one.armour === other.armour &&
    a.metres === b.metres &&
    a.band === b.band &&
    a.by === b.by &&
    a.skill === b.skill &&
    a.strength === b.strength &&
    a.dexterity === b.dexterity &&
    a.penalty === b.penalty &&
    a.willpower === b.willpower &&
    a.drawing === b.drawing &&
    a.sights === b.sights &&
    a.weightless === b.weightless &&
    one.kind === other.kind &&
    one.size === other.size &&
    one.flying === other.flying &&
    one.evading === other.evading &&
    one.inCover === other.inCover &&
    one.concealed === other.concealed &&
    one.failedHiding === other.failedHiding &&
    (a.character === b.character ||
      (a.character ? dotsKey(a.character) : '') === (b.character ? dotsKey(b.character) : ''))
  );
}

/** Roughly, the chance that an attack puts its target out of the fight. It is 0 for one that cannot be made. */
export function worthOf(attacker: Attacker, from: Stand, target: Seen, rules: Rules): number {
  const assault = aimFrom(attacker, from, target, rules);
  if ('refused' in assault) return 0;
  if (assault.shot || assault.dms.length > 0) return weigh(assault, rules);
  return weighedUnder(rules).recall(assault, () => weigh(assault, rules));
}

function weigh(assault: Assault, rules: Rules): number {
  const { surface } = systemOf(rules);
  const { hit, meanDamage } = surface.odds(assault, rules);
  // Past enough, more damage is worth only a little: it makes surer. A blade that is thrown is gone.
  const share = hit === 0 ? 0 : meanDamage / hit / surface.enough[assault.profile.kind];
  return hit * (Math.min(0.9, share) + 0.1 * Math.min(1, share / 3)) * (assault.thrown ? 0.3 : 1);
}

/** The enemies on a map that are believed to be in the fight, whether or not they are in sight. */
export function foesOn(view: View, map: string): Sighting[] {
  return view.sightings.filter(
    (each) =>
      each.map === map &&
      each.status === 'fighting' &&
      each.manned &&
      each.trail !== 'cold' &&
      isHostile(view, each.side),
  );
}

/** An enemy is taken to be of ordinary scores, with skill 1 in what it holds. A landed ship fires too seldom to plan by. */
export function armamentOf({ kind, weapon }: Sighting): Attacker | undefined {
  if (weapon === null || kind === 'landed') return undefined;
  return {
    by: kind,
    weapon,
    shot: null,
    skillName: '',
    skill: 1,
    strength: 7,
    dexterity: 7,
    character: null,
    penalty: 0,
    willpower: false,
    drawing: false,
    sights: false,
    weightless: false,
    dms: [],
  };
}

/** The worth that a point of Willpower must add, to be spent. */
export const WORTH_A_POINT = 0.15;

/** A person keeps this much Willpower for keeping cool. */
export const WILL_IN_RESERVE = 2;
