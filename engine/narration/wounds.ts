import { totalOf } from '../dice/totals.ts';
import { REFEREE } from '../model/edits.ts';
import { digitsOf, SCORE_NAMES } from '../model/health.ts';
import type { AnyEvent } from '../views/side-events.ts';
import type { Cast } from './cast.ts';
import { ofScores } from './gauges.ts';
import { explainHit } from './hits.ts';
import { say, type LogLine, type Told } from './line.ts';
import { plural } from './words.ts';

/** A hit across scales, its dice, and what they do to the scores are all one line. */
export function wounded(
  event: Told<'WoundThrown' | 'Wounded'>,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine[] {
  const index = events.indexOf(event);
  const isSame = (other: AnyEvent | undefined): other is typeof event =>
    (other?.type === 'WoundThrown' || other?.type === 'Wounded') &&
    other.figure === event.figure &&
    other.by === event.by;
  const [last, next] = [events[index - 1], events[index + 1]];
  if (
    event.type === 'Wounded' &&
    event.points > 0 &&
    isSame(last) &&
    last.type === 'WoundThrown' &&
    isThrough(last)
  )
    return [];
  const thrown = event.type === 'WoundThrown' ? event : undefined;
  const result =
    event.type === 'Wounded'
      ? event
      : isSame(next) && next.type === 'Wounded' && isThrough(event)
        ? next
        : undefined;
  const details = [
    ...(last?.type === 'HitResolved' && last.unit === event.figure
      ? [explainHit(last, cast), 'Each point is a die of wounds.']
      : []),
    ...(thrown && thrown.extraDie > 0
      ? [`The last die, a ${thrown.extraDie}, is the weapon's DM against that armour.`]
      : []),
    ...(thrown && thrown.armour > 0 ? [`Armour had ${thrown.armour} left to take.`] : []),
    ...(result && result.dice.length > 0
      ? [
          `A first wound falls whole on one score: ${result.dice.join()} on 1D is ${SCORE_NAMES[(totalOf(result.dice) - 1) >> 1] ?? ''}.`,
        ]
      : []),
    ...(!thrown && event.by !== REFEREE
      ? ['So many dice kill whatever they show, and are not thrown.']
      : []),
  ];
  const faces = thrown && [...thrown.dice, ...(thrown.extraDie > 0 ? [thrown.extraDie] : [])];
  const dice =
    faces && `${faces.join('+')}${thrown.soaked > 0 ? `, less ${thrown.soaked} for armour` : ''}`;
  const who = cast.subject(event.figure);
  const from = event.by === REFEREE ? '' : ` from ${cast.name(event.by)}`;
  const points = thrown ? totalOf(faces ?? []) - thrown.soaked : (result?.points ?? 0);
  const scores = result ? `: ${digitsOf(result.had)} to ${digitsOf(result.scores)}` : '';
  const text =
    result || points > 0
      ? `${who} takes ${plural(points, 'point')}${from}${scores}.`
      : `${who}'s armour takes all of the hit${from}.`;
  return [say(text, details, dice)];
}

function isThrough({ dice, extraDie, soaked }: Told<'WoundThrown'>): boolean {
  return totalOf(dice) + extraDie > soaked;
}

export const CONDITION_NEWS = {
  fit: 'is back in the fight',
  stunned: 'is stunned, and loses a round',
  unconscious: 'falls unconscious',
  serious: 'is seriously wounded',
  dead: 'is dead',
  withdrawn: 'withdraws',
  surrendered: 'surrenders',
  removed: 'is taken off the map',
} as const;

export function conditionChanged(
  { figure, condition, scores }: Told<'ConditionChanged'>,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine {
  const news = `${cast.subject(figure)} ${CONDITION_NEWS[condition]}`;
  if (condition !== 'fit') return say(`${news}.`);
  // People recover as a round begins, which is told at the end of the step before.
  const when = events.some(({ type }) => type === 'RoundBegan') ? ' for the next round' : '';
  const person = cast.pieces.get(figure)?.figure;
  return say(`${news}${when}${ofScores(person, `, at ${digitsOf(scores)}`)}.`);
}
