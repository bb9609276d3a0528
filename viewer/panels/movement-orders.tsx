// The part of the orders panel where a ship's burn is chosen, from a pad of hexes or by buttons
// such as Intercept and Flee. It also says what the burn will do.

import { Fragment, type JSX } from 'preact';
import { add, ahead, distance, equal, length, ZERO, type Hex } from '#engine/base';
import { burnLimit, isOnMap, pullOn, reckon, steadyThrust } from '#engine/rules';
import {
  enemies,
  flee,
  holdRange,
  intercept,
  isSafeBurn,
  jinkAt,
  matchVectors,
} from '#engine/bots';
import { burnOf, optionsFor, shipOf } from '#engine/play';
import { hex, hexes } from '#engine/narration';
import { flat, ring, svgPoints } from '../map/point.ts';
import { oddsAfter, safetyOf } from '../model/burn-odds.ts';
import { hoverOver } from '../model/cursor.ts';
import { burn, steer } from '../model/drafting.ts';
import type { Hover } from '../model/shown-battle.ts';
import { inOrder } from '../model/targets.ts';
import type { Viewer } from '../model/viewer.ts';
import { Choice, type SheetProps } from './controls.tsx';
import { contactOptions, nameOf } from './targets.ts';
import { useViewer } from './viewer-context.ts';

/** Handlers that show a burn's course on the map while it is pointed at, and order it on a click. */
function offering(
  viewer: Viewer,
  offered: Hex,
): Record<'onClick' | 'onMouseEnter' | 'onMouseLeave', () => void> {
  return {
    onClick: () => burn(viewer, offered),
    onMouseEnter: () => hoverOver(viewer, { burn: offered }),
    onMouseLeave: () => hoverOver(viewer, null),
  };
}

export interface PanelProps extends SheetProps {
  readonly hover: Hover | null;
}

export function MovementOrders({ sheet, hover }: PanelProps): JSX.Element {
  const viewer = useViewer();
  const { contact: targetId, range } = sheet.course;
  const ship = shipOf(sheet);
  const { rules } = sheet.view;
  const contacts = inOrder(sheet, sheet.view.contacts.filter(isOnMap));
  const contact = contacts.find(({ id }) => id === targetId) ?? contacts[0];
  const target = contact && reckon(sheet.view, contact);
  const shown = hover && 'burn' in hover ? hover.burn : burnOf(sheet);
  const vector = add(add(ship.vector, shown), pullOn(sheet.view.worlds, ship, shown));
  const threats = enemies(sheet.view).map((each) => reckon(sheet.view, each));
  const odds = oddsAfter(sheet, shown);
  return (
    <>
      <div class="helm">
        <BurnPad sheet={sheet} />
        <div class="navigator">
          <button {...offering(viewer, ZERO)}>Coast</button>
          <button {...offering(viewer, flee(ship, threats))}>Flee</button>
          {target && <button {...offering(viewer, intercept(ship, target))}>Intercept</button>}
          {target && (
            <button {...offering(viewer, matchVectors(ship, target))}>Match vectors</button>
          )}
          {target && (
            <div class="row">
              {rules.jinking.on && (
                <button
                  data-control="jink"
                  {...offering(viewer, jinkAt(ship, target, range, steadyThrust(ship, rules)))}
                >
                  Jink at range
                </button>
              )}
              <button {...offering(viewer, holdRange(ship, target, range))}>Hold range</button>
              <input
                type="number"
                aria-label="Range to hold"
                min={0}
                max={9999}
                value={range}
                // It is taken as it is typed, or the next drawing of the screen would put the old one back.
                onInput={({ currentTarget }) => {
                  const typed = Math.round(currentTarget.valueAsNumber);
                  if (!Number.isNaN(typed))
                    steer(viewer, { range: Math.max(0, Math.min(9999, typed)) });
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
          options={contactOptions(sheet, (name) => `Navigate by ${name}`)}
          onSet={(id) => steer(viewer, { contact: id })}
        />
      )}
      <p class="course">
        <b>{length(shown) === 0 ? 'No burn' : `${length(shown)}G burn`}</b>
        {burnLimit(ship) > 0 && ` of ${burnLimit(ship)}G`}, for vector {hex(vector)}.{' '}
        {target &&
          `If ${nameOf(sheet, contact)} coasts it will be ${hexes(distance(ahead(ship), ahead(target)))} off this turn, and ${distance(add(ahead(ship), vector), ahead(target, 2))} the next.`}
      </p>
      <Exchange odds={odds} />
      {!isSafeBurn(sheet.view.worlds, ship, shown) && (
        <p class="refusal">After this burn it may not be able to miss the world.</p>
      )}
    </>
  );
}

/** Shows how a burn changes the chance to hit and the mean damage of each side's beams, compared with coasting. */
export function Exchange({
  odds,
}: {
  readonly odds: ReturnType<typeof oddsAfter>;
}): JSX.Element | null {
  if (odds.length === 0) return null;
  return (
    <dl class="exchange" aria-label="Chance to hit and mean damage, from coasting to this burn">
      {odds.map(([who, figures]) => (
        <Fragment key={who}>
          <dt>{who}</dt>
          <dd>{figures}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** The same hexes as are shaded on the map, at a size that does not depend on the zoom. */
function BurnPad({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const ship = shipOf(sheet);
  const half = Math.max(1, burnLimit(ship)) + 0.55;
  return (
    <svg
      class="pad"
      data-control="burn"
      viewBox={`${-half} ${-half * 0.92} ${2 * half} ${2 * half * 0.92}`}
      role="img"
      aria-label="Burns. The keys round S move the marker."
    >
      {optionsFor(sheet, 'burn').map(({ burn: each }) => (
        <polygon
          key={String(each)}
          class={equal(each, burnOf(sheet)) ? 'chosen' : length(each) === 0 ? 'coast' : ''}
          style={{ '--safety': safetyOf(sheet, each) ** 2 }}
          points={svgPoints(ring(flat(each), 0.54, 6, Math.PI / 2))}
          {...offering(viewer, each)}
        >
          <title>{`Burn ${hex(each)}`}</title>
        </polygon>
      ))}
    </svg>
  );
}
