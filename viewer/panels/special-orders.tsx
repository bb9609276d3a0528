import { isEqual } from 'es-toolkit';
import type { JSX } from 'preact';
import { ofType, type Order } from '../../engine/battle/orders.ts';
import { isWorking, spareComputers } from '../../engine/battle/ship.ts';
import { byId } from '../../engine/battle/state.ts';
import { taskOdds } from '../../engine/dice/task.ts';
import { equal, length } from '../../engine/hex/hex.ts';
import { ahead, closestApproach } from '../../engine/hex/motion.ts';
import { capital, hexes, plural, systemName } from '../../engine/narration/words.ts';
import { bestShot, targetsOf } from '../../engine/play/choices.ts';
import { interruptTask } from '../../engine/space/fire/interrupt.ts';
import { findContact, isLive } from '../../engine/space/fire/targets.ts';
import { plotLeft } from '../../engine/space/jump.ts';
import { weaponOf } from '../../engine/tables/rules.ts';
import { give, ordersOf, shipOf, withdraw } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Choice, Switch } from './controls.tsx';
import { contactOptions, inOrder, nameOf } from './targets.ts';
import { SpendWillpower } from './willpower.tsx';

// The orders, besides a burn, that are given in the movement phase. Each is offered only when it can apply.

interface Props {
  readonly desk: Desk;
}

interface ToggleProps extends Props {
  readonly order: Order;
  readonly name: string;
  readonly note: string;
}

export function Toggle({ desk, order, name, note }: ToggleProps): JSX.Element {
  const given = ordersOf(desk).some((each) => isEqual(each, order));
  return (
    <Switch
      on={given}
      onSwitch={(on) => {
        (on ? give : withdraw)(order);
      }}
    >
      {name} <span class="quiet">{note}</span>
    </Switch>
  );
}

export function Posture({ desk }: Props): JSX.Element {
  const ship = shipOf(desk);
  const { id: unit, dark, design, computerJob } = ship;
  const { units, rules, contacts, worlds } = desk.view;
  const left = plotLeft(ship, rules);
  const alongside = contacts.filter(
    (contact) => isLive(contact) && equal(ahead(contact), ahead(ship)),
  );
  return (
    <fieldset>
      <legend>Posture</legend>
      <Switch
        on={dark}
        onSwitch={(on) => {
          give({ type: 'runDark', unit, dark: on });
        }}
      >
        Run dark <span class="quiet">hides, with no burn or fire</span>
      </Switch>
      {units.some(({ id, brokenOff }) => id === unit && brokenOff) ? (
        <p class="quiet">It has broken off, and escapes at {hexes(rules.escape.range)}.</p>
      ) : (
        <Toggle
          desk={desk}
          order={{ type: 'breakOff', unit }}
          name="Break off"
          note="gives up the fight for good"
        />
      )}
      {design.jump > 0 && left > 0 && (
        <Toggle
          desk={desk}
          order={{ type: 'plotJump', unit }}
          name="Plot a jump"
          note={`no burn; ${plural(left, 'turn')} to go`}
        />
      )}
      {design.jump > 0 && left === 0 && (
        <Toggle desk={desk} order={{ type: 'jump', unit }} name="Jump" note="leaves the battle" />
      )}
      {worlds.length > 0 &&
        length(ship.vector) === 0 &&
        !units.some(({ id, inOrbit }) => id === unit && inOrbit) && (
          <Toggle
            desk={desk}
            order={{ type: 'orbit', unit }}
            name="Orbit"
            note="holds this hex until it burns"
          />
        )}
      {alongside.map((contact) => (
        <Toggle
          key={contact.id}
          desk={desk}
          order={{ type: 'offerClose', unit, target: contact.id }}
          name={`Offer Close to ${nameOf(desk, contact)}`}
          note="full penetration for both"
        />
      ))}
      {spareComputers(ship) === 1 && (
        <Choice
          label="Spare computer"
          value={computerJob}
          options={[
            ['gunnery', 'The spare computer serves gunnery'],
            ['sensors', 'The spare computer serves sensors'],
          ]}
          onChoose={(job) => {
            give({ type: 'assignComputer', unit, job: job === 'sensors' ? job : 'gunnery' });
          }}
        />
      )}
    </fieldset>
  );
}

export function Guiding({ desk }: Props): JSX.Element | null {
  const flights = desk.view.flights.filter(({ control }) => control?.unit === desk.unit);
  if (flights.length === 0) return null;
  const orders = ofType(ordersOf(desk), 'guide');
  return (
    <fieldset>
      <legend>Missiles: guiding a flight takes a shot</legend>
      {flights.map(({ id: flight }) => (
        <Choice
          key={flight}
          label={`Guide ${flight}`}
          value={orders.find((order) => order.flight === flight)?.target ?? ''}
          options={[
            ['', `${flight} homes by itself`],
            ...contactOptions(desk, (name) => `Guide ${flight} at ${name}`),
          ]}
          onChoose={(target) => {
            (target === '' ? withdraw : give)({ type: 'guide', unit: desk.unit, flight, target });
          }}
        />
      ))}
    </fieldset>
  );
}

/** A ship answers for its own flights, and for those whose ship is out of the fight. */
export function Aborts({ desk }: Props): JSX.Element | null {
  const { view, unit, draft } = desk;
  const flights = view.flights.filter(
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
            onSwitch={(on) => {
              (on ? give : withdraw)(order ?? { type: 'abort', unit, flight });
            }}
          >
            Abort {flight} {target && <span class="quiet">at {nameOf(desk, target)}</span>}
          </Switch>
        );
      })}
    </fieldset>
  );
}

export function Interrupts({ desk }: Props): JSX.Element | null {
  const { view, unit } = desk;
  const ship = shipOf(desk);
  const beams = ship.batteries.filter(
    ({ id, weapon }) => weaponOf(view.rules, weapon).kind === 'beam' && isWorking(ship, id),
  );
  const targets = inOrder(desk, targetsOf(view));
  if (beams.length === 0 || targets.length === 0) return null;
  const orders = ofType(ordersOf(desk), 'interrupt');
  const chance = Math.round(100 * taskOdds(interruptTask(ship, view.rules), view.rules));
  return (
    <details class="interrupts" open={orders.length > 0 || undefined}>
      <summary>
        Fire in passing <span class="quiet">{chance}% for each battery to bear</span>
      </summary>
      {beams.map(({ id }) => {
        const name = capital(systemName(id));
        const options = targets.map(
          (target) =>
            [
              target.id,
              `${name} at ${nameOf(desk, target)}, ${hexes(closestApproach(ship, target))}`,
            ] as const,
        );
        return (
          <Choice
            key={id}
            label={`Interrupt with ${name}`}
            value={orders.find(({ battery }) => battery === id)?.target ?? ''}
            options={[['', `${name} waits for the fire phase`], ...options]}
            onChoose={(target) => {
              (target === '' ? withdraw : give)(
                bestShot(view, unit, id, target, 'interrupt').order,
              );
            }}
          />
        );
      })}
      {orders.map((order) => (
        <SpendWillpower
          key={order.battery}
          desk={desk}
          order={order}
          on={systemName(order.battery)}
        />
      ))}
    </details>
  );
}
