import { isPerson } from '../../engine/battle/figure.ts';
import { ofType, ordersFrom, type Order } from '../../engine/battle/orders.ts';
import type { Ship, System } from '../../engine/battle/ship.ts';
import { byId, isInRound, type State } from '../../engine/battle/state.ts';
import type { View } from '../../engine/battle/view.ts';
import { isSafeBurn } from '../../engine/bots/pilotage.ts';
import { add, distance, ZERO } from '../../engine/hex/hex.ts';
import { castOf } from '../../engine/narration/cast.ts';
import { describeGunners, describeMember } from '../../engine/narration/members.ts';
import { explainPreview, headline } from '../../engine/narration/odds.ts';
import { describeOrder, idleOf } from '../../engine/narration/orders.ts';
import { type Piece } from '../../engine/narration/pieces.ts';
import {
  factsOf,
  kindOfPiece,
  placeOfPiece,
  standingOfPiece,
} from '../../engine/narration/figures.ts';
import type { Marker } from '../../engine/narration/plot.ts';
import { drawTrack } from '../../engine/narration/pools.ts';
import { kindOf, remarksOn, standingOf } from '../../engine/narration/ship.ts';
import { storesOf } from '../../engine/narration/summary.ts';
import { trickHeadline } from '../../engine/narration/tricks.ts';
import { capital, hex, hexes, list, systemName } from '../../engine/narration/words.ts';
import { bestShot, unitsToOrder } from '../../engine/play/choices.ts';
import type { Sitting } from '../../engine/recording/sitting.ts';
import { previewFire } from '../../engine/space/fire/odds.ts';
import type { Target } from '../../engine/space/fire/targets.ts';
import { withPosture } from '../../engine/space/legality.ts';
import { pullOn } from '../../engine/space/movement.ts';
import { previewAttack } from '../../engine/surface/aim.ts';
import { previewTrick } from '../../engine/surface/psionics/aim.ts';
import { weaponOf, type Rules } from '../../engine/tables/rules.ts';
import { columns } from '../output.ts';
import type { Desk } from './table.ts';

/** The orders on the desk, for one ship or for all, with what each will do. */
export function ordersReport(
  { view, draft }: Desk,
  { standing }: Sitting,
  only?: string,
): string[] {
  return unitsToOrder(view)
    .filter(({ id }) => id === (only ?? id))
    .flatMap((ship) => {
      const own = (orders: readonly Order[]): Order[] =>
        orders.filter(({ unit }) => unit === ship.id);
      const orders = own(draft).map(
        (order) => `${describeOrder(view, order)}${oddsNote(view, order)}`,
      );
      if (isInRound(view.phase))
        return `  ${ship.name} will ${list(orders) || idleOf(view, ship)}.`;
      const idle = view.phase === 'fire' ? 'hold fire' : 'coast';
      return [
        `  ${ship.name} will:`,
        ...(orders.length > 0 ? orders : [idle]).map((line) => `    ${line}`),
        ...own(ordersFrom(standing, view.side)).map((order) => `    ${describeOrder(view, order)}`),
        ...(view.phase === 'movement' && ship.kind === 'ship'
          ? course(view, ship, own(draft))
          : []),
      ];
    });
}

function oddsNote(view: View, order: Order): string {
  if (order.type === 'trick') {
    const odds = previewTrick(view, byId(view.figures.filter(isPerson), order.unit), order);
    return 'refused' in odds ? '' : ` (${trickHeadline(odds)})`;
  }
  if (order.type === 'attack') {
    const odds = previewAttack(view, order);
    return 'refused' in odds ? '' : ` (${headline(odds)})`;
  }
  if (order.type !== 'fire' && order.type !== 'interrupt') return '';
  const odds = previewFire(view, order);
  return 'refused' in odds ? '' : `: ${headline(odds)}`;
}

function course({ worlds }: View, given: Ship, orders: readonly Order[]): string[] {
  const ship = orders.reduce(withPosture, given);
  const burn = ofType(orders, 'burn')[0]?.burn ?? ZERO;
  const vector = add(add(ship.vector, burn), pullOn(worlds, ship, burn));
  const warning = isSafeBurn(worlds, ship, burn) ? '' : ' It may then be unable to miss the world.';
  return [`    and end at ${hex(add(ship.at, ship.vector))} on vector ${hex(vector)}.${warning}`];
}

/** Each battery's best shot at a target, with the reasons. In the movement phase they are shots in passing. */
export function oddsReport(view: View, ship: Ship, target: Target): string[] {
  const type = view.phase === 'fire' ? 'fire' : 'interrupt';
  const guns = ship.batteries.filter(({ weapon }) => weaponOf(view.rules, weapon).kind !== 'sand');
  const setting = type === 'fire' ? hexes(distance(ship.at, target.at)) : 'in passing';
  return [
    `${ship.name} at ${castOf(view, view).name(target.id)}, ${setting}:`,
    ...(guns.length > 0 ? [] : ['  It is unarmed.']),
    ...guns.flatMap(({ id }) => {
      const { order, odds } = bestShot(view, ship.id, id, target.id, type);
      const name = `  ${capital(systemName(id))}${order.pinpoint ? ', pinpoint' : ''}`;
      if ('refused' in odds) return `${name}: ${odds.refused}.`;
      return [`${name}: ${headline(odds)}.`, ...explainPreview(odds).map((line) => `    ${line}`)];
    }),
  ];
}

export function statusReport(ship: Marker, rules: Rules): string[] {
  const { name, at, vector, unit, contact } = ship;
  const systems = (unit ?? contact)?.systems ?? [];
  const crew = unit && [...describeGunners(unit), ...storesOf(unit, rules)];
  return [
    [name, `at ${hex(at)} on vector ${hex(vector)}`, standingOf(ship)].filter(Boolean).join(' · '),
    `  ${kindOf(ship)}`,
    ...systemLines(systems),
    ...(crew?.length ? [`  ${crew.join('; ')}.`] : []),
    ...(unit?.members ?? []).map((member) => `  ${describeMember(member, rules)}`),
    ...(unit ? remarksOn(unit).map((line) => `  ${line}`) : []),
  ];
}

function systemLines(systems: readonly System[]): string[] {
  const hull = systems.find(({ track }) => track);
  if (hull?.track) {
    const others = systems.filter((each) => each !== hull && each.damage > 0);
    return [`  ${drawTrack(hull.track, hull.damage).join(' · ')}`, ...systemLines(others)];
  }
  return columns(
    systems.map(({ id, points, damage, condition }) => [
      '',
      systemName(id),
      condition === 'working' ? `${points[0] - damage} of ${points[0]}` : condition,
    ]),
  );
}

export function pieceReport(piece: Piece, snapshot: State | View): string[] {
  const { name, figure } = piece;
  return [
    [name, placeOfPiece(piece, snapshot), standingOfPiece(piece)].filter(Boolean).join(' · '),
    `  ${kindOfPiece(piece)}.`,
    ...(figure && figure.kind !== 'person' ? systemLines(figure.systems) : []),
    ...(figure?.kind === 'person' && figure.track
      ? [`  ${drawTrack(figure.track, figure.wounds.marked, figure.wounds.aggravated).join(' · ')}`]
      : []),
    ...(figure ? factsOf(figure, snapshot).map((line) => `  ${line}`) : []),
  ];
}
