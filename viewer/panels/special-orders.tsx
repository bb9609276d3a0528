// The parts of the orders panel for a ship's movement orders other than its burn: its posture,
// guiding or aborting missiles, and firing in passing. Each is offered only when it can apply.

import { isEqual } from 'es-toolkit';
import type { JSX } from 'preact';
import { ahead, closestApproach, equal, groupBy } from '#engine/base';
import {
  byId,
  computerJobSchema,
  findContact,
  interruptTask,
  ofType,
  spareComputers,
  systemName,
  taskOdds,
  type Order,
  type Target,
} from '#engine/rules';
import {
  allOrders,
  amend,
  bestShot,
  mayGive,
  optionsFor,
  ordersOf,
  shipOf,
  snapOdds,
} from '#engine/play';
import { capital, describeSnapOdds, hexes, SWITCH_TYPES, SWITCHES } from '#engine/narration';
import { outlookOn } from '../model/burn-odds.ts';
import { give, withdraw } from '../model/drafting.ts';
import { targetsAmong } from '../model/targets.ts';
import { Choice, Switch, unfoldIf, WordChoice, type SheetProps } from './controls.tsx';
import { SYSTEM_CONTROLS } from './system-controls.ts';
import { nameOf } from './targets.ts';
import { useViewer } from './viewer-context.ts';

interface ToggleProps extends SheetProps {
  readonly order: Order;
  readonly name: string;
  readonly note: string;
}

/** A checkbox that gives or withdraws one order. It is hidden if the seat may not give that order. */
export function Toggle({ sheet, order, name, note }: ToggleProps): JSX.Element | null {
  const viewer = useViewer();
  if (!mayGive(sheet, order.type)) return null;
  const given = ordersOf(sheet).some((each) => isEqual(each, order));
  return (
    <Switch on={given} onSwitch={(on) => (on ? give : withdraw)(viewer, order)}>
      {name} <span class="quiet">{note}</span>
    </Switch>
  );
}

/** A switch for each plain order that is given, or could be and is worth offering. */
export function Switches({
  sheet,
  isParley,
}: SheetProps & { readonly isParley?: true }): JSX.Element {
  const { view, draft, unit } = sheet;
  const switches = SWITCH_TYPES.map((type) => {
    const order = { type, unit };
    const words = SWITCHES[type];
    const note = words.note?.(byId(view.units, unit), view) ?? words.does;
    if (words.isParley !== isParley || !note || 'refused' in amend(view, draft, order)) return null;
    return <Toggle key={type} sheet={sheet} order={order} name={words.name} note={note} />;
  });
  return <>{switches}</>;
}

export function Posture({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const ship = shipOf(sheet);
  const { id: unit, dark, computerJob } = ship;
  const { units, rules, contacts } = sheet.view;
  // Close can be offered to any ship, but comes to nothing unless the two end the move in one hex.
  const alongside = optionsFor(sheet, 'offerClose')
    .map(({ target }) => byId(contacts, target))
    .filter((contact) => equal(ahead(contact), ahead(ship)));
  return (
    <fieldset>
      <legend>Posture</legend>
      {mayGive(sheet, 'runDark') && (
        <Switch on={dark} onSwitch={(on) => give(viewer, { type: 'runDark', unit, dark: on })}>
          Run dark <span class="quiet">hides, with no burn or fire</span>
        </Switch>
      )}
      {byId(units, unit).brokenOff && (
        <p class="quiet">It has broken off, and escapes at {hexes(rules.escape.range)}.</p>
      )}
      <Switches sheet={sheet} />
      {alongside.map((contact) => (
        <Toggle
          key={contact.id}
          sheet={sheet}
          order={{ type: 'offerClose', unit, target: contact.id }}
          name={`Offer Close to ${nameOf(sheet, contact)}`}
          note="full penetration for both"
        />
      ))}
      {spareComputers(ship) === 1 && mayGive(sheet, 'assignComputer') && (
        <WordChoice
          label="Spare computer"
          value={computerJob}
          words={computerJobSchema.options}
          show={(job) => `The spare computer serves ${job}`}
          onSet={(job) => give(viewer, { type: 'assignComputer', unit, job })}
        />
      )}
    </fieldset>
  );
}

export function Guiding({ sheet }: SheetProps): JSX.Element | null {
  const viewer = useViewer();
  const guides = optionsFor(sheet, 'guide');
  const flights = [...groupBy(guides, ({ flight }) => flight)];
  if (flights.length === 0) return null;
  const orders = ofType(ordersOf(sheet), 'guide');
  return (
    <fieldset>
      <legend>Missiles: guiding a flight takes a shot</legend>
      {flights.map(([flight, ways]) => (
        <Choice
          key={flight}
          label={`Guide ${flight}`}
          value={orders.find((order) => order.flight === flight)?.target ?? ''}
          none={`${flight} homes by itself`}
          options={targetsAmong(sheet, ways).map((target) => [
            target.id,
            `Guide ${flight} at ${nameOf(sheet, target)}`,
          ])}
          onSet={(target) =>
            (target === '' ? withdraw : give)(viewer, {
              type: 'guide',
              unit: sheet.unit,
              flight,
              target,
            })
          }
        />
      ))}
    </fieldset>
  );
}

/** Checkboxes that abort this ship's flights, and those of its side whose own ship is out of the fight. */
export function Aborts({ sheet }: SheetProps): JSX.Element | null {
  const viewer = useViewer();
  const { view, unit, draft } = sheet;
  const flights = optionsFor(sheet, 'abort')
    .map(({ flight }) => byId(view.flights, flight))
    .filter(
      ({ control }) =>
        control && (control.unit === unit || byId(view.units, control.unit).status !== 'fighting'),
    );
  if (flights.length === 0) return null;
  return (
    <fieldset>
      <legend>Abort a flight</legend>
      {flights.map(({ id: flight, control }) => {
        const target = control && findContact(view, control.contact);
        const order = ofType(draft, 'abort').find((each) => each.flight === flight);
        return (
          <Switch
            key={flight}
            on={order !== undefined}
            onSwitch={(on) =>
              (on ? give : withdraw)(viewer, order ?? { type: 'abort', unit, flight })
            }
          >
            Abort {flight} {target && <span class="quiet">at {nameOf(sheet, target)}</span>}
          </Switch>
        );
      })}
    </fieldset>
  );
}

/** Chooses a target for each beam to fire at in passing, during the movement phase. */
export function Interrupts({ sheet }: SheetProps): JSX.Element | null {
  const viewer = useViewer();
  const { view, unit } = sheet;
  const ship = shipOf(sheet);
  const beams = [...groupBy(optionsFor(sheet, 'interrupt'), ({ battery }) => battery)];
  if (beams.length === 0) return null;
  const orders = ofType(ordersOf(sheet), 'interrupt');
  const chance = Math.round(100 * taskOdds(interruptTask(ship, view.rules), view.rules));
  const odds = view.rules.snapShot.on && snapOdds(outlookOn(sheet), allOrders(sheet));
  const title = view.rules.snapShot.on ? 'Gunners: snap shot' : 'Fire in passing';
  return (
    <details class="interrupts" ref={unfoldIf(orders.length > 0 || !mayGive(sheet, 'burn'))}>
      <summary>
        {title} <span class="quiet">{chance}% for each battery to bear</span>
      </summary>
      {odds && <p class="quiet">{describeSnapOdds(view, odds)}</p>}
      {beams.map(([id, shots]) => {
        const name = capital(systemName(id));
        const say = (target: Target): string =>
          `${name} at ${nameOf(sheet, target)}, ${hexes(closestApproach(ship, target))}`;
        const lay = (target: string): void =>
          (target === '' ? withdraw : give)(
            viewer,
            bestShot(view, unit, id, target, 'interrupt', allOrders(sheet)).order,
          );
        return (
          <Choice
            key={id}
            label={`Interrupt with ${name}`}
            value={orders.find(({ battery }) => battery === id)?.target ?? ''}
            none={`${name} waits for the fire phase`}
            options={targetsAmong(sheet, shots).map((target) => [target.id, say(target)])}
            onSet={lay}
          />
        );
      })}
      {orders.map((order) => (
        <SYSTEM_CONTROLS.EffortSwitch
          key={order.battery}
          sheet={sheet}
          order={order}
          on={systemName(order.battery)}
        />
      ))}
    </details>
  );
}
