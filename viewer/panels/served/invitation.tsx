// The links and QR codes by which the referee of a served battle invites players and watchers.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Snapshot } from '#engine/rules';
import { isOpen, type Link, type Lobby } from '#engine/play';
import { describeShare, nameOfSeat } from '#engine/narration';
import { fragmentOf } from '../../model/links.ts';
import { readNote, writeNote } from '../../model/notes.ts';
import { attempt } from '../../model/notices.ts';
import { ask } from '../../model/served.ts';
import type { Viewer } from '../../model/viewer.ts';
import { Badge, Choice, quietLines } from '../controls.tsx';
import { useViewer } from '../viewer-context.ts';

interface Props {
  readonly lobby: Lobby;
  readonly snapshot: Snapshot;
}

/** The start of the links that are shown, which the referee may choose among the server's addresses. */
export function addressIn(viewer: Viewer, { url, otherUrls = [] }: Lobby): string {
  return otherUrls.find((each) => each === readNote(viewer, 'tab', 'address')) ?? url;
}

function chooseAddress(viewer: Viewer, url: string): void {
  writeNote(viewer, 'tab', 'address', url);
  viewer.update({});
}

/** Says if phones cannot reach the server, and offers its other addresses. */
export function Reach({ lobby }: Pick<Props, 'lobby'>): JSX.Element {
  const viewer = useViewer();
  const { otherUrls = [] } = lobby;
  const url = addressIn(viewer, lobby);
  return (
    <>
      {new URL(url).hostname === '127.0.0.1' && (
        <p class="hint">
          Only this machine can open these links. To let phones in, start the server again with
          --lan.
        </p>
      )}
      {otherUrls.length > 0 && (
        <label class="address">
          If a phone cannot open its link, try another address:
          <Choice
            label="Address"
            value={url}
            options={[lobby.url, ...otherUrls].map((each) => [each, new URL(each).host] as const)}
            onSet={(url) => chooseAddress(viewer, url)}
          />
        </label>
      )}
    </>
  );
}

/** A code and a link for each side that people command, and for watching. */
export function Invitations({ lobby, snapshot }: Props): JSX.Element {
  const viewer = useViewer();
  const { links = [], seats } = lobby;
  const url = addressIn(viewer, lobby);
  const { sides } = snapshot;
  const peopled = sides.filter(({ id }) => seats.some(({ seat }) => seat.side === id));
  const [watched, setWatched] = useState((peopled[0] ?? sides[0])?.id ?? '');
  const linkOf = (is: 'side' | 'watcher', side: string | null): Link | undefined =>
    links.find(({ role }) => role.is === is && role.side === side);
  const watching = linkOf('watcher', watched || null);
  const invited = peopled.some(({ id }) => id === watched) ? linkOf('side', watched) : undefined;
  return (
    <>
      <Reach lobby={lobby} />
      <ul class="invitations">
        {peopled.map(({ id, name }) => {
          const taken = seats.filter(({ seat }) => seat.side === id && !isOpen(seat));
          return (
            <li key={id}>
              <h3>
                <Badge sides={sides} side={id} /> {name}
              </h3>
              <Invitation url={url} link={linkOf('side', id)} name={name} />
              {quietLines(
                taken.map(({ seat }) => `${nameOfSeat(seat)}: ${describeShare(seat, snapshot)}`),
              )}
            </li>
          );
        })}
        <li>
          <Choice
            label="What watchers see"
            value={watched}
            options={[
              ...sides.map(({ id, name }) => [id, `Watch ${name}`] as const),
              ['', 'Watch everything, secrets too'],
            ]}
            onSet={setWatched}
          />
          <Invitation url={url} link={watching} name="watching" />
          {watching && (
            <a
              class="button primary"
              target="_blank"
              rel="noreferrer"
              title="Plays each turn as a scene, and shows the players’ code until the start"
              href={url + fragmentOf({ token: watching.token, invitation: invited?.token })}
            >
              Open the table’s screen
            </a>
          )}
        </li>
      </ul>
    </>
  );
}

interface InvitationProps {
  readonly url: string;
  readonly link: Link | undefined;
  readonly name: string;
  /** The words on the button that ends it, if they are not the usual ones. */
  readonly action?: string;
}

/**
 * One link, with its QR code and a button that revokes it. Over plain HTTP a page has no clipboard,
 * so the link is a field that selects itself.
 */
export function Invitation({ url, link, name, ...words }: InvitationProps): JSX.Element | null {
  const viewer = useViewer();
  if (!link) return null;
  const address = `${url}#${link.token}`;
  const action =
    words.action ?? (link.role.is === 'player' ? 'Hand to somebody else' : 'Revoke this link');
  return (
    <div class="invitation">
      <QrCode text={address} />
      <input
        type="text"
        readonly
        aria-label={`Link for ${name}`}
        value={address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button
        aria-label={`${action}: ${name}`}
        title="Ends this link, and makes another"
        onClick={() => attempt(viewer, () => ask(viewer, { type: 'revoke', token: link.token }))}
      >
        {action}
      </button>
    </div>
  );
}

export function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const path = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
      <path d={path.join('')} />
    </svg>
  );
}
