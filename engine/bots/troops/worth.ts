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

const remembered = new WeakMap<Rules, Map<string, number>>();

const CHARACTER_KEYS = new WeakMap<Character, string>();

/** Somebody whose dots are given outright is told apart by all that they are. */
function characterKey(character: Assault['character']): string {
  if (!character?.storyteller) return '';
  const key = CHARACTER_KEYS.get(character) ?? JSON.stringify(character);
  CHARACTER_KEYS.set(character, key);
  return key;
}

function bitsOf(flags: readonly boolean[]): number {
  return flags.reduce((all, flag) => 2 * all + Number(flag), 0);
}

function keyOf(assault: Assault): string {
  const { character, by, weapon, skill, strength, dexterity, penalty, band, metres } = assault;
  const { willpower, drawing, sights, weightless, profile } = assault;
  const { evading, inCover, concealed, failedHiding, flying } = profile;
  const ours = bitsOf([willpower, drawing, sights, weightless]);
  const theirs = bitsOf([evading, inCover, concealed, failedHiding, flying]);
  return `${by} ${weapon} ${skill ?? ''} ${strength} ${dexterity} ${penalty} ${band} ${metres} ${ours} ${theirs} ${profile.kind} ${profile.armour} ${profile.size} ${characterKey(character)}`;
}

/** Roughly, the chance that an attack puts its target out of the fight. It is 0 for one that cannot be made. */
export function worthOf(attacker: Attacker, from: Stand, target: Seen, rules: Rules): number {
  const assault = aimFrom(attacker, from, target, rules);
  if ('refused' in assault) return 0;
  let known = remembered.get(rules);
  if (!known || known.size >= MOST_REMEMBERED)
    remembered.set(rules, (known = new Map<string, number>()));
  const key = assault.shot || assault.dms.length > 0 ? undefined : keyOf(assault);
  let worth = known.get(key ?? '');
  if (worth !== undefined) return worth;
  const { surface } = systemOf(rules);
  const { hit, meanDamage } = surface.odds(assault, rules);
  // Past enough, more damage is worth only a little: it makes surer. A blade that is thrown is gone.
  const share = hit === 0 ? 0 : meanDamage / hit / surface.enough[assault.profile.kind];
  worth = hit * (Math.min(0.9, share) + 0.1 * Math.min(1, share / 3)) * (assault.thrown ? 0.3 : 1);
  if (key !== undefined) known.set(key, worth);
  return worth;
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
