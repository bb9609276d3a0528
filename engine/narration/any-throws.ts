// Describes a task or a throw in any of the kinds of dice that the rules have. The log and the odds
// use it, so that they need not know which kind is in force.

import {
  POOL_FACES,
  rollsOf,
  sumOf,
  type AnyTask,
  type AnyThrow,
  type AttackPreview,
  type CtiThrow,
  type Dodge,
} from '#engine/rules';
import {
  briefDodge,
  briefPool,
  describePool,
  explainDodge,
  explainPool,
} from './storyteller/pools.ts';
import { brief, explainTask, modifiers } from './throws.ts';
import { capital, signed } from './words.ts';

/** What is thrown, and for what. */
export function describeTask(made: Exclude<AnyTask, { kind: 'task' }>): string {
  if (made.kind === 'pool') return describePool(made);
  if (made.kind === 't5') return `${made.count}D for ${made.target} or less`;
  if (made.kind === 'classic') return `2D for ${made.target} or more`;
  return `CTI for ${made.target} or more, with skill ${made.skill} and characteristic ${made.characteristic}`;
}

/** How a task of any system came about, a sentence for each part. */
export function explainAnyTask(made: AnyTask): string[] {
  if (made.kind === 'task') return explainTask(made);
  if (made.kind === 'pool') return [explainPool('Pool', made)];
  const terms =
    made.kind === 't5'
      ? [`Dice: ${modifiers(made.pool)}.`, `Number: ${modifiers(made.assets) || 'nothing'}.`]
      : [made.dms.length === 0 ? 'No DMs.' : `DMs: ${modifiers(made.dms)}.`];
  return [`Task: ${describeTask(made)}.`, ...terms];
}

/** The reasons behind a throw that has been made. For a CTI throw they include why each die counted. */
export function explainAnyThrow(thrown: AnyThrow): string[] {
  return [...explainAnyTask(thrown), ...(thrown.kind === 'cti' ? explainCtiDice(thrown) : [])];
}

function explainCtiDice({ rolls, skill, skillCounts, characteristic }: CtiThrow): string[] {
  const [skillDie = 0, ...faces] = rolls.flat();
  let total = skillCounts ? skillDie : 0;
  const steps = faces.map((face, index) => {
    const why =
      index === 0
        ? 'The Task Die shows'
        : faces[index - 1] === 6
          ? 'A 6 is thrown again:'
          : `${total} is no more than ${characteristic}, so one more Task Die:`;
    total += face;
    return `${why} ${face}.`;
  });
  const counted = !skillCounts
    ? `is over skill ${skill}, and does not count`
    : skillDie === 6
      ? 'always counts'
      : `is within skill ${skill}, and counts`;
  return [`The Skill Die, ${skillDie}, ${counted}. ${steps.join(' ')}`];
}

/** A throw in brief. A Skill Die that does not count is in brackets. */
export function briefAny(thrown: AnyThrow): string {
  if (thrown.kind === 'task') return brief(thrown);
  if (thrown.kind === 'pool') return briefPool(thrown);
  const { total, target, success } = thrown;
  if (thrown.kind === 't5') {
    const spectacular =
      success === total <= target ? '' : `; three ${success ? '1s succeed' : '6s fail'}`;
    return `${thrown.dice.join('+')} = ${total} against ${target} or less${spectacular}`;
  }
  const [first = 0, ...rest] = thrown.kind === 'cti' ? thrown.rolls.flat() : thrown.dice;
  const dice = `${thrown.kind === 'cti' && !thrown.skillCounts ? `(${first}) ` : `${first}+`}${rest.join('+')}`;
  const dm = sumOf(thrown.dms);
  return `${dice}${dm === 0 ? '' : `, DM ${signed(dm)}`} = ${total} against ${target}`;
}

/** A throw as a player is shown it: its dice, what is added to them, and the total against the number needed. */
export interface Reckoning {
  readonly faces: readonly number[];
  /** The first die is a Skill Die that does not count. */
  readonly isFirstIdle: boolean;
  /** How many faces each die has. */
  readonly sides: number;
  readonly dm: number;
  readonly total: number;
  /** What the total had to reach, or else why it failed all the same. */
  readonly test: string;
}

export function reckoningOf(thrown: AnyThrow): Reckoning {
  const { total, target } = thrown;
  const dice = {
    faces: rollsOf(thrown).flat(),
    sides: 6,
    total,
    isFirstIdle: thrown.kind === 'cti' && !thrown.skillCounts,
  };
  // A pool's total is its successes.
  if (thrown.kind === 'pool') return { ...dice, sides: POOL_FACES, dm: 0, test: 'needs 1' };
  if (thrown.kind === 't5') return { ...dice, dm: 0, test: `needs ≤${target}` };
  const dm = thrown.kind === 'task' ? thrown.dm : sumOf(thrown.dms);
  const isFumble = total >= target && !thrown.success;
  return { ...dice, dm, test: isFumble ? `natural ${total - dm} fails` : `needs ${target}` };
}

/** The details and the dice of a throw and of any dodge, to be spread as the last two arguments of `say` or `aside`. */
export function shown(
  thrown?: AnyThrow | null,
  dodge?: Dodge,
): [details: string[], dice: string | null] {
  if (!thrown) return [[], null];
  const details = explainAnyThrow(thrown);
  const dice = briefAny(thrown);
  if (!dodge) return [details, dice];
  return [[...details, explainDodge(dodge)], `${dice}; ${briefDodge(dodge)}`];
}

/** The words for an attack that did not hit. If its throw succeeded, it was dodged. */
export function missOf(thrown: AnyThrow): string {
  return thrown.success ? 'dodged' : 'a miss';
}

export function rangeWords({ band, metres }: Pick<AttackPreview, 'band' | 'metres'>): string {
  if (band === 'orbit') return 'from orbit';
  const name = band.split('-').map(capital).join(' ');
  return metres === 0 ? name : `${metres} m, ${name}`;
}

/** The reasons and the dice of a dodge alone, for a side that did not see the attack's throw. */
export function shownDodge(dodge: Dodge): [details: string[], dice: string] {
  return [[explainDodge(dodge)], briefDodge(dodge)];
}
