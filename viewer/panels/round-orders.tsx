// The orders panel during a round, when people and vehicles move and attack on the ground or a
// deck. It also has the card of odds that appears over the map when a target is pointed at.

import { isEqual, uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import {
  byId,
  COMPONENT,
  ofType,
  postureSchema,
  systemName,
  withEffort,
  type Figure,
  type Order,
} from '#engine/rules';
import {
  actorOf,
  attacksOn,
  optionsFor,
  ordersOf,
  type LaidAttack,
  type OrderSheet,
} from '#engine/play';
import {
  capital,
  describeOrder,
  explainAttack,
  headline,
  idleOf,
  list,
  rangeWords,
} from '#engine/narration';
import { hoverOver, select } from '../model/cursor.ts';
import { attack, clearOrders, give } from '../model/drafting.ts';
import { piecesOf } from '../model/place.ts';
import { goTo, moverOf } from '../model/round-drafting.ts';
import { unfoldIf, type SheetProps } from './controls.tsx';
import { SYSTEM_CONTROLS } from './system-controls.ts';
import type { TargetProps } from './targets.ts';
import { useViewer } from './viewer-context.ts';

const POSTURES = { stand: 'Stand', evade: 'Evade', cover: 'Take cover', hide: 'Hide' };

/** The controls for the selected unit, and then a list of every unit's orders. */
export function RoundOrders({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const { view, draft } = sheet;
  const said = (orders: readonly Order[]): string =>
    list(orders.map((order) => describeOrder(view, order)));
  return (
    <>
      <h2>
        {capital(view.phase)}: {actorOf(sheet).name}
      </h2>
      {view.phase === 'move' ? <Moving sheet={sheet} /> : <Attacking sheet={sheet} />}
      <fieldset class="roster">
        <legend>Everybody’s orders</legend>
        {sheet.units.map((actor) => (
          <button
            key={actor.id}
            aria-pressed={actor.id === sheet.unit}
            onClick={select.bind(null, viewer, actor.id)}
          >
            <b>{actor.name}</b>{' '}
            <span class="quiet">
              {said(draft.filter(({ unit }) => unit === actor.id)) || idleOf(view, actor)}
            </span>
          </button>
        ))}
      </fieldset>
    </>
  );
}

/** A button that gives an order, and is pressed while that order stands. */
function OrderButton({
  sheet,
  order,
  name,
}: SheetProps & { readonly order: Order; readonly name?: string }): JSX.Element {
  const viewer = useViewer();
  const given = ordersOf(sheet).some((each) =>
    isEqual(withEffort(each, false), withEffort(order, false)),
  );
  return (
    <button
      aria-pressed={given}
      onClick={given ? () => clearOrders(viewer) : give.bind(null, viewer, order)}
    >
      {name ?? capital(describeOrder(sheet.view, order))}
    </button>
  );
}

/** A button for each legal order of one type. */
function offered(sheet: OrderSheet, type: Order['type']): JSX.Element[] {
  return optionsFor(sheet, type).map((order) => (
    <OrderButton key={JSON.stringify(order)} sheet={sheet} order={order} />
  ));
}

function Moving({ sheet }: SheetProps): JSX.Element | null {
  const viewer = useViewer();
  const mover = moverOf(sheet);
  if (!mover) return null;
  const { figure, to } = mover;
  const { id: unit } = figure;
  const rides = figure.kind === 'person' && figure.riding !== null;
  const runs = figure.kind === 'person' ? ' The fainter ones take a run.' : '';
  return (
    <>
      <p class="quiet">
        {rides ? 'It goes where its vehicle does.' : `Choose an outlined hex.${runs}`}
      </p>
      {figure.kind === 'person' && !rides && (
        <div class="targets">
          {postureSchema.options.map((posture) => (
            <button
              key={posture}
              aria-pressed={posture === mover.posture}
              onClick={give.bind(null, viewer, { type: 'move', unit, to, posture })}
            >
              {POSTURES[posture]}
            </button>
          ))}
        </div>
      )}
      <SYSTEM_CONTROLS.EffortSwitch
        sheet={sheet}
        order={ofType(ordersOf(sheet), 'move')[0] ?? { type: 'move', unit }}
        on={mover.posture === 'hide' ? 'hiding' : 'the next dodge'}
      />
      <div class="targets">
        {!rides && <button onClick={goTo.bind(null, viewer, undefined)}>Stay here</button>}
        {offered(sheet, 'mount')}
        {offered(sheet, 'dismount')}
        {offered(sheet, 'withdraw')}
      </div>
    </>
  );
}

function targetName({ view }: OrderSheet, id: string): string {
  return piecesOf(view).get(id)?.name ?? 'The component here';
}

function Attacking({ sheet }: SheetProps): JSX.Element {
  const viewer = useViewer();
  const { view } = sheet;
  const actor = actorOf(sheet);
  const figure: Figure | undefined = actor.kind === 'ship' ? undefined : actor;
  const given = ordersOf(sheet).filter((order) => order.type === 'attack');
  // Those who are down can be attacked from the map, but get no button.
  const targets = uniq(optionsFor(sheet, 'attack').map(({ target }) => target))
    .filter((id) => id === COMPONENT || byId(view.sightings, id).status === 'fighting')
    .flatMap((id) => {
      const odds = attacksOn(view, actor, id)[0]?.odds;
      return odds && !('refused' in odds) ? { id, hit: odds.hit } : [];
    });
  const [first] = given;
  const chosen = first?.target;
  return (
    <>
      {targets.length === 0 && <p class="quiet">It has nothing in its sight and reach.</p>}
      <div class="targets">
        {targets.map(({ id, hit }) => (
          <button
            key={id}
            aria-pressed={given.some(({ target }) => target === id)}
            onClick={attack.bind(null, viewer, id)}
            onPointerEnter={hoverOver.bind(null, viewer, { target: id })}
            onPointerLeave={hoverOver.bind(null, viewer, null)}
          >
            {targetName(sheet, id)}&nbsp;<span class="quiet">· {Math.round(100 * hit)}%</span>
          </button>
        ))}
        <button aria-pressed={ordersOf(sheet).length === 0} onClick={() => clearOrders(viewer)}>
          {capital(idleOf(view, actor))}
        </button>
        {offered(sheet, 'parry')}
      </div>
      {chosen !== undefined &&
        attacksOn(view, actor, chosen).map(({ order, odds }) =>
          'refused' in odds ? null : (
            <div key={order.weapon} class="battery">
              <OrderButton
                sheet={sheet}
                order={order}
                name={`${capital(systemName(order.weapon))} at ${targetName(sheet, chosen)}`}
              />
              <details>
                <summary>{headline(odds)}</summary>
                <Reasons odds={odds} />
              </details>
            </div>
          ),
        )}
      {figure?.kind === 'person' && (
        <SYSTEM_CONTROLS.Deeds attack={first} sheet={sheet} person={figure} />
      )}
      <Jobs sheet={sheet} />
    </>
  );
}

function Jobs({ sheet }: SheetProps): JSX.Element | null {
  const jobs = offered(sheet, 'work');
  if (jobs.length === 0) return null;
  return (
    <details class="parley" ref={unfoldIf(ordersOf(sheet).some(({ type }) => type === 'work'))}>
      <summary>
        Work <span class="quiet">on hatches, bulkheads and covers</span>
      </summary>
      {jobs}
      {ofType(ordersOf(sheet), 'work').map((order) => (
        <SYSTEM_CONTROLS.EffortSwitch key={order.job} sheet={sheet} order={order} />
      ))}
    </details>
  );
}

function Reasons({ odds }: Pick<LaidAttack, 'odds'>): JSX.Element | null {
  return 'refused' in odds ? null : <p class="quiet">{explainAttack(odds).join(' ')}</p>;
}

/** Each weapon's odds against the target under the pointer. */
export function AttackOddsCard({ sheet, target }: TargetProps): JSX.Element {
  const laid = attacksOn(sheet.view, actorOf(sheet), target);
  const usable = laid.filter(({ odds }) => !('refused' in odds));
  return (
    <aside class="odds hud">
      <h2>
        {actorOf(sheet).name} at {targetName(sheet, target)}
      </h2>
      {(usable.length > 0 ? usable : laid).slice(0, 3).map(({ order, odds }) => (
        <div key={order.weapon}>
          <p>
            <b>{capital(systemName(order.weapon))}:</b>{' '}
            {'refused' in odds ? odds.refused : `${headline(odds)} (${rangeWords(odds)})`}
          </p>
          <Reasons odds={odds} />
        </div>
      ))}
    </aside>
  );
}
