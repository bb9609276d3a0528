// Recognises an actor that was exported from Foundry VTT, of the Twodsix system or of Mongoose's
// own, and picks the reader for its type. `keyed.ts` calls it for each JSON value.

import { foldCase, quote } from '#engine/base';
import { isMapping } from '../../document/mapping.ts';
import { converted } from '../books/conversion.ts';
import { textAt } from '../books/fields.ts';
import { convertedVehicle } from '../books/vehicles.ts';
import { personFile } from '../characters/person.ts';
import { readAs, type Reader } from '../import-log.ts';
import { figuresOf } from './actor.ts';
import { mongooseShip } from './mongoose.ts';
import { foundryTraveller } from './travellers.ts';
import { twodsixShip } from './twodsix.ts';
import { foundryVehicle } from './vehicles.ts';

const PERSON: Reader = [
  'person',
  (actor, line) => readAs(personFile(foundryTraveller(actor, line), line), line),
];

const READERS: ReadonlyMap<string, Reader> = new Map<string, Reader>([
  ['ship', ['ship', (actor, line) => converted(twodsixShip(actor, line), line)]],
  ['spacecraft', ['ship', (actor, line) => converted(mongooseShip(actor, line), line)]],
  ['vehicle', ['vehicle', (actor, line) => convertedVehicle(foundryVehicle(actor, line), line)]],
  ['traveller', PERSON],
  ['npc', PERSON],
  ['robot', PERSON],
]);

/** The reader for a value, if it is a Foundry actor. */
export function foundryReader(value: unknown): Reader | undefined {
  const type = isMapping(figuresOf(value)) ? textAt(value, 'type') : undefined;
  if (type === undefined) return undefined;
  const refuse: Reader[1] = (_, line) => {
    throw line.refusal(
      `a Foundry ${quote(type)} cannot be read: only a ship, a vehicle or a traveller can`,
    );
  };
  return READERS.get(foldCase(type)) ?? ['ship', refuse];
}
