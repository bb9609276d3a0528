// The cards of a person's or a vehicle's console in a round, on the ground or a deck.

import { uniq } from 'es-toolkit';
import { equal, sortedBy } from '#engine/base';
import {
  COMPONENT,
  ofType,
  surfaceRefusal,
  systemName,
  type Order,
  type Posture,
} from '#engine/rules';
import { actorOf, attacksOn, moveIn, optionsFor, type OrderSheet } from '#engine/play';
import { capital, describeOrder, explainAttack, headline, idleOf, whole } from '#engine/narration';
import { attack, clearOrders, give } from '../drafting.ts';
import { goTo, moverOf } from '../round-drafting.ts';
import { giving, nameIn, standingBy, unusualCards, type Card } from './card.ts';

const MOST_TARGETS = 3;

const POSTURES: readonly (Pick<Card, 'verb' | 'icon' | 'reasons'> & { posture: Posture })[] = [
  {
    posture: 'cover',
    verb: 'Cover',
    icon: 'cover',
    reasons: 'Where there is cover, you cannot be hit unless you attack.',
  },
  { posture: 'evade', verb: 'Evade', icon: 'jink', reasons: 'Harder to hit, with no attack.' },
  { posture: 'hide', verb: 'Hide', icon: 'hide', reasons: 'A throw to stay out of sight.' },
];

export function moveCards(sheet: OrderSheet): Card[] {
  const mover = moverOf(sheet);
  if (!mover) return [];
  const { view, unit } = sheet;
  const { figure, to } = mover;
  const [advised] = ofType(sheet.filledIn, 'move').filter(
    (order) => order.unit === unit && order.to && !equal(order.to, figure.at),
  );
  const advance: Card[] = advised
    ? [
        {
          ...giving(sheet, advised),
          icon: 'close',
          verb: 'Move',
          reasons: `${capital(describeOrder(view, advised))}. Any outlined hex can be tapped instead.`,
        },
      ]
    : [];
  const stay: Card = {
    key: 'stay',
    icon: 'stay',
    verb: 'Stay',
    reasons: 'Stay here, in cover if there is any.',
    ...standingBy(sheet, (orders) => equal(moveIn(orders, figure).to, figure.at)),
    choose: (viewer) => goTo(viewer),
  };
  const postures = POSTURES.flatMap(({ posture, ...look }): Card | [] => {
    const order: Order = { type: 'move', unit, to, posture };
    if (figure.kind !== 'person' || surfaceRefusal(view, order, []) !== undefined) return [];
    const isInDraft = mover.posture === posture;
    return {
      ...look,
      key: posture,
      isInDraft,
      isAdvised: false,
      isSwitch: true,
      choose: (viewer) => give(viewer, isInDraft ? { ...order, posture: 'stand' } : order),
    };
  });
  return [...advance, stay, ...postures, ...unusualCards(sheet, 'marine')];
}

export function attackCards(sheet: OrderSheet): Card[] {
  const { view } = sheet;
  const actor = actorOf(sheet);
  const advised = ofType(sheet.filledIn, 'attack').filter(({ unit }) => unit === actor.id);
  const isEnemy = (id: string): boolean =>
    view.sightings.some((each) => each.id === id && each.status === 'fighting');
  const targets = uniq([
    ...advised.map(({ target }) => target),
    ...optionsFor(sheet, 'attack')
      .map(({ target }) => target)
      .filter(isEnemy),
  ]);
  const attacks = targets.flatMap((target) => {
    const [best] = attacksOn(view, actor, target);
    if (!best || 'refused' in best.odds) return [];
    const card: Card = {
      key: target,
      icon: 'fire',
      verb: target === COMPONENT ? 'Wreck it' : nameIn(sheet, target),
      figure: `${whole(best.odds.hit)} hit`,
      reasons: `${capital(systemName(best.order.weapon))}: ${headline(best.odds)}. ${explainAttack(best.odds).join(' ')}`,
      ...standingBy(sheet, (orders) =>
        ofType(orders, 'attack').some((each) => each.target === target),
      ),
      choose: (viewer) => attack(viewer, target),
    };
    return { card, hit: best.odds.hit };
  });
  const likeliest = sortedBy(attacks, ({ card, hit }) => [card.isAdvised ? 0 : 1, -hit]);
  const hold: Card = {
    key: 'hold',
    icon: 'hold',
    verb: 'Hold',
    reasons: `${capital(idleOf(view, actor))}.`,
    ...standingBy(sheet, (orders) => orders.length === 0),
    choose: clearOrders,
  };
  return [
    ...likeliest.slice(0, MOST_TARGETS).map(({ card }) => card),
    hold,
    ...unusualCards(sheet, 'marine'),
  ];
}
