// Connects the page to a battle on the `vectorlock serve` server that it came from, as a referee, a
// player or a watcher. `address.ts` calls it when the URL holds a link's token, and `panels/served`
// shows the result.

import { Subscription } from 'rxjs';
import { count, InputError, must, type Hex } from '#engine/base';
import {
  Client,
  draftsSchema,
  HotSeat,
  isOpen,
  Line,
  type Answer,
  type Claim,
  type Errand,
  type Lobby,
} from '#engine/play';
import { campaignLobbySchema } from '#engine/campaign';
import { mustSayReady } from '#engine/narration';
import { onwardToken } from './campaign/following.ts';
import { firstFace } from './faces.ts';
import { openBattle } from './host.ts';
import type { ServedLink } from './links.ts';
import { withControls, type Served, type ServedMode } from './mode.ts';
import { readNote, writeNote } from './notes.ts';
import { refreshed } from './refresh.ts';
import type { Screen } from './screen.ts';
import { EMPTY_DESK } from './shown-battle.ts';
import type { Viewer } from './viewer.ts';

/** How long a hex stays marked after somebody has pointed at it. */
const POINT_MS = 8_000;
/** A page that has been out of sight for this long may have a dead socket, and not know it. */
const ASLEEP_MS = 10_000;

export function linkTo(viewer: Viewer, token: string): string {
  return new URL(`#${token}`, viewer.browser.address.read()).href;
}

/** Changes the state of a served link. In any other mode it does nothing. */
function changeMode(viewer: Viewer, changes: Partial<ServedMode>): void {
  if (viewer.mode.kind === 'served') viewer.setMode({ ...viewer.mode, ...changes });
}

function changeServed(viewer: Viewer, changes: Partial<Served>): void {
  const { served } = viewer.screen;
  if (served) changeMode(viewer, { served: { ...served, ...changes } });
}

function lineOf(viewer: Viewer): Line | undefined {
  const { mode } = viewer;
  return mode.kind === 'served' ? mode.line : undefined;
}

/** Follows a link, until the mode is left. */
export function joinServed(viewer: Viewer, link: ServedLink, namedUrl?: string): void {
  const { token } = link;
  viewer.leave();
  const kept = draftsSchema.safeParse(
    JSON.parse(readNote(viewer, 'browser', `drafts ${token}`) ?? 'null'),
  );
  const line = viewer.browser.connect(linkTo(viewer, token), kept.data);
  const served = {
    ...link,
    lobby: null,
    status: null,
    campaign: null,
    endsAt: null,
    trouble: undefined,
    hasEnded: false,
    isUnreachable: false,
    namedUrl,
    isChoosing: false,
    isSending: false,
    leftAt: null,
  };
  viewer.setMode({
    kind: 'served',
    line,
    served,
    feed: 'lost',
    battle: null,
    desk: EMPTY_DESK,
    points: [],
  });
  viewer.onLeave(
    line.changes$.subscribe({
      next: () => takeNews(viewer, line, token),
      complete: () => {
        if (line.trouble !== undefined)
          changeServed(viewer, { trouble: line.trouble, hasEnded: true });
      },
    }),
  );
  viewer.onLeave(line.faults$.subscribe((notice) => viewer.update({ notice })));
  viewer.onLeave(line.client.points$.subscribe((point) => markHex(viewer, point)));
  viewer.onLeave(reconnectOnWaking(viewer, line));
  viewer.onLeave(() => line.close());
}

function reconnectOnWaking(viewer: Viewer, line: Line): Subscription {
  let hiddenAt = 0;
  return viewer.browser.isHidden$.subscribe((isHidden) => {
    if (isHidden) hiddenAt = Date.now();
    else if (hiddenAt > 0 && Date.now() > hiddenAt + ASLEEP_MS) line.refresh();
  });
}

/** Brings the mode up to date with all that the line has heard. */
function takeNews(
  viewer: Viewer,
  { client, lobby, state, trouble, isUnreachable }: Line,
  token: string,
): void {
  const { served, match } = viewer.screen;
  if (!lobby) changeServed(viewer, { trouble, isUnreachable });
  if (!lobby || !served) return;
  if (lobby.role.is === 'host') {
    writeNote(viewer, 'tab', 'host', token);
    viewer.browser.address.redirect('#start');
  }
  const feed = state === 'live' ? 'live' : 'lost';
  const campaign = lobby.role.is === 'campaign' ? campaignLobbySchema.parse(lobby.campaign) : null;
  const onward = onwardToken(lobby, campaign);
  if (onward !== undefined) viewer.browser.address.redirect(`#${onward}`);
  else if (campaign) changeMode(viewer, { served: { ...served, lobby, campaign }, feed });
  if (!client.isJoined || onward !== undefined) return;
  const { status, frames, snapshot } = client;
  const leftMs = lobby.clock?.leftMs ?? null;
  const endsAt =
    lobby === served.lobby ? served.endsAt : leftMs === null ? null : Date.now() + leftMs;
  const next = {
    ...served,
    lobby,
    status,
    endsAt,
    isSending: client.isSending,
    ...(status.player?.since !== served.status?.player?.since && { leftAt: null }),
  };
  if (status.player)
    writeNote(
      viewer,
      'browser',
      `drafts ${token}`,
      snapshot.outcome ? null : JSON.stringify(client.orders.drafts),
    );
  if (match) {
    if (isWanted(next) && !isWanted(served)) {
      viewer.browser.buzz();
      if (viewer.screen.isSoundOn) viewer.browser.play(['yourTurn']);
    }
    // A refusal is about the step at which it came, and would cover the call for the next one's orders.
    const { notice, fault } = viewer.screen;
    const isOutdated = notice === fault && status.step !== served.status?.step;
    changeMode(viewer, { served: next, feed });
    if (isOutdated) viewer.update({ notice: null });
    return;
  }
  const { role } = lobby;
  const isChoosing =
    role.is === 'side'
      ? !snapshot.outcome
      : status.player !== undefined && !status.player.seat.name;
  const since = status.player?.since ?? 0;
  const left = count(frames, ({ step }) => step <= since);
  const leftAt =
    role.is === 'player' && left < frames.length && snapshot.turn + snapshot.round > 1
      ? left
      : null;
  if (role.is === 'player' && status.player?.seat.isBot)
    void client.send({ type: 'playAsBot', on: false });
  changeMode(viewer, { served: { ...next, isChoosing, leftAt }, feed });
  showJoined(viewer, client, lobby);
}

/** Shows the battle at its present, once the server has first sent it. */
function showJoined(viewer: Viewer, client: Client, lobby: Lobby): void {
  const { mode } = viewer;
  if (mode.kind !== 'served') return;
  const isReferee = lobby.role.is === 'referee';
  const seats = isReferee || lobby.role.is === 'player' ? HotSeat.forOne(client) : null;
  const battle = openBattle(viewer, {
    source: client,
    seats,
    origin: { kind: 'remote' },
    live: true,
  });
  const opened = withControls(
    { ...mode, battle },
    {
      face: firstFace(viewer, client, lobby),
      cursor: client.frames.length,
      tab: seats ? 'orders' : 'log',
      dialog: isReferee && !client.snapshot.outcome && isUnjoined(lobby) ? 'invite' : null,
    },
  );
  viewer.setMode(refreshed(opened));
}

function isUnjoined({ seats }: Lobby): boolean {
  return seats.length > 0 && seats.every(({ seat, isHere }) => isOpen(seat) && !isHere);
}

/** Whether the battle is waiting for whoever holds this page. */
export function isWanted({ status, lobby }: Served): boolean {
  const wanted = status?.wait.for;
  if (lobby?.role.is === 'referee')
    return wanted === 'go' || (wanted === 'dice' && status?.referee?.awaited.length === 0);
  if (lobby?.role.is !== 'player' || !status) return false;
  return mustSayReady(status) || (wanted !== 'others' && wanted !== 'nothing');
}

/** Marks for a while a hex that somebody has pointed at, in place of the last one that they did. */
function markHex(viewer: Viewer, point: Screen['points'][number]): void {
  changeMode(viewer, {
    points: [...viewer.screen.points.filter(({ by }) => by !== point.by), point],
  });
  setTimeout(
    () => changeMode(viewer, { points: viewer.screen.points.filter((each) => each !== point) }),
    POINT_MS,
  );
}

export function pointAtHex(viewer: Viewer, at: Hex, map?: string): void {
  lineOf(viewer)?.client.point(at, map);
  viewer.update({ isPointing: false });
}

/** Throws an {@link InputError} if the server refuses. */
export async function answerTo(
  viewer: Viewer,
  errand: Errand,
  by = must(lineOf(viewer), 'line'),
): Promise<Answer> {
  const answer = await by.ask(errand);
  if (answer.reason !== undefined) throw new InputError(answer.reason);
  return answer;
}

/** Gives the token of any link that the errand makes. */
export async function ask(viewer: Viewer, errand: Errand, by?: Line): Promise<string | undefined> {
  return (await answerTo(viewer, errand, by)).token;
}

export function chooseSeat(viewer: Viewer, isChoosing: boolean): void {
  changeServed(viewer, { isChoosing });
}

export function forgetAbsence(viewer: Viewer): void {
  changeServed(viewer, { leftAt: null });
}

/** The token of the side's link by which this browser took a seat. */
export function sideLinkOf(viewer: Viewer, seat: string): string | null {
  return readNote(viewer, 'browser', `side of ${seat}`);
}

/** Ends the referee's own link, and goes on by the new one. */
export async function renewOwnLink(viewer: Viewer): Promise<void> {
  const { token } = must(viewer.screen.served, 'link');
  viewer.browser.address.redirect(
    `#${must(await ask(viewer, { type: 'revoke', token }), 'token')}`,
  );
}

export async function takeSeat(viewer: Viewer, claim: Claim): Promise<void> {
  const { token } = must(viewer.screen.served, 'link');
  const own = must(await ask(viewer, { type: 'claim', ...claim }), 'token');
  writeNote(viewer, 'browser', 'name', claim.name);
  if (own === token) chooseSeat(viewer, false);
  else {
    writeNote(viewer, 'browser', `side of ${own}`, token);
    viewer.browser.address.redirect(`#${own}`);
  }
}
