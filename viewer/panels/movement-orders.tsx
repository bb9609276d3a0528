import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isOnMap } from '../../engine/battle/ship.ts';
import { enemies } from '../../engine/bots/bot.ts';
import { flee, holdRange, intercept, matchVectors } from '../../engine/bots/navigator.ts';
import { isSafeBurn } from '../../engine/bots/pilotage.ts';
import { add, distance, equal, length, ZERO, type Hex } from '../../engine/hex/hex.ts';
import { ahead } from '../../engine/hex/motion.ts';
import { hex, hexes } from '../../engine/narration/words.ts';
import { reckon } from '../../engine/space/assumptions.ts';
import { burnLimit, legalBurns, pullOn } from '../../engine/space/movement.ts';
import { flat, ring } from '../map/point.ts';
import { hoverOver } from '../model/cursor.ts';
import { burn, burnOf, shipOf } from '../model/drafting.ts';
import type { Desk, Hover } from '../model/screen.ts';
import { Choice } from './controls.tsx';
import { Parley } from './parley-orders.tsx';
import { Aborts, Guiding, Interrupts, Posture } from './special-orders.tsx';
import { contactOptions, inOrder, nameOf } from './targets.ts';
import { Brace } from './willpower.tsx';

interface Props {
  readonly desk: Desk;
}

/** Handlers that show a burn's course on the map while it is pointed at, and order it on a click. */
function offering(offered: Hex): Record<'onClick' | 'onMouseEnter' | 'onMouseLeave', () => void> {
  return {
    onClick: () => {
      burn(offered);
    },
    onMouseEnter: () => {
      hoverOver({ burn: offered });
    },
    onMouseLeave: () => {
      hoverOver(null);
    },
  };
}

export function MovementOrders({
  desk,
  hover,
}: Props & { readonly hover: Hover | null }): JSX.Element {
  const [targetId, setTargetId] = useState('');
  const [range, setRange] = useState(1);
  const ship = shipOf(desk);
  const contacts = inOrder(desk, desk.view.contacts.filter(isOnMap));
  const contact = contacts.find(({ id }) => id === targetId) ?? contacts[0];
  const target = contact && reckon(desk.view, contact);
  const shown = hover && 'burn' in hover ? hover.burn : burnOf(desk);
  const vector = add(add(ship.vector, shown), pullOn(desk.view.worlds, ship, shown));
  const threats = enemies(desk.view).map((each) => reckon(desk.view, each));
  return (
    <>
      <div class="helm">
        <BurnPad desk={desk} />
        <div class="navigator">
          <button {...offering(ZERO)}>Coast</button>
          <button {...offering(flee(ship, threats))}>Flee</button>
          {target && <button {...offering(intercept(ship, target))}>Intercept</button>}
          {target && <button {...offering(matchVectors(ship, target))}>Match vectors</button>}
          {target && (
            <div class="row">
              <button {...offering(holdRange(ship, target, range))}>Hold range</button>
              <input
                type="number"
                aria-label="Range to hold"
                min={0}
                max={9999}
                value={range}
                onChange={({ currentTarget }) => {
                  setRange(
                    Math.max(0, Math.min(9999, Math.round(currentTarget.valueAsNumber) || 0)),
                  );
                }}
              />
            </div>
          )}
        </div>
      </div>
      {contacts.length > 1 && (
        <Choice
          label="Navigate by"
          value={contact?.id ?? ''}
          options={contactOptions(desk, (name) => `Navigate by ${name}`)}
          onChoose={setTargetId}
        />
      )}
      <p class="course">
        <b>{length(shown) === 0 ? 'No burn' : `${length(shown)}G burn`}</b> of {burnLimit(ship)}G,
        for vector {hex(vector)}.{' '}
        {target &&
          `If ${nameOf(desk, contact)} coasts it will be ${hexes(distance(ahead(ship), ahead(target)))} off this turn, and ${distance(add(ahead(ship), vector), ahead(target, 2))} the next.`}
      </p>
      {!isSafeBurn(desk.view.worlds, ship, shown) && (
        <p class="refusal">After this burn it may not be able to miss the world.</p>
      )}
      <Posture desk={desk} />
      <Brace desk={desk} />
      <Guiding desk={desk} />
      <Aborts desk={desk} />
      <Interrupts desk={desk} />
      <Parley desk={desk} />
    </>
  );
}

/** The same hexes as are shaded on the map, at a size that does not depend on the zoom. */
function BurnPad({ desk }: Props): JSX.Element {
  const ship = shipOf(desk);
  const half = Math.max(1, burnLimit(ship)) + 0.55;
  return (
    <svg
      class="pad"
      viewBox={`${-half} ${-half * 0.92} ${2 * half} ${2 * half * 0.92}`}
      role="img"
      aria-label="Burns. The keys round S move the marker."
    >
      {legalBurns(ship).map((each) => (
        <polygon
          key={String(each)}
          class={equal(each, burnOf(desk)) ? 'chosen' : length(each) === 0 ? 'coast' : ''}
          points={ring(flat(each), 0.54, 6, Math.PI / 2)
            .map(({ x, y }) => `${x},${y}`)
            .join(' ')}
          {...offering(each)}
        >
          <title>{`Burn ${hex(each)}`}</title>
        </polygon>
      ))}
    </svg>
  );
}
