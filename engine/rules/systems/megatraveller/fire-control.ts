// Builds the task that a ship's beams or missiles must make to hit, under the MegaTraveller system.
// The real throw and its odds both use it.

import { inEffect, task, type Modifier, type Task } from '../../dice/task.ts';
import { weaponOf, type Rules } from '../../tables/rules.ts';
import { rowFor } from '../../tables/table.ts';
import type { Attack, Defender, Shot } from '../attack.ts';

/** The throw that an attack must make to hit. */
export function taskToHit(attack: Attack, defender: Defender, rules: Rules): Task {
  if (attack.kind === 'shot') return shotTask(attack, rules);
  const dms = [
    { name: 'Gunnery', value: attack.gunnery },
    ...attack.dms,
    ...dodgingDms(defender, rules),
  ];
  return task({ base: rules.missiles.difficulty, dms }, rules);
}

/** What the jinking house rule does to a flight's attack. */
function dodgingDms(defender: Defender, { jinking }: Rules): readonly Modifier[] {
  if (!jinking.on || 'missiles' in defender) return [];
  return inEffect([
    { name: 'homing', value: jinking.missiles.homing },
    { name: 'dodging', value: jinking.missiles.eachG * defender.dodgingG },
  ]);
}

export function shotTask(shot: Shot, rules: Rules): Task {
  const { control, shifts, battery, computerLimit, hud } = rules.fire;
  // A spinal mount is aimed by turning the ship.
  const byPilot = shot.mount === 'spinal' && shot.pilot < shot.gunnery;
  return task(
    {
      base: (shot.hasFireControl ? rules.fireControl : rowFor(control, shot.tl))[shot.band],
      shifts: [
        { name: 'locks', value: shot.locks * shifts.eachLock },
        { name: 'hit last turn', value: shot.hitLastTurn ? shifts.hitLastTurn : 0 },
        { name: 'battery', value: shot.hasFireControl ? 0 : rowFor(battery, shot.guns).shift },
        { name: 'pinpoint', value: shot.pinpoint ? shifts.pinpoint : 0 },
        { name: 'called shot', value: shot.location ? shifts.calledShot : 0 },
        { name: 'meson gun', value: weaponOf(rules, shot.weapon).meson ? rules.meson.shift : 0 },
        ...shot.handicaps,
      ],
      dms: [
        byPilot ? { name: 'Pilot', value: shot.pilot } : { name: 'Gunnery', value: shot.gunnery },
        {
          name: shot.hasFireControl ? 'fire control' : 'computer',
          value: Math.min(shot.computer, computerLimit),
        },
        { name: 'head-up display', value: shot.hud ? hud : 0 },
        ...shot.dms,
        { name: 'jinking', value: 0 - (shot.jink ?? 0) },
      ],
    },
    rules,
  );
}
