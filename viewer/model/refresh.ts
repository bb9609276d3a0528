// Copies what a battle's clients now know into the page's `Mode`, from which the screen is drawn.
// `host.ts` and `served.ts` call it when the battle changes. Only one client's knowledge is copied,
// so no panel can show another's.

import { isEqual } from 'es-toolkit';
import { isView, objectivesInHindsight } from '#engine/rules';
import { Client, type HotSeat } from '#engine/play';
import { hintFor } from '#engine/narration';
import type { BattleHost } from './battle-host.ts';
import type { Mode } from './mode.ts';
import {
  EMPTY_DESK,
  NOTHING_CHOSEN,
  NOTHING_SEEN,
  type Controls,
  type Desk,
  type Play,
  type Seen,
  type ShownBattle,
} from './shown-battle.ts';

/** A move of the cursor by up to a turn's steps is animated. A longer one is a jump. */
const STEPS_A_TURN = 4;

interface RefreshOptions {
  /** The user has only changed viewpoint, so the cursor is not to move to the present. */
  readonly isNewViewpoint?: boolean;
}

export function refreshed(mode: Mode, options: RefreshOptions = {}): Mode {
  switch (mode.kind) {
    case 'start':
    case 'set-up':
    case 'campaign':
      return mode;
    case 'replay':
      return { ...mode, battle: withNews(mode.battle) };
    case 'local': {
      const curtain = curtainFor(mode.battle.host);
      if (curtain !== undefined) return { ...mode, battle: hidden(mode.battle), desk: { curtain } };
      const desk = 'curtain' in mode.desk ? EMPTY_DESK : mode.desk;
      const before = { battle: mode.battle, desk };
      return {
        ...mode,
        ...withDesk(withNews(mode.battle), before, { ...options, isServed: false }),
      };
    }
    case 'table':
      return mode.battle ? { ...mode, battle: atThePresent(mode.battle) } : mode;
    case 'served': {
      if (!mode.battle) return mode;
      const before = { battle: mode.battle, desk: mode.desk };
      return {
        ...mode,
        ...withDesk(keepingUp(mode.battle), before, { ...options, isServed: true }),
      };
    }
  }
}

/** With no referee, players see only what their own side knows until the battle is over. This is the one who is wanted now. */
function playerInFog({ seats }: BattleHost): Client | undefined {
  return seats && !seats.referee && !seats.shown.snapshot.outcome ? seats.shown : undefined;
}

/** The side that a shared screen must be handed to before it shows anything. */
function curtainFor(host: BattleHost): string | undefined {
  const player = playerInFog(host);
  return host.seats?.isShared && player !== host.playerAtScreen ? player?.snapshot.side : undefined;
}

/** The battle as it is behind a curtain, with nothing left of what the last player saw or chose. */
function hidden(battle: ShownBattle): ShownBattle {
  battle.host.lastStop = undefined;
  const controls = { ...battle.controls, ...NOTHING_CHOSEN, dialog: null };
  return { ...battle, seen: NOTHING_SEEN, controls };
}

/** The client whose knowledge is shown. */
function clientShown({ host, seen: { viewpoint } }: ShownBattle): Client {
  const referee = viewpoint === null ? host.seats?.referee : undefined;
  return playerInFog(host) ?? referee ?? host.watcherOf(viewpoint);
}

function withControls(battle: ShownBattle, changes: Partial<Controls>): ShownBattle {
  return { ...battle, controls: { ...battle.controls, ...changes } };
}

/** The battle with all the steps that its client has, and the cursor where it was. */
function withNews(battle: ShownBattle): ShownBattle {
  const client = clientShown(battle);
  // A client that has joined in the middle of a step is answered when that is over, and shown then.
  if (!client.isJoined) return battle;
  const { source } = battle.host;
  const { welcome, frames } = client;
  const viewpoint = client.snapshot.side ?? null;
  const seen: Seen = {
    welcome,
    frames,
    viewpoint,
    viewpoints:
      source instanceof Client || playerInFog(battle.host)
        ? [viewpoint]
        : [null, ...source.opening.sides.map(({ id }) => id)],
    objectives:
      source instanceof Client || viewpoint === null
        ? undefined
        : objectivesInHindsight(source.state, viewpoint),
    players: source instanceof Client ? NOTHING_SEEN.players : source.seating.players,
  };
  const cursor = Math.min(battle.controls.cursor, frames.length);
  return withControls({ ...battle, seen }, { cursor });
}

/** The table's window turns to the present whenever a step is played. */
function atThePresent(before: ShownBattle): ShownBattle {
  const battle = withNews(before);
  const { frames } = battle.seen;
  return frames === before.seen.frames ? battle : turnedToNewSteps(before, battle);
}

/** The table's screen plays new steps as a scene, and any other turns straight to the last of them. */
function turnedToNewSteps(before: ShownBattle, battle: ShownBattle): ShownBattle {
  const { length } = battle.seen.frames;
  const { cursor, face, playing } = battle.controls;
  const isScene = face === 'table' && before.seen.welcome !== null && cursor < length;
  if (!isScene) {
    const stepped = length - cursor <= STEPS_A_TURN;
    return withControls(battle, { cursor: length, stepped, playing: false });
  }
  // A scene is never more than a turn behind the players.
  const from = Math.max(cursor, length - STEPS_A_TURN);
  if (playing && from === cursor) return battle;
  return withControls(battle, { cursor: from + 1, stepped: from === cursor, playing: true });
}

/** On a server, whoever is at the present stays there as others play, and whoever is looking back is not moved. */
function keepingUp(before: ShownBattle): ShownBattle {
  const battle = withNews(before);
  const { frames } = battle.seen;
  const { cursor, face, playing } = before.controls;
  const isLookingBack = cursor < before.seen.frames.length && !(face === 'table' && playing);
  return frames === before.seen.frames || isLookingBack ? battle : turnedToNewSteps(before, battle);
}

interface BattleAndDesk {
  readonly battle: ShownBattle;
  readonly desk: Desk;
}

/** Adds what is wanted of the seats at this page, and turns to it if play has just come to rest. */
function withDesk(
  latest: ShownBattle,
  before: BattleAndDesk,
  { isServed, isNewViewpoint = false }: RefreshOptions & { readonly isServed: boolean },
): BattleAndDesk {
  const { host, seen } = latest;
  const { seats } = host;
  if (!seats || !clientShown(latest).isJoined) return { battle: latest, desk: before.desk };
  const play = playOf(seats, seen.viewpoint, isServed);
  const sheet = play.wait?.for === 'orders' ? (seats.wanted?.orders.sheet ?? null) : null;
  const hint =
    sheet && seats.wanted
      ? hintFor(seats.wanted.welcome, sheet.view, sheet.seat.stations)
      : undefined;
  const desk = { play, sheet, hint };
  const isSameWait = isEqual(play.wait, before.desk.play?.wait);
  const battle = isSameWait ? latest : withControls(latest, { dice: '' });
  // A watcher hears of a step after the seats do, so new frames count as well as a new stop.
  const hasComeToRest =
    seats.stop !== undefined &&
    (seats.stop !== host.lastStop || seen.frames !== before.battle.seen.frames);
  host.lastStop = seats.stop;
  const turnsToDesk = hasComeToRest && !isNewViewpoint && play.wait?.for !== 'others';
  return { battle: turnsToDesk ? turnedToWhatIsWanted(battle, desk) : battle, desk };
}

/** In a side's viewpoint, even the referee's screen shows nothing that is wanted of another side. */
function playOf(
  { stop, undoer, shown, isShared, referee }: HotSeat,
  viewpoint: string | null,
  isServed: boolean,
): Play {
  const state = viewpoint === null && referee?.snapshot;
  const seating = referee?.status.referee?.seating;
  const wantedSide =
    stop?.wait.for === 'dice'
      ? stop.wait.wanted.side
      : stop?.wait.for === 'orders' && stop.client.snapshot.side;
  // A served battle's players throw their own dice.
  const isWaitingForOthers = isServed
    ? !stop || Boolean(referee?.status.referee?.awaited.length)
    : wantedSide && wantedSide !== (viewpoint ?? wantedSide);
  return {
    wait: isWaitingForOthers ? { for: 'others' } : (stop?.wait ?? null),
    isRefereed: referee !== undefined,
    canUndo: undoer.status.canUndo,
    undoes: undoer.status.undoes,
    canRedo: shown.status.canRedo,
    endOffer: shown.status.endOffer,
    isShared,
    referee:
      referee && seating && state && !isView(state)
        ? { state, seating, status: referee.status }
        : null,
  };
}

/** Moves to the present, and opens the panel for what is wanted unless the referee is making edits. */
function turnedToWhatIsWanted(battle: ShownBattle, { play, sheet }: Desk): ShownBattle {
  const { frames } = battle.seen;
  const { cursor, tab } = battle.controls;
  const wanted = play?.wait?.for;
  const isEditing = tab === 'referee' && wanted !== 'dice';
  return withControls(battle, {
    cursor: frames.length,
    stepped: Math.abs(frames.length - cursor) <= STEPS_A_TURN,
    playing: false,
    hover: null,
    ...(sheet && { place: null }),
    ...(!isEditing && {
      tab: wanted === 'nothing' ? 'log' : 'orders',
      ...(sheet && { selected: sheet.unit }),
    }),
  });
}
