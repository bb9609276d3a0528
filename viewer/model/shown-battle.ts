// The types for the state of a battle on the screen, such as its steps, the moment shown and the
// selection. Every mode in `mode.ts` that shows a battle holds one, and `refresh.ts` keeps it up to
// date.

import type { Hex } from '#engine/base';
import type { Objectives, State, View } from '#engine/rules';
import type { Advice } from '#engine/bots';
import { type Hint, type PlayerSeat, type Seating } from '#engine/files';
import {
  type EndOffer,
  type Message,
  type OrderSheet,
  type SeenFrame,
  type Undoable,
  type Wait,
} from '#engine/play';
import type { Blunder } from '#engine/trials';
import type { BattleHost } from './battle-host.ts';

export interface ShownBattle {
  readonly match: Match;
  readonly host: BattleHost;
  readonly seen: Seen;
  readonly controls: Controls;
}

/** Where a battle came from, which is how its address finds it again. */
export type Origin =
  | { readonly kind: 'page' }
  | { readonly kind: 'stock'; readonly id: string; readonly seed: string }
  | { readonly kind: 'save'; readonly key: string }
  /** A server or the referee's window holds it, and the mode says which. */
  | { readonly kind: 'remote' };

/** The battle on the screen, as far as everybody may know it. */
export interface Match {
  readonly title: string;
  readonly origin: Origin;
  readonly sides: View['sides'];
  /** Whether its room goes on playing it. If not, it is a replay. */
  readonly live: boolean;
  /** Whether this page holds what really became of every side, as an aftermath needs. One side's recording does not, nor a what-if begun from one. */
  readonly isWhollyKnown: boolean;
}

/** What the seats at this screen may do. */
export interface Play {
  /** Null while the battle plays by itself. */
  readonly wait: Wait | null;
  readonly canUndo: boolean;
  readonly undoes: Undoable | undefined;
  readonly canRedo: boolean;
  /** The end that is on offer, if the battle is decided. */
  readonly endOffer: EndOffer | undefined;
  /** Players who must not see each other's news take turns at it. */
  readonly isShared: boolean;
  readonly isRefereed: boolean;
  /** Null in a side's viewpoint, which the players may be looking at. */
  readonly referee: {
    readonly state: State;
    readonly status: Message<'status'>;
    readonly seating: Seating;
  } | null;
}

/** What is asked of the people who play or referee at this page. */
export interface Desk {
  /** Null unless a person plays or referees here. */
  readonly play: Play | null;
  /** The orders that are being written, and any advice on them. */
  readonly sheet: OrderSheet | null;
  readonly hint: Pick<Hint, 'text' | 'pointsAt'> | undefined;
}

export const EMPTY_DESK: Desk = { play: null, sheet: null, hint: undefined };

/** Hides a shared screen while it is handed to another player. */
export interface Curtain {
  /** The side that it is being handed to. */
  readonly curtain: string;
}

/** What the viewpoint's client has been sent. Behind a curtain there is nothing. */
export interface Seen {
  readonly welcome: Message<'welcome'> | null;
  readonly frames: readonly SeenFrame[];
  /** The other sides' real objectives, for a side's chart and review of a battle that is over. */
  readonly objectives: Objectives | undefined;
  /** A side's id, or null for the referee. */
  readonly viewpoint: string | null;
  /** The players of a battle that this page holds whole. A server tells of its own in the lobby. */
  readonly players: readonly PlayerSeat[];
  /** The viewpoints that may be taken now. */
  readonly viewpoints: readonly (string | null)[];
}

export const NOTHING_SEEN: Seen = {
  welcome: null,
  frames: [],
  objectives: undefined,
  viewpoint: null,
  players: [],
  viewpoints: [],
};

export type Hover = { readonly target: string } | { readonly burn: Hex };

/** How a battle is presented: with all the viewer's panels, as a player's console, or as scenes for a whole table. */
export type Face = 'viewer' | 'console' | 'table';

/** Where the user is in a battle, and what they have chosen, opened or asked for. */
export interface Controls {
  readonly face: Face;
  /** How many steps have been played at the moment shown. */
  readonly cursor: number;
  /** Whether the cursor last moved by a step, which is animated, and not by a jump. */
  readonly stepped: boolean;
  readonly playing: boolean;
  /** Whose version of a turn a referee reads aloud and posts. */
  readonly audience: 'players' | 'everything' | { readonly side: string };
  /** The map that the user has chosen: a surface map's id, or `space`. Null follows the action. */
  readonly place: string | null;
  readonly selected: string | null;
  readonly hover: Hover | null;
  /** What the timeline charts. Null leaves it to the size of the battle. */
  readonly chart: 'chances' | 'strength' | null;
  /** What has been typed for the throw that is wanted. */
  readonly dice: string;
  /** The hex that the referee has pointed to. */
  readonly picked: Hex | null;
  /** Whether the next click on the map points at a hex, for others to see. */
  readonly isPointing: boolean;
  readonly dialog: 'between' | 'help' | 'invite' | 'seats' | 'share' | null;
  /** The panel shown where there is room for only one. */
  readonly tab: 'orders' | 'referee' | 'unit' | 'log';
  /** Whether the controls that a small screen has no room for are shown. */
  readonly isMenuOpen: boolean;
  /** Words about one moment, shown over the map while the cursor is there. */
  readonly remark: { readonly cursor: number; readonly lines: readonly string[] } | null;
  /** What a better captain would do with a view. The answer is null while it thinks. */
  readonly advice: { readonly view: View; readonly answer: Advice } | null;
  /** The costliest orders of the battle that ends with this step. */
  readonly review: { readonly last: object; readonly blunders: readonly Blunder[] } | null;
}

/** The controls that could give away what a side knows, as they are before anybody has touched them. */
export const NOTHING_CHOSEN = {
  cursor: 0,
  stepped: false,
  playing: false,
  place: null,
  selected: null,
  hover: null,
  dice: '',
  picked: null,
  isPointing: false,
  remark: null,
  advice: null,
  review: null,
} as const satisfies Partial<Controls>;

export const FIRST_CONTROLS: Controls = {
  ...NOTHING_CHOSEN,
  face: 'viewer',
  audience: 'players',
  chart: null,
  dialog: null,
  tab: 'log',
  isMenuOpen: false,
};
