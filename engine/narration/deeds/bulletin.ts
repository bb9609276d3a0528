// The news for a player's console, which has room for a few words: what mattered to their side in the
// latest turn or round, and what is coming. `../news.ts` tells the same at length.

import { sumBy } from 'es-toolkit';
import { isInRound, isView, type AnyEvent } from '#engine/rules';
import { castOf, type Cast } from '../cast.ts';
import { casualtiesIn, FATE_WORDS } from '../casualties.ts';
import { standings } from '../headline.ts';
import { flightsDue } from '../missile-warnings.ts';
import type { Scene } from '../narrate.ts';
import { STATUS_NEWS } from '../damage.ts';
import { systemName, withoutNumber } from '../words.ts';
import { briefName } from './deed.ts';

export interface Bulletin {
  readonly mattered: string | undefined;
  readonly coming: string | undefined;
  /** What is coming will arrive in the next step or two. */
  readonly isImminent: boolean;
  /** The side itself has been hurt, or is about to be. */
  readonly isGrave: boolean;
}

/** The scenes are those of one turn or round, as one side saw them. */
export function bulletinOf(scenes: readonly Scene[]): Bulletin {
  const [first] = scenes;
  const last = scenes.at(-1);
  if (!first || !last)
    return { mattered: undefined, coming: undefined, isImminent: false, isGrave: false };
  const cast = castOf(first.before, last.after);
  const events = scenes.flatMap((scene) => scene.events);
  const loss = fateAmong(cast, true) ?? casualty(events, cast) ?? systemLost(events, cast);
  const mattered = loss ?? summons(events) ?? fateAmong(cast, false);
  const harm = damage(events, cast);
  const threat = flightsDue(cast) && 'Missiles about to strike!';
  return {
    mattered: mattered ?? harm,
    coming: threat ?? inbound(cast),
    isImminent: threat !== undefined,
    isGrave: (loss ?? threat ?? (mattered ? undefined : harm)) !== undefined,
  };
}

function isOwn({ ships, pieces }: Cast, id: string): boolean {
  return Boolean(ships.get(id)?.unit ?? pieces.get(id)?.figure);
}

/** The first of the side's own, or of the others, whose standing has changed. */
function fateAmong(cast: Cast, own: boolean): string | undefined {
  const was = standings(cast.before);
  const changed = [...standings(cast.after)].find(
    ([id, now]) => isOwn(cast, id) === own && (was.get(id) ?? STATUS_NEWS.fighting) !== now,
  );
  return changed && `${briefName(cast, changed[0])} ${changed[1]}.`;
}

function casualty(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const [worst] = casualtiesIn(events, cast);
  return worst && `${worst.member.name} is ${FATE_WORDS[worst.fate]}.`;
}

function systemLost(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const [system] = events.flatMap((event) =>
    event.type === 'SystemLost' && isOwn(cast, event.unit) ? event.system : [],
  );
  return system && `Our ${withoutNumber(systemName(system))} is out.`;
}

function summons(events: readonly AnyEvent[]): string | undefined {
  const has = (type: AnyEvent['type']): boolean => events.some((event) => event.type === type);
  if (has('BoardingBegan')) return 'The boarding has begun.';
  if (has('DemandHeard')) return 'They demand our surrender.';
  if (has('InspectionHeard')) return 'Told to heave to.';
  if (has('NoteMade')) return 'The referee has news.';
  return has('Hailed') ? 'A hail has passed.' : undefined;
}

function damage(events: readonly AnyEvent[], cast: Cast): string | undefined {
  const points = sumBy(events, (event) =>
    event.type === 'DamageTaken' && isOwn(cast, event.unit) ? event.points : 0,
  );
  if (points > 0) return `We took ${points} damage.`;
  const [wounded] = events.flatMap((event) =>
    'figure' in event && 'points' in event && event.points > 0 && isOwn(cast, event.figure)
      ? event.figure
      : [],
  );
  return wounded && `${cast.subject(wounded)} is wounded.`;
}

function inbound({ after }: Cast): string | undefined {
  const isInSpace = isView(after) && !after.outcome && !isInRound(after.phase);
  return isInSpace && after.flights.some(({ control }) => !control)
    ? 'Missiles inbound.'
    : undefined;
}
