import { sumOf, type Modifier, type Task, type Throw } from '../dice/task.ts';
import type { FirePreview } from '../space/fire/odds.ts';
import type { AttackOdds } from '../systems/system.ts';
import { capital, signed } from './words.ts';

export function modifiers(each: readonly Modifier[]): string {
  return each.map(({ name, value }) => `${name} ${signed(value)}`).join(', ');
}

/** How a task's difficulty and DM came about, a sentence for each. */
export function explainTask({ base, shifts, difficulty, target, dms, dm }: Task): string[] {
  const level = `${capital(difficulty)}, ${target} or more`;
  const held = sumOf(dms) === dm ? '' : `, held to ${signed(dm)}`;
  return [
    shifts.length === 0
      ? `Task: ${level}.`
      : `Task: ${level}. That is ${capital(base)}, shifted by ${modifiers(shifts)}.`,
    dms.length === 0 ? 'No DMs.' : `DMs: ${modifiers(dms)}${held}.`,
  ];
}

/** An attack's odds in brief. */
export function headline({ against, hit, meanDamage }: AttackOdds): string {
  const mean =
    against === 'ship'
      ? `mean damage ${meanDamage.toFixed(meanDamage < 10 ? 1 : 0)}`
      : `kills ${meanDamage.toFixed(1)} on average`;
  return `${Math.round(100 * hit)}% to hit, ${mean}`;
}

/** The reasons behind a preview's odds, and what it has had to assume. */
export function explainPreview(odds: FirePreview): string[] {
  return [
    ...explainOdds(odds),
    ...(odds.assumedArmour === null
      ? []
      : [`It is not identified, so armour ${odds.assumedArmour} is assumed.`]),
    ...(odds.launch ? ['That is if the whole flight arrives and no sand stops it.'] : []),
  ];
}

/** The reasons behind an attack's odds. */
export function explainOdds({ against, task, armour }: AttackOdds): string[] {
  if (against === 'flight') return [...explainTask(task), 'Each gun that hits kills one missile.'];
  if (!armour)
    return [...explainTask(task), 'A meson hit ignores armour, but a screen lowers its margin.'];
  const through =
    armour.percent === 0 ? 'only the minimum damage' : `${armour.percent}% of the damage`;
  return [
    ...explainTask(task),
    `Penetration ${armour.penetration} against armour ${armour.against}: ${through}.`,
  ];
}

/** A throw in brief, as in `4+5, DM +5 = 14 against Difficult 11`. */
export function brief({ dice, dm, total, difficulty, target, margin, success }: Throw): string {
  const sum = `${dice.join('+')}${dm === 0 ? '' : `, DM ${signed(dm)}`}`;
  const fumbled = !success && margin >= 0 ? '; that natural throw always fails' : '';
  return `${sum} = ${total} against ${capital(difficulty)} ${target}${fumbled}`;
}
