import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOnMap, LIMITS, weaponOf } from '#engine/model';
import {
  boardRefusal,
  dockRefusal,
  isLive,
  ofType,
  ordersOf,
  shipOf,
  type OrderSheet,
} from '#engine/play';
import { systemName } from '#engine/words';
import { give, withdraw } from '../model/drafting.ts';
import { shipsOf } from '../model/story.ts';
import { Choice, Switch } from './controls.tsx';
import { Switches, Toggle } from './special-orders.tsx';
import { inOrder, nameOf } from './targets.ts';

interface Props {
  readonly sheet: OrderSheet;
}

/** Talking, yielding and docking. It is folded away until one of them is in hand. */
export function Parley({ sheet }: Props): JSX.Element {
  const ship = shipOf(sheet);
  const { id: unit } = ship;
  const docked = sheet.view.units.some(
    ({ id, dockedWith }) => id === unit && dockedWith.length > 0,
  );
  const alongside = [...shipsOf(sheet.view).values()].filter(
    (other) => isOnMap(other) && dockRefusal(sheet.view, ship, other.id) === undefined,
  );
  const boardable = [...shipsOf(sheet.view).values()].filter(
    (other) => boardRefusal(sheet.view, ship, other.id) === undefined,
  );
  const inHand =
    ship.hoveTo ||
    docked ||
    ordersOf(sheet).some(({ type }) =>
      ['hail', 'demand', 'dock', 'board', 'strike'].includes(type),
    );
  return (
    <details class="parley" open={inHand || undefined}>
      <summary>
        Parley <span class="quiet">hail, demand, yield, dock or board</span>
      </summary>
      <Hailing sheet={sheet} />
      {alongside.length === 0 && !docked && (
        <p class="quiet">To dock, end a move in another ship’s hex and on its vector.</p>
      )}
      {alongside.map(({ id, name }) => (
        <Toggle
          key={id}
          sheet={sheet}
          order={{ type: 'dock', unit, target: id }}
          name={`Dock with ${name}`}
          note="if the vectors match"
        />
      ))}
      {boardable.map(({ id, name }) => (
        <Toggle
          key={id}
          sheet={sheet}
          order={{ type: 'board', unit, target: id }}
          name={`Board ${name}`}
          note="once docked; the party goes only once"
        />
      ))}
      <Switch on={ship.hoveTo} onSwitch={(on) => give({ type: 'heaveTo', unit, on })}>
        Heave to <span class="quiet">no burn, and others can dock</span>
      </Switch>
      <Switches sheet={sheet} isParley />
    </details>
  );
}

function Hailing({ sheet }: Props): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { view, unit } = sheet;
  const contacts = inOrder(sheet, view.contacts.filter(isLive));
  const contact = contacts.find(({ id }) => id === chosen) ?? contacts[0];
  if (!contact) return <p class="quiet">There is no contact to hail.</p>;
  const { id: target } = contact;
  const name = nameOf(sheet, contact);
  const hail = ofType(ordersOf(sheet), 'hail').find((order) => order.target === target);
  const demand = ofType(ordersOf(sheet), 'demand').find((order) => order.target === target);
  const beams = shipOf(sheet).batteries.filter(
    ({ weapon }) => weaponOf(view.rules, weapon).kind === 'beam',
  );
  return (
    <>
      {contacts.length > 1 && (
        <Choice
          label="Speak to"
          value={target}
          options={contacts.map((each) => [each.id, `Speak to ${nameOf(sheet, each)}`])}
          onChoose={setChosen}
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
          (text.trim() === '' ? withdraw : give)({ type: 'hail', unit, target, text });
        }}
      />
      <Choice
        label="Demand"
        value={demand ? (demand.battery ?? 'words') : ''}
        options={[
          ['', 'Make no demand'],
          ['words', `Demand that ${name} surrender`],
          ...beams.map(
            ({ id }) => [id, `Demand it, with a warning from ${systemName(id)}`] as const,
          ),
        ]}
        onChoose={(value) => {
          const battery = beams.find(({ id }) => id === value)?.id;
          (value === '' ? withdraw : give)({
            type: 'demand',
            unit,
            target,
            ...(battery !== undefined && { battery }),
          });
        }}
      />
    </>
  );
}
