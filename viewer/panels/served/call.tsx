// The status bar in the header of a served battle. It says who is awaited and how long they have,
// or that the connection is lost.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeAwaited, mustSayReady, plural } from '#engine/narration';
import type { Served } from '../../model/mode.ts';
import { isWanted } from '../../model/served.ts';

const CALLS = { orders: 'Your orders', dice: 'Your throw', go: 'Play is waiting for you' };

/** A bar that says whom the battle is waiting for, and how long they have. */
export function Call({
  served,
  isLost,
}: {
  readonly served: Served;
  readonly isLost: boolean;
}): JSX.Element | null {
  const { status, endsAt } = served;
  const wanted = status?.wait.for;
  if (isLost)
    return (
      <p class="call lost" role="status">
        {describeOutage(served)}
      </p>
    );
  if (!status || !wanted || wanted === 'nothing' || served.lobby?.role.is === 'watcher')
    return null;
  const name = status.player?.seat.name;
  const isMine = isWanted(served);
  const call = wanted === 'others' || mustSayReady(status) ? 'Say when to start' : CALLS[wanted];
  return (
    <p class={isMine ? 'call wanted' : 'call'}>
      <span role="status">
        {isMine ? call + (name ? `, ${name}` : '') : describeAwaited(status)}
      </span>
      {endsAt !== null && <Countdown endsAt={endsAt} />}
    </p>
  );
}

export function describeOutage({ isSending }: Served): string {
  return `The connection is lost. ${isSending ? 'This will be sent once it is back.' : 'Trying again.'}`;
}

export function Countdown({ endsAt }: { readonly endsAt: number }): JSX.Element {
  const [, setTime] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));
  const minutes = Math.floor(seconds / 60);
  const left =
    minutes < 120
      ? `${minutes}:${String(seconds % 60).padStart(2, '0')}`
      : plural(Math.floor(minutes / 60), 'hour');
  return <span role="timer">{left} left</span>;
}
