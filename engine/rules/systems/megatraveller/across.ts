// The MegaTraveller system's throw and hits for an attack across scales, which is any on a surface
// map that is not by one person at another. `harm.ts` applies the damage.

import { must } from '#engine/base';
import type { Hit } from '../../model/hit.ts';
import { task, type Task } from '../../dice/task.ts';
import { armOf, type Rules } from '../../tables/rules.ts';
import { SURFACE_BANDS } from '../../tables/surface.ts';
import type { Difficulty } from '../../tables/tasks.ts';
import type { Assault } from '../assault.ts';
import { weaponIn, worthOf } from '../personal/personal.ts';
import { hitsAt } from './attack.ts';
import { shotTask } from './fire-control.ts';
import { weighHit, type Weighed } from './penetration.ts';

/** The base difficulty of an attack across scales, or undefined if the weapon cannot reach that band. */
export function baseOf({ by, weapon, band }: Assault, rules: Rules): Difficulty | undefined {
  const { handgun, longGun, mounted } = rules.across;
  const row =
    by !== 'person' ? mounted : armOf(rules, weapon).kind === 'long-gun' ? longGun : handgun;
  return row[SURFACE_BANDS.indexOf(band)];
}

/** The source's one more die of difficulty, as a level of a ship's task. */
const BESIDE_SHIFT = 1;

export function taskAcross(assault: Assault, rules: Rules): Task {
  const { shifts, dexPerDm } = rules.across;
  const { by, shot, profile, skill } = assault;
  const isBatteryAtPerson = shot && profile.kind === 'person';
  const atPerson = [
    { name: 'battery at a person', value: isBatteryAtPerson ? shifts.batteryAtPerson : 0 },
    { name: 'evading', value: profile.evading ? shifts.evading : 0 },
    { name: 'cover', value: profile.inCover ? shifts.cover : 0 },
  ];
  if (shot && by === 'orbit')
    return shotTask({ ...shot, handicaps: [...shot.handicaps, ...atPerson] }, rules);
  const { vehicle, ship } = shifts;
  const size = { person: 0, vehicle, component: vehicle, landed: ship };
  return task(
    {
      base: must(baseOf(assault, rules), 'attack at that range'),
      shifts: [
        { name: profile.kind === 'landed' ? 'ship' : profile.kind, value: size[profile.kind] },
        ...atPerson,
        { name: 'beside the target', value: assault.beside ? BESIDE_SHIFT : 0 },
        { name: 'untrained', value: skill === null ? shifts.untrained : 0 },
        { name: 'no gravity', value: assault.weightless ? shifts.weightless : 0 },
        ...(shot?.handicaps ?? []),
      ],
      dms: [
        { name: assault.skillName, value: skill ?? 0 },
        { name: 'DEX', value: Math.floor(assault.dexterity / dexPerDm) },
        ...assault.dms,
      ],
    },
    rules,
  );
}

/** A battery's guns hit as they do in space. Any other weapon hits once, and loses penetration with range. */
export function hitsAcross(assault: Assault, margin: number, rules: Rules): Hit[] {
  const { shot, band } = assault;
  if (shot) return hitsAt(margin, shot, rules);
  const { penetration, attenuation, damage } = weaponIn(assault, rules);
  const pastShort = Math.max(0, SURFACE_BANDS.indexOf(band) - 1);
  const halvings = attenuation === 0 ? 0 : Math.floor(pastShort / attenuation);
  return [{ margin, penetration: penetration >> halvings, damage, pinpoint: false }];
}

export function armourAcross(assault: Assault, rules: Rules): number {
  const { armour } = assault.profile;
  return typeof armour === 'number' ? armour : worthOf(assault, 'value', rules);
}

/**
 * Whether a hit has too little penetration to do any damage at all. Without this, the minimum
 * damage of a good throw would let a rifle wear down a tank.
 */
export function glances({ penetration }: Hit, armour: number, rules: Rules): boolean {
  return 100 * penetration < rules.across.glancePercent * armour;
}

export function weighAcross(hit: Hit, armour: number, rules: Rules): Weighed {
  const weighed = weighHit(hit, armour, rules);
  return glances(hit, armour, rules) ? { ...weighed, minimum: 0, points: 0 } : weighed;
}
