// The Parley section of the orders panel, where a ship can hail, demand a surrender, yield, dock or
// board.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '#engine/base';
import { byId, ofType, systemName } from '#engine/rules';
import { mayGive, optionsFor, ordersOf, shipOf } from '#engine/play';
import { give, withdraw } from '../model/drafting.ts';
import { shipsOf } from '../model/story.ts';
import { inOrder } from '../model/targets.ts';
import { Boardings } from './boarding-orders.tsx';
import { Choice, Switch, unfoldIf, type Option, type SheetProps } from './controls.tsx';
import { Switches, Toggle } from './special-orders.tsx';
import { nameOf } from './targets.ts';
import { useViewer } from './viewer-context.ts';

const PARLEY = ['hail', 'demand', 'dock', 'board', 'inspect', 'turnHostile', 'strike'];

/** Talking, yielding and docking. It is folded away until one of them is in hand. */
export function Parley({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const ship = shipOf(sheet);
  const { id: unit } = ship;
  const docked = byId(sheet.view.units, unit).dockedWith.length > 0;
  const docks = optionsFor(sheet, 'dock');
  const shipName = (id: string): string => shipsOf(sheet.view).get(id)?.name ?? id;
  const inHand =
    ship.hoveTo ||
    docked ||
    ship.inspection?.as === 'host' ||
    ordersOf(sheet).some(({ type }) => PARLEY.includes(type));
  return (
    <details class="parley" ref={unfoldIf(inHand)}>
      <summary>
        Parley <span class="quiet">hail, demand, yield, dock or board</span>
      </summary>
      {mayGive(sheet, 'hail') && <Hailing sheet={sheet} />}
      {docks.length === 0 && !docked && (
        <p class="quiet">To dock, end a move in another ship’s hex and on its vector.</p>
      )}
      {docks.map((order) => (
        <Toggle
          key={order.target}
          sheet={sheet}
          order={order}
          name={`Dock with ${shipName(order.target)}`}
          note="if the vectors match"
        />
      ))}
      <Boardings sheet={sheet} />
      {mayGive(sheet, 'heaveTo') && (
        <Switch on={ship.hoveTo} onSwitch={(on) => give(viewer, { type: 'heaveTo', unit, on })}>
          Heave to <span class="quiet">no burn, and others can dock</span>
        </Switch>
      )}
      <Switches sheet={sheet} isParley />
    </details>
  );
}

function Hailing({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const [chosen, setChosen] = useState('');
  const { view, unit } = sheet;
  const contacts = inOrder(
    sheet,
    optionsFor(sheet, 'hail').map(({ target }) => byId(view.contacts, target)),
  );
  const contact = contacts.find(({ id }) => id === chosen) ?? contacts[0];
  if (!contact)
    return (
      <p class="quiet">
        {shipOf(sheet).dark ? 'A ship running dark keeps silent.' : 'There is no contact to hail.'}
      </p>
    );
  const { id: target } = contact;
  const name = nameOf(sheet, contact);
  const hail = ofType(ordersOf(sheet), 'hail').find((order) => order.target === target);
  const demand = ofType(ordersOf(sheet), 'demand').find((order) => order.target === target);
  const demands = optionsFor(sheet, 'demand').filter((order) => order.target === target);
  const ways = demands.map(({ battery }): Option =>
    battery === undefined
      ? ['words', `Demand that ${name} surrender`]
      : [battery, `Demand it, with a warning from ${systemName(battery)}`],
  );
  return (
    <>
      {contacts.length > 1 && (
        <Choice
          label="Speak to"
          value={target}
          options={contacts.map((each) => [each.id, `Speak to ${nameOf(sheet, each)}`])}
          onSet={setChosen}
        />
      )}
      <input
        key={`${unit} ${target} ${view.turn}`}
        type="text"
        aria-label="Hail"
        placeholder={`Say something to ${name}`}
        maxLength={LIMITS.textLength}
        value={hail?.text ?? ''}
        onInput={({ currentTarget }) => {
          const text = currentTarget.value.replace(/\p{Cc}/gu, ' ');
          (text.trim() === '' ? withdraw : give)(viewer, { type: 'hail', unit, target, text });
        }}
      />
      <Choice
        label="Demand"
        value={demand ? (demand.battery ?? 'words') : ''}
        none="Make no demand"
        options={ways}
        onSet={(value) => {
          const order = demands.find(({ battery = 'words' }) => battery === value);
          if (order) give(viewer, order);
          else withdraw(viewer, { type: 'demand', unit, target });
        }}
      />
    </>
  );
}
