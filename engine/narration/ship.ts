// Describes one ship in words, for its card in the viewer and its status in the terminal.

import { compact } from 'es-toolkit';
import { interiorArmour, isOnMap, type Contact, type Ship } from '#engine/rules';
import { buildOf, printedFigures } from './designs.ts';
import { hullInBrief } from './gauges.ts';
import { describeBusy, describeInspection } from './duties.ts';
import type { Marker } from './plot.ts';
import { describeDm } from './rulings.ts';
import { actionsOn } from './station-odds.ts';
import { statusWord } from './words.ts';

/** The share of its hull that a ship has before it is out, if that is known. */
export function hullShare({ unit, contact }: Marker): number | undefined {
  const hull = (unit ?? contact)?.systems?.find(({ kind }) => kind === 'hull');
  return hull && Math.max(0, 1 - hull.damage / hull.points[0]);
}

/** How a ship stands, in a few words. */
export function standingOf(ship: Marker): string {
  const { status, unit, contact } = ship;
  const hull = (unit ?? contact)?.systems?.[0];
  const fighting = status === 'fighting';
  return compact([
    contact &&
      (contact.lostTurn === null ? contact.level : `last seen in turn ${contact.lostTurn}`),
    !fighting && statusWord(status),
    isOnMap(ship) && unit && unit.dockedWith.length > 0 && 'docked',
    fighting && (unit ?? contact)?.hoveTo && 'hove to',
    fighting && unit?.busy && describeBusy(unit.busy),
    fighting && unit && describeInspection(unit),
    fighting && unit?.inOrbit && 'in orbit',
    fighting && unit?.dark && 'dark',
    fighting && unit?.brokenOff && 'running',
    fighting && unit && unit.plotted > 0 && `jump plot ${unit.plotted}`,
    ...(fighting && unit ? actionsOn(unit) : []),
    fighting && hull && (hullShare(ship) ?? 1) < 0.995 && hullInBrief(hull),
  ]).join(' · ');
}

/** What sort of ship it is, as far as that is known. */
export function kindOf({ unit, contact }: Marker): string {
  const design = (unit ?? contact)?.design;
  if (!design) return contact ? glimpseOf(contact) : '';
  return `${design.name}: ${[`TL${design.tl}`, buildOf(design), ...printedFigures(design)].join(', ')}.`;
}

function glimpseOf({ tons, size, thrustSeen }: Contact): string {
  if (tons === null) return `A ship of ${size} size. A lock would show its tonnage.`;
  return `${tons} tons${thrustSeen > 0 ? `, seen to burn ${thrustSeen}G` : ''}. Not yet identified.`;
}

/** The referee's DMs on a ship and, once others could be aboard, what their fire would meet. */
export function remarksOn(ship: Ship): string[] {
  const { bulkhead, component, opened } = interiorArmour(ship.design);
  const inside = `Aboard: bulkheads have armour ${bulkhead}, and components ${component}, or ${opened} with their covers off.`;
  return [
    ...ship.dms.map((dm) => `${describeDm(dm)}.`),
    ...(ship.dockedWith.length > 0 ? [inside] : []),
  ];
}
