// The `trick` order, by which a psion uses a power in a round's attack phase. This file says which
// tricks can be tried, at what, and with what odds, and `tricks.ts` carries them out.

import { z } from 'zod';
import { gap, sortedBy, unknownName, type Place } from '#engine/base';
import { afterSoak, meanOverPool, type PoolTask } from '../../../dice/storyteller/pool.ts';
import { burdensOn } from '../../../model/burdens.ts';
import { woundPenalty, type Person } from '../../../model/figure.ts';
import { roundOrder } from '../../../model/order-kind.ts';
import type { TrickOrder } from '../../../model/orders/round-orders.ts';
import { refereeDms } from '../../../model/referee-dm.ts';
import { isOnMap } from '../../../model/ship.ts';
import { isHostile } from '../../../model/stance.ts';
import { willOf } from '../../../model/storyteller/dots.ts';
import { canSpend } from '../../../model/storyteller/willpower.ts';
import type { View } from '../../../model/view.ts';
import type { Refusal } from '../../../space/fire/targets.ts';
import { NOBODY, type Character } from '../../../tables/people.ts';
import type { Rules } from '../../../tables/rules.ts';
import { keptRefusal, trickNames, trickOf } from '../../../tables/storyteller/psionics.ts';
import { SURFACE_BANDS } from '../../../tables/surface.ts';
import { bandOf, metresTo, standOf, type Stand } from '../../aim.ts';
import { focusPool, knows, mindSoak, talentOf, trickPool } from './pools.ts';

const MOST_TARGETS = 20;

const TRYING = {
  trick: z.string(),
  targets: z.array(z.string()).max(MOST_TARGETS).optional(),
  willpower: z.boolean().optional(),
  rounds: z.boolean().optional(),
};

export const TRICK = roundOrder({
  type: 'trick',
  fields: TRYING,
  phases: ['attack'],
  options: ({ unit, view }) => (unit.kind === 'person' ? tricksOf(view, unit) : []),
  variations: [(order) => [{ ...order, willpower: true }], (order) => [{ ...order, rounds: true }]],
  refusal({ order, unit, view }) {
    const aimed = aimTrick(view, unit, order);
    return 'refused' in aimed ? aimed.refused : undefined;
  },
});

/** The tricks that have rules, by whom they are used on. Any other may name anybody, and the referee gives its effect. */
export const USED_ON: Readonly<Record<string, 'enemy' | 'friend' | 'self' | 'always'>> = {
  stun: 'enemy',
  assault: 'enemy',
  regenerate: 'self',
  'accelerate-healing': 'self',
  'regenerate-another': 'friend',
  'accelerate-another': 'friend',
  shield: 'always',
  invisibility: 'always',
};

/** The tricks that a character's talents reach, learned or not. */
export function tricksWithin(design: Character, { psionics }: Rules): string[] {
  if (!design.storyteller?.psr) return [];
  return Object.entries(psionics.tricks).flatMap(([talent, row]) =>
    Object.entries(row).flatMap(([trick, dots]) =>
      dots <= talentOf(design, talent) &&
      USED_ON[trick] !== 'always' &&
      (knows(design, trick) || !keptRefusal(psionics, trick, design.storyteller))
        ? trick
        : [],
    ),
  );
}

/**
 * Each trick within a person's reach, on nobody and on each other person. One that is used on enemies is
 * also listed on the nearest two, the nearest three and so on, as the farthest target sets its range.
 * Unlike other orders, these always spell out `targets` and `willpower`, as the bots' recorded tricks do.
 */
function tricksOf(view: View, person: Person): TrickOrder[] {
  const tricks = person.will ? tricksWithin(person.design, view.rules) : [];
  if (tricks.length === 0) return [];
  const inSight = view.sightings.filter(
    ({ kind, map, trail }) => kind === 'person' && map === person.map && trail === 'seen',
  );
  const singles = [...inSight, ...view.figures].map(({ id }) => [id]);
  const enemies = inSight.filter(
    ({ side, status }) => status === 'fighting' && isHostile(view, side),
  );
  const nearest = sortedBy(enemies, ({ at }) => [gap(at, person.at)])
    .slice(0, MOST_TARGETS)
    .map(({ id }) => id);
  const groups = nearest.slice(1).map((_, index) => nearest.slice(0, index + 2));
  return tricks.flatMap((trick) =>
    [[], ...singles, ...(USED_ON[trick] === 'enemy' ? groups : [])].map((targets): TrickOrder => ({
      type: 'trick',
      unit: person.id,
      trick,
      targets: [...targets],
      willpower: false,
    })),
  );
}

/** How many bands off a place is, with Close as 0. */
export function bandsTo(at: Place, from: Stand, rules: Rules): number {
  return SURFACE_BANDS.indexOf(bandOf(metresTo(at, from, rules), from, rules));
}

/** The bands to each target of a trick, or why it cannot be tried. */
function aimTrick(view: View, person: Person, order: TrickOrder): number[] | Refusal {
  const { rules } = view;
  const { trick, targets = [], willpower, rounds } = order;
  const { design, will } = person;
  const row = trickOf(rules.psionics, trick);
  if (!will) return { refused: 'these rules have no psionics' };
  if (!row) return { refused: unknownName('trick', trick, trickNames(rules.psionics)) };
  const use = USED_ON[trick];
  if (use === 'always') return { refused: 'that trick is always on, and needs no order' };
  if (talentOf(design, row.talent) < row.dots)
    return { refused: `that trick takes ${row.talent} ${row.dots}` };
  if ((willpower === true || !knows(design, trick)) && !canSpend(will))
    return { refused: 'it has no Willpower to spend' };
  const kept = knows(design, trick)
    ? undefined
    : keptRefusal(rules.psionics, trick, design.storyteller);
  if (kept !== undefined) return { refused: kept };
  if (rounds && trick !== 'stun') return { refused: 'only a Stun can cost rounds' };
  if (use === 'self' && targets.length > 0) return { refused: 'that trick takes no target' };
  if (use !== undefined && use !== 'self' && targets.length === 0)
    return { refused: 'that trick needs a target' };
  if (new Set(targets).size < targets.length) return { refused: 'a target is named twice' };
  const places = targets.map((id) => {
    const seen =
      use === 'friend'
        ? undefined
        : view.sightings.find((each) => each.id === id && each.trail === 'seen');
    const one =
      seen ??
      (use === 'enemy'
        ? undefined
        : view.figures.find((each) => each.id === id && each !== person));
    return one?.kind === 'person' && one.map === person.map && isOnMap(one) ? one.at : undefined;
  });
  if (places.includes(undefined))
    return {
      refused: `a target must be a living ${use === 'friend' ? 'friend' : `${use ?? 'person'} in sight`} on the same map`,
    };
  return places.flatMap((at) => (at ? bandsTo(at, standOf(view.maps, person), rules) : []));
}

export function poolFor(
  person: Person,
  trick: string,
  bands: readonly number[],
  eased: number,
  rules: Rules,
): PoolTask {
  const burdens = [
    { name: 'wounds', value: -woundPenalty(person) },
    ...burdensOn(person, rules),
    ...refereeDms(person, 'attack'),
  ];
  return trickPool(person.design, trick, bands, burdens, eased, rules);
}

/** The odds of a trick. A target is taken to be no psion, and to soak with an ordinary virtue. */
export interface TrickPreview {
  readonly task: PoolTask;
  readonly success: number;
  /** For a Stun or an Assault, on each target. */
  readonly meanWounds: number | null;
}

export function previewTrick(
  view: View,
  person: Person,
  order: TrickOrder,
): TrickPreview | Refusal {
  const bands = aimTrick(view, person, order);
  if ('refused' in bands) return bands;
  const { rules } = view;
  const soak = mindSoak(person.design, NOBODY, willOf(NOBODY).virtues.cuf, rules);
  const mean = (value: (total: number) => number): number => {
    const means: number[] = [];
    const after = (eased: number): number =>
      (means[eased] ??= meanOverPool(poolFor(person, order.trick, bands, eased, rules), value));
    return order.willpower
      ? meanOverPool(focusPool(person.design, rules), (total) => after(Math.max(0, total)))
      : after(0);
  };
  const wounds: number[] = [];
  const through = (total: number): number =>
    total > 0 ? (wounds[total] ??= meanOverPool(soak, (soaked) => afterSoak(total, soaked))) : 0;
  return {
    task: poolFor(person, order.trick, bands, 0, rules),
    success: mean((total) => Number(total > 0)),
    meanWounds: USED_ON[order.trick] === 'enemy' ? mean(through) : null,
  };
}
