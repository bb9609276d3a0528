// What `../play.tsx` puts round a player's controls in a served battle: their job, the news, their
// instruments, and their crewmates' orders.

import type { ComponentChildren, JSX } from 'preact';
import { isView, type Order, type View } from '#engine/rules';
import { holds, holdsAnyFighting, ordersOfOthers, seatsOfSide, type Message } from '#engine/play';
import {
  capital,
  describeJob,
  describeOrder,
  describeShare,
  list,
  nameOfSeat,
  plural,
} from '#engine/narration';
import type { Served } from '../../model/mode.ts';
import { chooseSeat } from '../../model/served.ts';
import { snapshotAt } from '../../model/story.ts';
import type { ScreenProps } from '../controls.tsx';
import { News } from '../news.tsx';
import { useViewer } from '../viewer-context.ts';
import { Instruments } from './instruments.tsx';
import { WaitingRoom } from './waiting-room.tsx';

type Player = NonNullable<Message<'status'>['player']>;

interface Props extends ScreenProps {
  readonly served: Served;
  readonly player: Player;
}

/** The rest of a crewmate's orders are only counted. */
const MOST_ORDERS = 4;

/** A player's page round their controls: the job, the news, the instruments and the crew. */
export function StationPage({
  children,
  ...props
}: Props & { readonly children: ComponentChildren }): JSX.Element {
  const viewer = useViewer();
  const { screen, player } = props;
  const view = snapshotAt(screen, screen.frames.length);
  const job = (
    <p class="job">
      <b>{capital(describeShare(player.seat, view))}.</b> {describeJob(player.seat, view)}
    </p>
  );
  const isNew = player.since === 0 || !holdsAnyFighting(player.seat, view);
  return (
    <>
      {isNew && job}
      <WaitingRoom served={props.served} player={player} view={view} />
      <News
        key={props.served.leftAt}
        screen={screen}
        player={player}
        leftAt={props.served.leftAt}
      />
      {player.returned && screen.sheet && (
        <p class="quiet">Your orders are back with you. Commit them again when you are ready.</p>
      )}
      {children}
      {isView(view) && <Instruments view={view} seat={player.seat} sheet={screen.sheet} />}
      {isView(view) && !view.outcome && <Crew {...props} view={view} />}
      {!isNew && job}
      {!view.outcome && (
        <button onClick={() => chooseSeat(viewer, true)}>Change your name or seat</button>
      )}
    </>
  );
}

/** What the rest of the side means to do, as they write it. */
function Crew({
  served: { lobby, status },
  player,
  view,
}: Props & { readonly view: View }): JSX.Element | null {
  const orders = ordersOfOthers(player, view);
  const units = [...view.units, ...view.figures];
  const whose = ({ unit }: Order): string =>
    units.length > 1 ? `${units.find(({ id }) => id === unit)?.name ?? unit}: ` : '';
  const say = (some: readonly Order[]): string => {
    const more = some.length > MOST_ORDERS ? [plural(some.length - MOST_ORDERS, 'more order')] : [];
    return capital(
      list([
        ...some
          .slice(0, MOST_ORDERS)
          .map((order) => `${whose(order)}${describeOrder(view, order)}`),
        ...more,
      ]),
    );
  };
  const unheld = orders.filter(
    (order) => !player.crew.some(({ seat }) => holds(seat, view, order, seatsOfSide(player))),
  );
  if (player.crew.length + unheld.length === 0) return null;
  return (
    <ul class="crew" aria-label="The crew">
      {player.crew.map(({ seat, isAwaited }) => {
        const isHere = lobby?.seats.find((each) => each.seat.id === seat.id)?.isHere;
        const isUnready = status?.unready?.includes(seat.id) ?? false;
        return (
          <li key={seat.id}>
            <b>{nameOfSeat(seat)}</b> <span class="quiet">{describeShare(seat, view)}</span>
            <span class={isAwaited || isUnready ? 'state awaited' : 'state'}>
              {!isAwaited && !isUnready
                ? 'ready'
                : !isHere
                  ? 'away'
                  : isUnready
                    ? 'not ready'
                    : 'deciding'}
            </span>
            <p>{say(orders.filter((order) => holds(seat, view, order, seatsOfSide(player))))}</p>
          </li>
        );
      })}
      {unheld.length > 0 && (
        <li>
          <b>The bot</b> <span class="quiet">what nobody holds, which you can take</span>
          <p>{say(unheld)}</p>
        </li>
      )}
    </ul>
  );
}
