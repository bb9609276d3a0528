import { task, type Task } from '../../dice/task.ts';
import type { Rules } from '../../tables/rules.ts';
import { rowFor } from '../../tables/table.ts';
import type { Attack, Shot } from '../system.ts';

/** The throw that an attack must make to hit. */
export function taskToHit(attack: Attack, rules: Rules): Task {
  if (attack.kind === 'shot') return shotTask(attack, rules);
  const dms = [{ name: 'Gunnery', value: attack.gunnery }];
  return task({ base: rules.missiles.difficulty, dms }, rules);
}

function shotTask(shot: Shot, rules: Rules): Task {
  const { control, shifts, battery, computerLimit } = rules.fire;
  return task(
    {
      base: rowFor(control, shot.tl)[shot.band],
      shifts: [
        { name: 'locks', value: shot.locks * shifts.eachLock },
        { name: 'hit last turn', value: shot.hitLastTurn ? shifts.hitLastTurn : 0 },
        { name: 'battery', value: rowFor(battery, shot.guns).shift },
        { name: 'pinpoint', value: shot.pinpoint ? shifts.pinpoint : 0 },
        ...shot.handicaps,
      ],
      dms: [
        { name: 'Gunnery', value: shot.gunnery },
        { name: 'computer', value: Math.min(shot.computer, computerLimit) },
      ],
    },
    rules,
  );
}
