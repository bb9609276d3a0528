import { USED_ON, type TrickPreview } from '../surface/psionics/aim.ts';
import type { Character } from '../tables/people.ts';
import type { Cast } from './cast.ts';
import { say, type LogLine, type Told } from './line.ts';
import { briefCount, briefPool, explainPool } from './pools.ts';
import { capital, list, plural, systemName } from './words.ts';

export function mindFocused({ figure, throw: thrown }: Told<'MindFocused'>, cast: Cast): LogLine {
  const result = thrown.success ? `, and makes the trick ${thrown.total} easier` : ' in vain';
  return say(
    `${cast.subject(figure)} focuses${result}.`,
    [explainPool('Focus', thrown)],
    briefPool(thrown),
  );
}

export function trickTried(
  { figure, trick, targets, throw: thrown }: Told<'TrickTried'>,
  cast: Cast,
): LogLine {
  const on = targets.length > 0 ? ` on ${list(targets.map(cast.name))}` : '';
  const result = thrown.success
    ? plural(thrown.total, 'success', 'successes')
    : 'it fails, and costs a point of Willpower';
  const ruling =
    thrown.success && USED_ON[trick] === undefined ? ' The referee says what comes of it.' : '';
  return say(
    `${cast.subject(figure)} tries ${capital(systemName(trick))}${on}: ${result}.${ruling}`,
    [explainPool('Trick', thrown)],
    briefPool(thrown),
  );
}

export function trickFelt(
  { figure, trick, target, dodge, soak, successes }: Told<'TrickFelt'>,
  cast: Cast,
): LogLine {
  const what = `the ${capital(systemName(trick))} from ${cast.name(figure)}`;
  const dice = [dodge && `shield ${briefCount(dodge.throw)}`, soak && `soak ${briefCount(soak)}`]
    .filter(Boolean)
    .join('; ');
  return say(
    successes > 0
      ? `${cast.subject(target)} feels ${plural(successes, 'success', 'successes')} of ${what}.`
      : `${cast.subject(target)} withstands ${what}.`,
    [
      ...(dodge ? [explainPool('Shield', dodge.throw)] : []),
      ...(soak ? [explainPool('Soak', soak)] : []),
    ],
    dice || null,
  );
}

export function trickHeadline({ success, meanWounds }: TrickPreview): string {
  return `${Math.round(100 * success)}%${meanWounds === null ? '' : `, mean wounds ${meanWounds.toFixed(2)}`}`;
}

/** A psion's strength, talents and tricks. */
export function describePsion({ storyteller }: Character): string[] {
  const { psr, talents = {}, tricks = [], shielded } = storyteller ?? {};
  return [
    ...(psr
      ? [
          `PSR ${psr}`,
          ...Object.entries(talents).map(
            ([talent, dots]) => `${capital(systemName(talent))} ${dots}`,
          ),
        ]
      : []),
    ...tricks.map((trick) => capital(systemName(trick))),
    ...(shielded ? ['an artificial shield'] : []),
  ];
}
