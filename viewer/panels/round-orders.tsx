import { isEqual } from 'es-toolkit';
import type { JSX } from 'preact';
import { postureSchema, type Figure } from '../../engine/battle/figure.ts';
import { ofType, type Order, type OrderOf, type SurfaceOrder } from '../../engine/battle/orders.ts';
import type { Will } from '../../engine/battle/will.ts';
import { rangeWords } from '../../engine/narration/any-throws.ts';
import { explainAttack, headline } from '../../engine/narration/odds.ts';
import { describeOrder, idleOf } from '../../engine/narration/orders.ts';
import { capital, list, systemName } from '../../engine/narration/words.ts';
import {
  actorsOf,
  attacksOn,
  componentOf,
  jobsFor,
  sightedTargets,
  type LaidAttack,
} from '../../engine/play/round-choices.ts';
import { previewAttack } from '../../engine/surface/aim.ts';
import { surfaceRefusal } from '../../engine/surface/legality.ts';
import { hoverOver, select } from '../model/cursor.ts';
import { give, holdFire, ordersOf } from '../model/drafting.ts';
import { piecesOf } from '../model/place.ts';
import { actorOf, attack, goTo, moverOf } from '../model/round-drafting.ts';
import type { Desk } from '../model/screen.ts';
import { Switch } from './controls.tsx';
import { TrickOrders } from './trick-orders.tsx';
import { priceOf, SpendWillpower } from './willpower.tsx';

interface Props {
  readonly desk: Desk;
}

const POSTURES = { stand: 'Stand', evade: 'Evade', cover: 'Take cover', hide: 'Hide' };

/** The orders of the one in hand, and then those of the whole side. */
export function RoundOrders({ desk }: Props): JSX.Element {
  const { view, draft } = desk;
  const said = (orders: readonly Order[]): string =>
    list(orders.map((order) => describeOrder(view, order)));
  return (
    <>
      <h2>
        {capital(view.phase)}: {actorOf(desk).name}
      </h2>
      {view.phase === 'move' ? <Moving desk={desk} /> : <Attacking desk={desk} />}
      <fieldset class="roster">
        <legend>Everybody’s orders</legend>
        {actorsOf(view).map((actor) => (
          <button
            key={actor.id}
            aria-pressed={actor.id === desk.unit}
            onClick={select.bind(null, actor.id)}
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
  desk,
  order,
  name,
}: Props & { readonly order: Order; readonly name?: string }): JSX.Element {
  const given = ordersOf(desk).some((each) =>
    isEqual({ ...each, willpower: false }, { ...order, willpower: false }),
  );
  return (
    <button aria-pressed={given} onClick={given ? holdFire : give.bind(null, order)}>
      {name ?? capital(describeOrder(desk.view, order))}
    </button>
  );
}

function offered(desk: Desk, orders: readonly SurfaceOrder[]): JSX.Element[] {
  const legal = orders.filter((order) => surfaceRefusal(desk.view, order, []) === undefined);
  return legal.map((order) => (
    <OrderButton key={JSON.stringify(order)} desk={desk} order={order} />
  ));
}

function Moving({ desk }: Props): JSX.Element | null {
  const mover = moverOf(desk);
  if (!mover) return null;
  const { figure, to } = mover;
  const { id: unit } = figure;
  const rides = figure.kind === 'person' && figure.riding !== null;
  const seats = desk.view.figures.map(({ id }): SurfaceOrder => ({
    type: 'mount',
    unit,
    vehicle: id,
  }));
  return (
    <>
      <p class="quiet">
        {rides
          ? 'It goes where its vehicle does.'
          : figure.kind === 'person'
            ? 'Click an outlined hex. The fainter ones take a run.'
            : 'Click an outlined hex.'}
      </p>
      {figure.kind === 'person' && !rides && (
        <div class="targets">
          {postureSchema.options.map((posture) => (
            <button
              key={posture}
              aria-pressed={posture === mover.posture}
              onClick={give.bind(null, { type: 'move', unit, to, posture })}
            >
              {POSTURES[posture]}
            </button>
          ))}
        </div>
      )}
      <SpendWillpower
        desk={desk}
        order={ofType(ordersOf(desk), 'move')[0] ?? { type: 'move', unit }}
        on={mover.posture === 'hide' ? 'hiding' : 'the next dodge'}
      />
      <div class="targets">
        {!rides && <button onClick={goTo.bind(null, undefined)}>Stay here</button>}
        {offered(desk, [...seats, { type: 'dismount', unit }, { type: 'withdraw', unit }])}
      </div>
    </>
  );
}

function targetName({ view }: Desk, id: string): string {
  return piecesOf(view).get(id)?.name ?? 'The component here';
}

function Attacking({ desk }: Props): JSX.Element {
  const { view, unit } = desk;
  const actor = actorOf(desk);
  const figure: Figure | undefined = actor.kind === 'ship' ? undefined : actor;
  const given = ordersOf(desk).filter((order) => order.type === 'attack');
  const enemies = sightedTargets(view).filter(({ status }) => status === 'fighting');
  const targets = [...enemies.map(({ id }) => id), (figure && componentOf(view, figure)) ?? []]
    .flat()
    .flatMap((id) => {
      const odds = attacksOn(view, actor, id)[0]?.odds;
      return odds && !('refused' in odds) ? { id, hit: odds.hit } : [];
    });
  const [first] = given;
  const chosen = first?.target;
  const will = figure?.kind === 'person' ? figure.will : null;
  return (
    <>
      {targets.length === 0 && <p class="quiet">It has nothing in its sight and reach.</p>}
      <div class="targets">
        {targets.map(({ id, hit }) => (
          <button
            key={id}
            aria-pressed={given.some(({ target }) => target === id)}
            onClick={attack.bind(null, id)}
            onPointerEnter={hoverOver.bind(null, { target: id })}
            onPointerLeave={hoverOver.bind(null, null)}
          >
            {targetName(desk, id)}&nbsp;<span class="quiet">· {Math.round(100 * hit)}%</span>
          </button>
        ))}
        <button aria-pressed={ordersOf(desk).length === 0} onClick={holdFire}>
          {capital(idleOf(view, actor))}
        </button>
        {offered(desk, [{ type: 'parry', unit }])}
      </div>
      {chosen !== undefined &&
        attacksOn(view, actor, chosen).map(({ order, odds }) =>
          'refused' in odds ? null : (
            <div key={order.weapon} class="battery">
              <OrderButton
                desk={desk}
                order={order}
                name={`${capital(systemName(order.weapon))} at ${targetName(desk, chosen)}`}
              />
              <details>
                <summary>{headline(odds)}</summary>
                <Reasons odds={odds} />
              </details>
            </div>
          ),
        )}
      {first && will && <Willpower desk={desk} order={first} will={will} />}
      {figure?.kind === 'person' && <TrickOrders desk={desk} person={figure} />}
      {figure && <Jobs desk={desk} figure={figure} />}
    </>
  );
}

function Willpower({
  desk,
  order,
  will,
}: Props & { readonly order: OrderOf<'attack'>; readonly will: Will }): JSX.Element {
  const odds = previewAttack(desk.view, { ...order, willpower: true });
  return (
    <Switch
      on={order.willpower === true}
      onSwitch={(willpower) => {
        give({ ...order, willpower });
      }}
    >
      Spend Willpower{' '}
      <span class="quiet">
        {priceOf(will)}: {'refused' in odds ? odds.refused : headline(odds)}
      </span>
    </Switch>
  );
}

function Jobs({ desk, figure }: Props & { readonly figure: Figure }): JSX.Element | null {
  const jobs = jobsFor(desk.view, figure);
  if (jobs.length === 0) return null;
  return (
    <details class="parley" open={ordersOf(desk).some(({ type }) => type === 'work') || undefined}>
      <summary>
        Work <span class="quiet">on hatches, bulkheads and covers</span>
      </summary>
      {offered(desk, jobs)}
      {ofType(ordersOf(desk), 'work').map((order) => (
        <SpendWillpower key={order.job} desk={desk} order={order} />
      ))}
    </details>
  );
}

function Reasons({ odds }: Pick<LaidAttack, 'odds'>): JSX.Element | null {
  return 'refused' in odds ? null : <p class="quiet">{explainAttack(odds).join(' ')}</p>;
}

/** Each weapon's odds against the target under the pointer. */
export function AttackOddsCard({ desk, target }: Props & { readonly target: string }): JSX.Element {
  const laid = attacksOn(desk.view, actorOf(desk), target);
  const usable = laid.filter(({ odds }) => !('refused' in odds));
  return (
    <aside class="odds hud">
      <h2>
        {actorOf(desk).name} at {targetName(desk, target)}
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
