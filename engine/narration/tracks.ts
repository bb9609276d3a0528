import { POOL_FACES } from '../dice/pool.ts';
import { isPerson } from '../model/figure.ts';
import type { Will } from '../model/will.ts';
import { VIRTUES } from '../tables/dots.ts';
import { isRuling, type AnyEvent } from '../views/side-events.ts';
import type { Cast } from './cast.ts';
import { woundsOf } from './gauges.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { briefCount, briefPool, explainPool } from './pools.ts';
import { capital, list, plural, systemName } from './words.ts';

// What hits do under rules that keep a hit track.

function levelOf(id: string, { wounds }: Told<'TrackMarked' | 'TrackCleared'>, cast: Cast): string {
  const figure = cast.pieces.get(id)?.figure;
  return figure?.kind === 'person' ? woundsOf({ ...figure, wounds }) : '';
}

/** A person's wounds are told with the throw that made them. */
export function damageThrown(
  event: Told<'DamageThrown'>,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine {
  const { unit, by, radiation, throw: thrown, penetration, soak, wounds } = event;
  const next = events[events.indexOf(event) + 1];
  const marked = next?.type === 'TrackMarked' && next.figure === unit ? next : undefined;
  const through = thrown.total - Math.max(0, soak?.total ?? 0);
  const name = radiation ? 'radiation' : 'damage';
  const [who, from] = [cast.subject(unit), cast.name(by)];
  const taken = plural(
    wounds,
    radiation ? 'radiation wound' : marked?.aggravated === false ? 'non-aggravated wound' : 'wound',
  );
  const words =
    wounds > 0
      ? `${who} takes ${taken} from ${from}${marked ? `: ${levelOf(unit, marked, cast)}` : ''}.`
      : `${who} ${thrown.success ? 'soaks' : 'is unharmed by'} the ${radiation ? name : 'hit'} from ${from}.`;
  return say(
    words,
    [
      explainPool(capital(name), thrown),
      ...(soak
        ? [explainPool('Soak', soak)]
        : thrown.success
          ? [
              penetration > POOL_FACES
                ? `No die can soak penetration ${penetration}.`
                : 'It has no soak.',
            ]
          : []),
      ...(through > 0 && through < (event.least ?? 0)
        ? [
            `${through} came through, and a weapon of its scale needs ${event.least ?? 0} for a wound.`,
          ]
        : []),
      ...(through > wounds && wounds > 0
        ? [`${through} came through, and one such hit does at most ${wounds}.`]
        : []),
    ],
    `${name} ${briefCount(thrown)}${soak ? `; soak ${briefCount(soak)}` : ''}`,
  );
}

export function trackChanged(
  event: Told<'TrackMarked' | 'TrackCleared'>,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine[] {
  if (events[events.indexOf(event) - 1]?.type === 'DamageThrown') return [];
  const [who, level] = [cast.subject(event.figure), levelOf(event.figure, event, cast)];
  if (event.type === 'TrackCleared')
    return [say(`${who} heals${event.wounds.marked > 0 ? ` to ${level}` : ' wholly'}.`)];
  return [
    say(
      `${who} takes ${plural(event.points, event.aggravated ? 'wound' : 'non-aggravated wound')}: ${level}.`,
    ),
  ];
}

export function coolnessTested(
  { figure, throw: thrown, overcome }: Told<'CoolnessTested'>,
  cast: Cast,
): LogLine {
  const result = thrown.success
    ? 'keeps going'
    : overcome
      ? 'falters, but goes on by Willpower'
      : 'falters';
  return say(
    `${cast.subject(figure)} ${result}.`,
    [explainPool('Coolness under fire', thrown)],
    briefPool(thrown),
  );
}

/** A point is told with the throw that it was spent on. What it drains, and the referee's change, are news. */
export function willpowerChanged(
  { figure, will }: Told<'WillpowerChanged'>,
  events: readonly AnyEvent[],
  cast: Cast,
): LogLine {
  const had = cast.before.figures.filter(isPerson).find(({ id }) => id === figure)?.will ?? will;
  if (isRuling({ events })) return say(`${cast.subject(figure)} has ${describeWill(will)}.`);
  if (will.braced === false && had.braced && will.left === had.left)
    return aside(`${cast.subject(figure)} has had the dodge that it spent a point on.`);
  if (will.dots > had.dots)
    return say(`${cast.subject(figure)} gains a permanent dot: ${describeWill(will)}.`);
  const lost = [
    ...(will.dots < had.dots ? ['a permanent dot'] : []),
    ...VIRTUES.filter((virtue) => will.virtues[virtue] < had.virtues[virtue]).map(
      (virtue) => `a dot of ${systemName(virtue)}`,
    ),
  ];
  return lost.length > 0
    ? say(`${cast.subject(figure)} overdraws, and loses ${list(lost)}: ${describeWill(will)}.`)
    : aside(`${cast.subject(figure)} spends a point: ${describeWill(will)}.`);
}

export function describeWill({ left, dots }: Will): string {
  return `Willpower ${left} of ${dots}`;
}
