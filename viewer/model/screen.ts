// Defines `Screen`, the immutable value that all the panels and the map are drawn from. `screenOf`
// works it out afresh from the `Viewer`'s mode when that changes.

import type { PlayerSeat } from '#engine/files';
import type { Lobby, OrderSheet, Wait } from '#engine/play';
import type { CampaignState } from '#engine/campaign';
import {
  abilitiesOf,
  START,
  type Abilities,
  type FeedStatus,
  type Mode,
  type OwnBattle,
  type Served,
  type ServedMode,
  type StartMode,
} from './mode.ts';
import type { Plan } from './plan.ts';
import {
  EMPTY_DESK,
  FIRST_CONTROLS,
  NOTHING_SEEN,
  type Controls,
  type Desk,
  type Match,
  type Seen,
  type ShownBattle,
} from './shown-battle.ts';

/** The little state that belongs to the page, and to no one mode. */
export interface PageState {
  readonly notice: string | null;
  /** The last notice that was of something gone wrong. Any other is only news. */
  readonly fault: string | null;
  /** How fast a battle is played back: 1 is the usual speed. */
  readonly speed: number;
  readonly isSoundOn: boolean;
  /** A server's battles, if this page may open more. */
  readonly hosted: NonNullable<Lobby['battles']> | null;
  /** Whether the page came with a battle in it. */
  readonly hasContent: boolean;
  /** The address of the campaign that this battle was opened from. */
  readonly wayBack: string | null;
}

/** The state of every mode, laid flat. Whatever the present mode does not have is null or empty. */
interface ModeFields
  extends
    Seen,
    Controls,
    Desk,
    Pick<StartMode, 'saves' | 'plans' | 'campaigns'>,
    Pick<OwnBattle, 'trunk' | 'saving'>,
    Pick<ServedMode, 'points'> {
  readonly match: Match | null;
  readonly plan: Plan | null;
  readonly campaign: CampaignState | null;
  readonly served: Served | null;
  /** Null if the battle is this page's own. */
  readonly feed: FeedStatus | null;
  /** The side that the screen is being handed to. */
  readonly curtain: string | null;
}

/** All that the page shows. It holds only what one client was sent, and never a room. */
export interface Screen extends PageState, ModeFields {
  readonly mode: Mode['kind'];
  readonly can: Abilities;
}

const EMPTY_FIELDS: ModeFields = {
  ...NOTHING_SEEN,
  ...FIRST_CONTROLS,
  ...EMPTY_DESK,
  saves: START.saves,
  plans: START.plans,
  campaigns: START.campaigns,
  campaign: null,
  trunk: null,
  saving: null,
  points: [],
  match: null,
  plan: null,
  served: null,
  feed: null,
  curtain: null,
};

export function screenOf(mode: Mode, page: PageState): Screen {
  return {
    ...EMPTY_FIELDS,
    ...fieldsOfMode(mode),
    ...page,
    mode: mode.kind,
    can: abilitiesOf(mode),
  };
}

function fieldsOfMode(mode: Mode): Partial<ModeFields> {
  switch (mode.kind) {
    case 'start':
      return { saves: mode.saves, plans: mode.plans, campaigns: mode.campaigns };
    case 'campaign':
      return { campaign: mode.state };
    case 'set-up':
      return { plan: mode.plan };
    case 'replay':
      return { ...fieldsOfBattle(mode.battle), trunk: mode.trunk, saving: mode.saving };
    case 'local':
      return {
        ...fieldsOfBattle(mode.battle),
        ...mode.desk,
        trunk: mode.trunk,
        saving: mode.saving,
      };
    case 'table':
      return { ...fieldsOfBattle(mode.battle), feed: mode.feed };
    case 'served': {
      const { battle, desk, served, feed, points } = mode;
      return {
        ...fieldsOfBattle(battle),
        ...desk,
        served,
        feed,
        points,
        campaign: served.campaign?.state ?? null,
      };
    }
  }
}

function fieldsOfBattle(battle: ShownBattle | null): Partial<ModeFields> {
  return battle ? { match: battle.match, ...battle.seen, ...battle.controls } : {};
}

/** What the battle waits for, unless its people are looking back through it. */
export function openWait({ play, cursor, frames }: Screen): Wait | null {
  return cursor === frames.length ? (play?.wait ?? null) : null;
}

/** The order sheet, unless its person is looking back through the battle. */
export function openSheet({ sheet, cursor, frames }: Screen): OrderSheet | null {
  return cursor === frames.length ? sheet : null;
}

/** The order sheet, if the map is there to serve it, and not the referee's edits. */
export function sheetOnMap(screen: Screen): OrderSheet | null {
  return screen.tab === 'referee' ? null : openSheet(screen);
}

/** Whether a seat's player needs the ship's course on the map, and room to see it. */
export function watchesCourse({ stations }: PlayerSeat): boolean {
  return stations?.some((station) => station === 'pilot' || station === 'captain') ?? true;
}
