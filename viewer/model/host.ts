// Opens a battle on the screen, and switches between its viewpoints, which decide whose knowledge
// is shown. It also gives the other files in this folder the battle's room and seats, as a
// `BattleHost`.

import { count, must } from '#engine/base';
import { unitId, type State } from '#engine/rules';
import { Client, HotSeat, type Room } from '#engine/play';
import { BattleHost } from './battle-host.ts';
import { battleOf, isOwnBattle, type OwnBattle } from './mode.ts';
import { refreshed } from './refresh.ts';
import {
  EMPTY_DESK,
  FIRST_CONTROLS,
  NOTHING_SEEN,
  type Origin,
  type ShownBattle,
} from './shown-battle.ts';
import type { Viewer } from './viewer.ts';

/** The room and seats of the battle that is shown. It throws in a mode that shows none. */
export function host(viewer: Viewer): BattleHost {
  return must(battleOf(viewer.mode), 'battle').host;
}

/** Whether this page has no more of its battle than one side knew. */
export function isOneSides(viewer: Viewer): boolean {
  return host(viewer).source instanceof Client;
}

/** Has the bots play on without a pause, until the battle has this many steps. */
export function hurry(viewer: Viewer, steps: number): void {
  const { source } = host(viewer);
  if (!(source instanceof Client)) viewer.pacer.hurryWhile(() => source.frames.length < steps);
}

interface BattleToOpen {
  readonly source: Room | Client;
  readonly seats: HotSeat | null;
  readonly origin: Origin;
  readonly live: boolean;
}

/** A battle to put in a mode. Its clients refresh the screen until the mode is left, and are then closed. */
export function openBattle(
  viewer: Viewer,
  { source, seats, origin, live }: BattleToOpen,
): ShownBattle {
  const battleHost = new BattleHost(source, seats, () => viewer.setMode(refreshed(viewer.mode)));
  viewer.onLeave(() => battleHost.close());
  const { name: title } = source instanceof Client ? source.welcome : source.scenario;
  const { sides } = source instanceof Client ? source.snapshot : source.opening;
  const match = {
    title,
    origin,
    sides: sides.map(({ id, name }) => ({ id, name })),
    live,
    isWhollyKnown: !(source instanceof Client) && !source.isWhatIf,
  };
  return { match, host: battleHost, seen: NOTHING_SEEN, controls: FIRST_CONTROLS };
}

/**
 * Shows a battle of this page's own. Given `drafts`, even none, it is played on: in local play if
 * it has a referee or a player, and otherwise by its bots, as a replay.
 */
export function show(
  viewer: Viewer,
  source: Room | Client,
  origin: Origin,
  drafts?: HotSeat['drafts'],
): void {
  viewer.leave();
  const room = source instanceof Client ? undefined : source;
  const isAttended = drafts && room && (room.seating.refereed || room.seating.players.length > 0);
  const seats = isAttended
    ? HotSeat.forAll((seat) => room.connect(seat), room.seating, drafts)
    : null;
  const battle = openBattle(viewer, { source, seats, origin, live: drafts !== undefined });
  const own: OwnBattle = { battle, trunk: null, saving: null, asOpened: null };
  viewer.setMode(
    refreshed(
      seats
        ? { ...own, kind: 'local', desk: EMPTY_DESK }
        : { ...own, kind: 'replay', cameFrom: null },
    ),
  );
  if (drafts) room?.proceed();
}

/** Changes the state of a replay or of local play. In any other mode it does nothing. */
export function changeOwnBattle(viewer: Viewer, changes: Partial<OwnBattle>): void {
  if (isOwnBattle(viewer.mode)) viewer.setMode({ ...viewer.mode, ...changes });
}

/** The same moment in another viewpoint's steps, which leave out the edits that it did not see. */
export function cursorFor(viewer: Viewer, side: string | null): number {
  const { source } = host(viewer);
  const { cursor, viewpoint } = viewer.screen;
  if (source instanceof Client) return cursor;
  const next = source.stepsSeenBy(viewpoint)[cursor] ?? Infinity;
  return count(source.stepsSeenBy(side), (step) => step < next);
}

/** What another viewpoint calls a unit of this one. A side is not to learn another's ids from the address. */
function knownTo(viewer: Viewer, side: string | null, id: string): string | null {
  const { source } = host(viewer);
  if (source instanceof Client) return id;
  const contactsOf = (owner: string | null): State['sides'][number]['contacts'] =>
    source.state.sides.find((each) => each.id === owner)?.contacts ?? [];
  const unit = contactsOf(viewer.screen.viewpoint).find((file) => file.id === id)?.unit ?? id;
  if (side === null || unit.startsWith(unitId(side, ''))) return unit;
  return contactsOf(side).find((file) => file.unit === unit)?.id ?? null;
}

/** Shows the same moment as a side saw it, or with null as the referee did, if that viewpoint may be taken. */
export function takeViewpoint(viewer: Viewer, viewpoint: string | null): void {
  const { mode } = viewer;
  if (!('battle' in mode) || !mode.battle?.seen.viewpoints.includes(viewpoint)) return;
  const { seen, controls } = mode.battle;
  const battle = {
    ...mode.battle,
    seen: { ...seen, viewpoint },
    controls: {
      ...controls,
      cursor: cursorFor(viewer, viewpoint),
      stepped: false,
      remark: null,
      selected: controls.selected === null ? null : knownTo(viewer, viewpoint, controls.selected),
    },
  };
  viewer.setMode(refreshed({ ...mode, battle }, { isNewViewpoint: true }));
}

/** The player who was asked for now has the shared screen, so it may show their side. */
export function liftCurtain(viewer: Viewer): void {
  const battleHost = host(viewer);
  battleHost.playerAtScreen = battleHost.seats?.shown;
  viewer.setMode(refreshed(viewer.mode));
}
