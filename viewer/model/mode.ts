// Defines `Mode`, which says what the page is being used for, such as a set-up, a replay or live
// play. The `Viewer` is in exactly one mode, which holds the state for that use, and `screen.ts`
// works out from it what to show.

import type { Line, Lobby, Message, Drafts } from '#engine/play';
import type { CampaignLobby, CampaignState } from '#engine/campaign';
import type { CampaignListing } from './campaign/stored.ts';
import type { ServedLink } from './links.ts';
import type { Plan } from './plan.ts';
import type { SaveSummary } from './saves.ts';
import type { Controls, Curtain, Desk, ShownBattle, Match } from './shown-battle.ts';

export type Mode =
  StartMode | SetUpMode | CampaignMode | ReplayMode | LocalMode | TableMode | ServedMode;

/** The list of battles to watch, play or go on with. */
export interface StartMode {
  readonly kind: 'start';
  readonly saves: readonly SaveSummary[];
  /** The set-ups that are kept, by their keys and names. */
  readonly plans: readonly (readonly [key: string, name: string])[];
  readonly campaigns: readonly CampaignListing[];
}

/** The page of a campaign that is kept in this browser. One on a server is in {@link Served}. */
interface CampaignMode {
  readonly kind: 'campaign';
  readonly state: CampaignState;
}

/** A battle is being set up. */
interface SetUpMode {
  readonly kind: 'set-up';
  readonly plan: Plan;
}

export type SaveStatus = 'saving' | 'saved' | 'failed';

/** The state of a battle that this page holds itself, and so may have to save. */
export interface OwnBattle {
  readonly battle: ShownBattle;
  /** The bookmark of the replay that it was played on from. */
  readonly trunk: string | null;
  /** Null if it has no save. */
  readonly saving: SaveStatus | null;
  /** What it held when it was opened from its save, if it was. */
  readonly asOpened: SaveContents | null;
}

/** A battle that nobody here plays: a recording, a fight between bots, or one whose seats have yet to be chosen. */
export interface ReplayMode extends OwnBattle {
  readonly kind: 'replay';
  /** The set-up to go back to, if the battle has just come from one. */
  readonly cameFrom: Plan | null;
}

/** People play or referee a battle at this screen. */
export interface LocalMode extends OwnBattle {
  readonly kind: 'local';
  readonly desk: Desk | Curtain;
}

/** Whether the referee's window, or the server, is answering. */
export type FeedStatus = 'live' | 'lost';

/** A second window, which shows the players one side of the battle in the referee's window. */
interface TableMode {
  readonly kind: 'table';
  readonly side: string;
  /** The key of the referee's save, which names the battle to follow. */
  readonly saveKey: string;
  readonly feed: FeedStatus;
  /** Null until the referee's window has answered. */
  readonly battle: ShownBattle | null;
}

/** The page follows a link to a battle that a server hosts. */
export interface ServedMode {
  readonly kind: 'served';
  readonly line: Line;
  readonly served: Served;
  readonly feed: FeedStatus;
  /** Null until the server has answered. */
  readonly battle: ShownBattle | null;
  readonly desk: Desk;
  /** The hexes that have just been pointed at. */
  readonly points: readonly Message<'pointed'>[];
}

/** A battle that a server hosts, as this page's link has it. */
export interface Served extends ServedLink {
  /** These are null until the server has answered. */
  readonly lobby: Lobby | null;
  readonly status: Message<'status'> | null;
  /** Null unless the link is to a campaign. */
  readonly campaign: CampaignLobby | null;
  /** When the step's time is up, by this page's clock. */
  readonly endsAt: number | null;
  /** What the server last said was wrong, and whether that is the end of the link. */
  readonly trouble: string | undefined;
  readonly hasEnded: boolean;
  /** No socket to the server will open; and the address with the server's name, which some browsers then allow. */
  readonly isUnreachable: boolean;
  readonly namedUrl: string | undefined;
  /** Its holder is saying who they are, and what they take. */
  readonly isChoosing: boolean;
  /** What it last committed has yet to be taken or refused. */
  readonly isSending: boolean;
  /** The cursor at which its player left, if turns have been played since. */
  readonly leftAt: number | null;
}

export const START: StartMode = { kind: 'start', saves: [], plans: [], campaigns: [] };

/** What the user may do in a mode, of the things that not every mode allows. */
export interface Abilities {
  /** Open files that are dropped on the page. */
  readonly dropFiles: boolean;
  /** Open text that is pasted. In a battle, a stray paste would put the battle away. */
  readonly pasteText: boolean;
  /** Go back to the start page by a button. */
  readonly goToStart: boolean;
  /** Begin a battle of this page's own from the moment shown. */
  readonly playFromHere: boolean;
  /** Download the battle, or pictures of it. */
  readonly share: boolean;
  /** Point at a hex, for others to see. */
  readonly point: boolean;
}

const NOTHING: Abilities = {
  dropFiles: false,
  pasteText: false,
  goToStart: false,
  playFromHere: false,
  share: false,
  point: false,
};

export function abilitiesOf(mode: Mode): Abilities {
  switch (mode.kind) {
    case 'start':
      return { ...NOTHING, dropFiles: true, pasteText: true };
    case 'set-up':
      return { ...NOTHING, dropFiles: true, pasteText: true, goToStart: true };
    case 'campaign':
      return { ...NOTHING, dropFiles: true, goToStart: true };
    case 'replay':
    case 'local':
      return { ...NOTHING, dropFiles: true, goToStart: true, playFromHere: true, share: true };
    case 'table':
      return { ...NOTHING, share: mode.battle !== null };
    case 'served': {
      // A page can make a recording of one side. It is never sent enough to make one of the whole battle.
      const isOneSide = typeof mode.battle?.seen.viewpoint === 'string';
      const { play } = mode.desk;
      return {
        ...NOTHING,
        goToStart: play?.isRefereed === true,
        playFromHere: isOneSide,
        share: isOneSide,
        point: play !== null,
      };
    }
  }
}

export function battleOf(mode: Mode): ShownBattle | null {
  return 'battle' in mode ? mode.battle : null;
}

export function isOwnBattle(mode: Mode): mode is ReplayMode | LocalMode {
  return mode.kind === 'replay' || mode.kind === 'local';
}

/** The mode with some of its battle's controls changed. One that shows no battle is left as it is. */
export function withControls(mode: Mode, changes: Partial<Controls>): Mode {
  if (!('battle' in mode) || !mode.battle) return mode;
  return { ...mode, battle: { ...mode.battle, controls: { ...mode.battle.controls, ...changes } } };
}

/** The parts of a battle that go into its save. A change to any of them means that it must be saved again. */
export interface SaveContents {
  readonly match: Match;
  /** The hash of the recording so far. One side's recording never grows, so it needs none. */
  readonly hash: string | null;
  /** Each seat's half-written orders. */
  readonly drafts: readonly Drafts[];
}
