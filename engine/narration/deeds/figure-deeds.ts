// Finds the deeds of people and vehicles among the events of one step of a round.

import { groupBy } from '#engine/base';
import type { AnyEvent, Posture } from '#engine/rules';
import type { Cast } from '../cast.ts';
import type { Told } from '../line.ts';
import { capital, hexes, systemName } from '../words.ts';
import { upshotOfHit } from './blows.ts';
import { briefName, nothing, type Deed, type Upshot } from './deed.ts';

const POSTURE_WORDS: Readonly<Record<Posture, string>> = {
  stand: 'Stood up.',
  evade: 'Evading.',
  cover: 'Took cover.',
  hide: 'Hiding.',
};

export function figureDeeds(events: readonly AnyEvent[], cast: Cast): Deed[] {
  const attacks = events.filter((event) => event.type === 'Attacked');
  const assaults = [...groupBy(attacks, ({ figure }) => figure)].flatMap(([figure, own]) => {
    const best = own.find(({ hits }) => hits > 0) ?? own[0];
    if (!best) return [];
    const throws = own.map((attack) => attack.throw);
    return { ...deedOf(figure, upshotOf(best, events, cast), throws), target: best.target };
  });
  const others = events.flatMap((event) => otherDeed(event, cast) ?? []);
  // A ship in orbit can attack the ground too, and that is its gunners' deed.
  return [...assaults, ...others].map((deed) =>
    cast.ships.has(deed.unit) ? { ...deed, station: 'gunner' } : deed,
  );
}

function deedOf(unit: string, upshot: Upshot, throws: Deed['throws'] = []): Deed {
  return { unit, station: 'marine', throws, ...upshot };
}

function upshotOf(
  { figure, target, component, hits }: Told<'Attacked'>,
  events: readonly AnyEvent[],
  cast: Cast,
): Upshot {
  const name = component === undefined ? briefName(cast, target) : `the ${systemName(component)}`;
  if (hits === 0) return nothing(`Missed ${name}.`);
  return component === undefined
    ? upshotOfHit(figure, target, events, cast)
    : { words: `Hit ${name}.`, worth: 1 };
}

function otherDeed(event: AnyEvent, cast: Cast): Deed | undefined {
  if (event.type === 'FigureMoved') {
    const words = `${event.ran ? 'Ran' : 'Moved'} ${hexes(event.path.length)}.`;
    return deedOf(event.figure, { words, worth: 0.1 });
  }
  if (event.type === 'PostureTaken') {
    const throws = event.stealth ? [event.stealth] : [];
    return deedOf(event.figure, nothing(POSTURE_WORDS[event.posture]), throws);
  }
  if (event.type === 'Worked') {
    const words = `${capital(event.job)}: ${event.done ? 'done' : 'not yet done'}.`;
    return deedOf(
      event.figure,
      { words, worth: event.done ? 2 : 0 },
      event.force ? [event.force] : [],
    );
  }
  if (event.type === 'AttackWithheld')
    return deedOf(event.figure, nothing(`${briefName(cast, event.target)} kept down.`));
  if (event.type === 'Reloaded') return deedOf(event.figure, nothing('Reloaded.'));
  if (event.type === 'Parried') return deedOf(event.figure, nothing('Parried.'));
  if (event.type === 'TrickTried') {
    const { figure, trick, throw: thrown } = event;
    const words = `${capital(systemName(trick))} ${thrown.success ? 'works' : 'fails'}.`;
    return deedOf(figure, { words, worth: thrown.success ? thrown.total : 0 }, [thrown]);
  }
  return undefined;
}
