import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ofType } from '../../engine/battle/orders.ts';
import { isOnMap } from '../../engine/battle/ship.ts';
import { LIMITS } from '../../engine/limits.ts';
import { systemName } from '../../engine/narration/words.ts';
import { isLive } from '../../engine/space/fire/targets.ts';
import { boardRefusal, dockRefusal } from '../../engine/space/parley/docking.ts';
import { weaponOf } from '../../engine/tables/rules.ts';
import { give, ordersOf, shipOf, withdraw } from '../model/drafting.ts';
import type { Desk } from '../model/screen.ts';
import { shipsOf } from '../model/story.ts';
import { Choice, Switch } from './controls.tsx';
import { Toggle } from './special-orders.tsx';
import { inOrder, nameOf } from './targets.ts';

interface Props {
  readonly desk: Desk;
}

/** Talking, yielding and docking. It is folded away until one of them is in hand. */
export function Parley({ desk }: Props): JSX.Element {
  const ship = shipOf(desk);
  const { id: unit } = ship;
  const docked = desk.view.units.some(({ id, dockedWith }) => id === unit && dockedWith.length > 0);
  const alongside = [...shipsOf(desk.view).values()].filter(
    (other) => isOnMap(other) && dockRefusal(desk.view, ship, other.id) === undefined,
  );
  const boardable = [...shipsOf(desk.view).values()].filter(
    (other) => boardRefusal(desk.view, ship, other.id) === undefined,
  );
  const inHand = ship.hoveTo || docked || ordersOf(desk).some(({ type }) => type === 'dock');
  return (
    <details class="parley" open={inHand || undefined}>
      <summary>
        Parley <span class="quiet">hail, demand, yield, dock or board</span>
      </summary>
      <Hailing desk={desk} />
      {alongside.length === 0 && !docked && (
        <p class="quiet">To dock, end a move in another ship’s hex and on its vector.</p>
      )}
      {alongside.map(({ id, name }) => (
        <Toggle
          key={id}
          desk={desk}
          order={{ type: 'dock', unit, target: id }}
          name={`Dock with ${name}`}
          note="if the vectors match"
        />
      ))}
      {boardable.map(({ id, name }) => (
        <Toggle
          key={id}
          desk={desk}
          order={{ type: 'board', unit, target: id }}
          name={`Board ${name}`}
          note="once docked; the party goes only once"
        />
      ))}
      {docked && (
        <Toggle
          desk={desk}
          order={{ type: 'undock', unit }}
          name="Undock"
          note="so that it can burn"
        />
      )}
      <Switch
        on={ship.hoveTo}
        onSwitch={(on) => {
          give({ type: 'heaveTo', unit, on });
        }}
      >
        Heave to <span class="quiet">no burn, and others can dock</span>
      </Switch>
      <Toggle
        desk={desk}
        order={{ type: 'strike', unit }}
        name="Strike"
        note="surrenders the ship"
      />
    </details>
  );
}

function Hailing({ desk }: Props): JSX.Element {
  const [chosen, setChosen] = useState('');
  const { view, unit } = desk;
  const contacts = inOrder(desk, view.contacts.filter(isLive));
  const contact = contacts.find(({ id }) => id === chosen) ?? contacts[0];
  if (!contact) return <p class="quiet">There is no contact to hail.</p>;
  const { id: target } = contact;
  const name = nameOf(desk, contact);
  const hail = ofType(ordersOf(desk), 'hail').find((order) => order.target === target);
  const demand = ofType(ordersOf(desk), 'demand').find((order) => order.target === target);
  const beams = shipOf(desk).batteries.filter(
    ({ weapon }) => weaponOf(view.rules, weapon).kind === 'beam',
  );
  return (
    <>
      {contacts.length > 1 && (
        <Choice
          label="Speak to"
          value={target}
          options={contacts.map((each) => [each.id, `Speak to ${nameOf(desk, each)}`])}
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
