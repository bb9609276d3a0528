// Runs the table window: a second browser window in which a referee shows the players only what one
// side knows. The Referee tab opens it, and `address.ts` connects it to the referee's window as a
// client. Each end says when it comes or goes, so either window can be reloaded.

import type { Immutable } from 'immer';
import {
  concatMap,
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  map,
  merge,
  Observable,
  share,
  switchMap,
  tap,
} from 'rxjs';
import { z } from 'zod';
import { Client, feedSchema, requestSchema, Room } from '#engine/play';
import { host, openBattle } from './host.ts';
import { withControls, type FeedStatus } from './mode.ts';
import { randomName } from './random-name.ts';
import { refreshed } from './refresh.ts';
import type { Screen } from './screen.ts';
import type { Viewer } from './viewer.ts';

const postSchema = z.discriminatedUnion('type', [
  // From the table's window. Two tabs may have one save open, so it says which it is following.
  z.object({ type: z.literal('who') }),
  z.object({ type: z.literal('request'), host: z.string(), request: requestSchema }),
  // From the referee's.
  z.object({ type: z.enum(['here', 'playing', 'gone']), host: z.string() }),
  z.object({ type: z.literal('feed'), host: z.string(), message: feedSchema }),
]);
type Post = Immutable<z.infer<typeof postSchema>>;

function channelOf(
  viewer: Viewer,
  side: string,
  battle: string,
): { posts$: Observable<Post>; post: (post: Post) => void } {
  const channel = viewer.browser.openChannel(JSON.stringify(['vectorlock', battle, side]));
  const posts$ = channel.messages$.pipe(
    map((message) => postSchema.safeParse(message).data),
    filter(Boolean),
    share(),
  );
  return { posts$, post: channel.post };
}

export function tableAddress(side: string, battle: string): string {
  return `#${new URLSearchParams({ table: side, of: battle }).toString()}`;
}

/** The id of the battle that this window referees: the key of its save. */
function refereed({ match, play }: Screen): string | undefined {
  return play?.isRefereed && match?.origin.kind === 'save' ? match.origin.key : undefined;
}

export function openTableWindow(viewer: Viewer, side: string): void {
  const battle = refereed(viewer.screen) ?? '';
  const url = new URL(tableAddress(side, battle), viewer.browser.address.read());
  if (!viewer.browser.openWindow(url.href, `${battle} ${side}`))
    viewer.update({ notice: 'The browser blocked the new window. Allow pop-ups for this page.' });
}

/** Carries each side's feed to any window that asks, for as long as this one referees the battle. */
export function serveTables(viewer: Viewer): void {
  const serve = (room: Room, side: string, battle: string): Observable<unknown> => {
    const { posts$, post } = channelOf(viewer, side, battle);
    const line = room.watch(side);
    const name = randomName();
    const say = (type: 'here' | 'playing' | 'gone') => (): void => post({ type, host: name });
    say('here')();
    return merge(
      line.feed$.pipe(tap((message) => post({ type: 'feed', host: name, message }))),
      posts$.pipe(
        tap((each) => {
          if (each.type === 'who') say('here')();
          if (each.type === 'request' && each.host === name) line.send(each.request);
        }),
      ),
      room.changes$.pipe(tap(say('playing'))),
      viewer.browser.closing$.pipe(tap(say('gone'))),
    ).pipe(finalize(say('gone')));
  };
  viewer.screen$
    .pipe(
      map(refereed),
      distinctUntilChanged(),
      switchMap((battle) => {
        const room = battle === undefined ? undefined : host(viewer).source;
        return room instanceof Room
          ? merge(...room.opening.sides.map(({ id }) => serve(room, id, battle ?? '')))
          : EMPTY;
      }),
    )
    .subscribe();
}

function setFeed(viewer: Viewer, feed: FeedStatus): void {
  if (viewer.mode.kind === 'table') viewer.setMode({ ...viewer.mode, feed });
}

/** Shows what a client has, in place of what came from any other of the referee's tabs. */
function showRefereesBattle(viewer: Viewer, client: Client): void {
  const { mode } = viewer;
  if (mode.kind !== 'table' || mode.battle?.host.source === client) return;
  mode.battle?.host.close();
  const battle = openBattle(viewer, {
    source: client,
    seats: null,
    origin: { kind: 'remote' },
    live: false,
  });
  viewer.setMode(refreshed(withControls({ ...mode, battle }, { face: 'table' })));
}

/** Makes this window the table's, until that mode is left. */
export function followReferee(viewer: Viewer, side: string, battle: string): void {
  const { posts$, post } = channelOf(viewer, side, battle);
  let following: string | undefined;
  const join = (name: string): Observable<void> => {
    const client = new Client({
      feed$: posts$.pipe(
        concatMap((each) => (each.type === 'feed' && each.host === name ? [each.message] : [])),
      ),
      send: (request) => post({ type: 'request', host: name, request }),
    });
    return client.changes$.pipe(
      tap(() => {
        showRefereesBattle(viewer, client);
        setFeed(viewer, 'live');
      }),
    );
  };
  viewer.leave();
  viewer.setMode({ kind: 'table', side, saveKey: battle, feed: 'lost', battle: null });
  const listening = posts$
    .pipe(
      tap((each) => {
        if (each.type !== 'gone' || each.host !== following) return;
        following = undefined;
        setFeed(viewer, 'lost');
        post({ type: 'who' });
      }),
      // It goes over to another tab only when that one plays.
      concatMap((each) => {
        const isNew =
          each.type === 'playing' ? each.host !== following : each.type === 'here' && !following;
        return isNew && 'host' in each ? [(following = each.host)] : [];
      }),
      switchMap(join),
    )
    .subscribe();
  viewer.onLeave(listening);
  post({ type: 'who' });
}
