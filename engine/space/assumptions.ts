import { commission } from '../battle/commission.ts';
import type { Design } from '../battle/design.ts';
import { standardHits } from '../battle/points.ts';
import type { Ship } from '../battle/ship.ts';
import type { Contact, View } from '../battle/view.ts';
import { must } from '../errors.ts';
import { add, scale, ZERO } from '../hex/hex.ts';
import type { Body } from '../hex/motion.ts';
import { highest } from '../lists.ts';

/** A contact's tonnage if it is known, else the least of its size class times three. */
function assumedTons(view: View, { tons, size }: Contact): number {
  const least = view.rules.sensors.sizes.find(({ name }) => name === size)?.from ?? 0;
  return tons ?? Math.max(10, 3 * least);
}

/** A side supposes an unknown ship to be built and crewed like its own nearest in size. */
function likeliestTwin(view: View, contact: Contact): Ship {
  const tons = assumedTons(view, contact);
  return must(
    highest(view.units, ({ design }) => -Math.abs(design.tons - tons)),
    'unit of its own',
  );
}

/** A contact's design if it has been identified, else the side's best guess. */
export function assumedDesign(view: View, contact: Contact): Design {
  if (contact.design) return contact.design;
  const { design } = likeliestTwin(view, contact);
  const size = {
    tons: assumedTons(view, contact),
    thrust: Math.max(design.thrust, contact.thrustSeen),
    jump: design.jump,
  };
  return { ...design, ...size, name: 'Unidentified ship', hits: standardHits(size, view.rules) };
}

/** Where a contact is or, if it is lost, where it would be had it coasted since. */
export function reckon(view: View, contact: Contact): Body {
  if (contact.lostTurn === null) return contact;
  const moves = view.turn - contact.lostTurn - (view.phase === 'movement' ? 1 : 0);
  return { at: add(contact.at, scale(contact.vector, moves)), vector: contact.vector };
}

/** The ship that a side supposes a contact to be: fully loaded, and damaged only as last seen. */
export function assumedShip(view: View, contact: Contact): Ship {
  const { at, vector } = reckon(view, contact);
  const ship = commission(
    {
      name: contact.name ?? contact.id,
      side: contact.side,
      design: assumedDesign(view, contact),
      crew: likeliestTwin(view, contact).crew,
      at,
      vector,
      dark: false,
      activeSensor: true,
    },
    view.rules,
  );
  const systems = contact.systems ?? ship.systems;
  return {
    ...ship,
    status: contact.status,
    hoveTo: contact.hoveTo,
    burn: contact.burn ?? ZERO,
    systems,
  };
}
