import { BehaviorSubject, type Observable } from 'rxjs';
import type { Order } from '../../engine/battle/orders.ts';
import type { State } from '../../engine/battle/state.ts';
import type { View } from '../../engine/battle/view.ts';
import type { Hex } from '../../engine/hex/hex.ts';
import type { Scene } from '../../engine/narration/narrate.ts';
import type { Game } from '../../engine/recording/game.ts';
import { NEW_SITTING, type Sitting, type Wait } from '../../engine/recording/sitting.ts';
import type { ScenarioFile } from '../../engine/scenario/files.ts';
import type { SaveSummary } from './saves.ts';

/** Where a battle came from, which is how its address finds it again. */
export type Origin =
  | { readonly kind: 'page' }
  | { readonly kind: 'stock'; readonly id: string; readonly seed: string }
  | { readonly kind: 'save'; readonly key: string }
  | { readonly kind: 'table'; readonly side: string };

/** The battle on the screen. */
export interface Match {
  readonly title: string;
  readonly origin: Origin;
  readonly opening: State | View;
  readonly frames$: Observable<readonly Scene[]>;
  readonly recording: () => string;
  /** What the log opens with. */
  readonly preface: string;
  /** Null for one side's recording, from which only a what-if can be played. */
  readonly game: Game | null;
  /** Whether its seats go on playing it. If not, it is a replay. */
  readonly live: boolean;
}

/** A person at work on one step's orders. */
export interface Desk {
  readonly view: View;
  /** The ship or figure being ordered. */
  readonly unit: string;
  readonly draft: readonly Order[];
  /** Why the last order tried was not taken. */
  readonly refusal: string | null;
}

export type Hover = { readonly target: string } | { readonly burn: Hex };

/** A part of a battle that is being set up, by its place in the file. */
export type Part =
  | { readonly kind: 'battle' }
  | { readonly kind: 'side'; readonly side: number }
  | { readonly kind: 'ship'; readonly side: number; readonly index: number }
  | { readonly kind: 'world'; readonly index: number };

/** A battle that is being set up. It is the scenario's file, and may not yet be a valid one. */
export interface Plan {
  readonly file: ScenarioFile;
  readonly part: Part;
  /** The plan before the last change that was not part of a drag. */
  readonly before?: Plan | undefined;
}

/** All that the page shows. The panels and the map are both drawn from this alone. */
export interface Screen {
  readonly match: Match | null;
  /** The bookmark of the replay that the battle on the screen was played on from. */
  readonly trunk: string | null;
  readonly plan: Plan | null;
  readonly frames: readonly Scene[];
  /** How many steps have been played at the moment shown. */
  readonly cursor: number;
  /** Whether the cursor last moved by a step, which is animated, and not by a jump. */
  readonly stepped: boolean;
  /** A side's id, or null for the referee. */
  readonly viewpoint: string | null;
  /** The map that the user has chosen: a surface map's id, or `space`. Null follows the action. */
  readonly place: string | null;
  readonly selected: string | null;
  readonly hover: Hover | null;
  readonly playing: boolean;
  readonly speed: number;
  /** What the timeline charts. Null leaves it to the size of the battle. */
  readonly chart: 'chances' | 'strength' | null;
  readonly desk: Desk | null;
  readonly sitting: Sitting;
  /** What the battle has stopped for. Null while it plays itself, and in a replay. */
  readonly wait: Wait | null;
  /** The hex that the referee has pointed to. */
  readonly picked: Hex | null;
  /** In a window for the table, whether the referee's is answering. Null in any other. */
  readonly feed: 'live' | 'lost' | null;
  /** Whether the screen is hidden while it changes hands. */
  readonly curtain: boolean;
  readonly dialog: 'help' | 'seats' | 'share' | null;
  /** The panel shown where there is room for only one. */
  readonly tab: 'orders' | 'referee' | 'unit' | 'log';
  readonly notice: string | null;
  /** Words about one moment, shown over the map while the cursor is there. */
  readonly remark: { readonly cursor: number; readonly text: string } | null;
  readonly saving: 'saving' | 'saved' | 'failed' | null;
  readonly saves: readonly SaveSummary[];
  /** Whether the page came with a battle in it. */
  readonly laden: boolean;
}

export const NO_BATTLE = {
  match: null,
  trunk: null,
  plan: null,
  frames: [],
  cursor: 0,
  stepped: false,
  viewpoint: null,
  place: null,
  selected: null,
  hover: null,
  playing: false,
  chart: null,
  desk: null,
  sitting: NEW_SITTING,
  wait: null,
  picked: null,
  feed: null,
  curtain: false,
  dialog: null,
  tab: 'log',
  notice: null,
  remark: null,
  saving: null,
} as const;

const subject = new BehaviorSubject<Screen>({ ...NO_BATTLE, speed: 1, saves: [], laden: false });

export const screen$ = subject.asObservable();

export function now(): Screen {
  return subject.value;
}

export function update(changes: Partial<Screen>): void {
  subject.next({ ...subject.value, ...changes });
}

/** The sides that people command in the battle on the screen. */
export function peopleOf({ match }: Pick<Screen, 'match'>): string[] {
  const game = match?.live ? match.game : null;
  return (
    game?.scenario.sides.map(({ id }) => id).filter((id) => game.seatOf(id) === 'person') ?? []
  );
}

/** The game, if it waits on people or a referee and does not just play itself. */
export function attendedGame(screen: Screen): Game | null {
  const attended = screen.sitting.refereed || peopleOf(screen).length > 0;
  return attended ? (screen.match?.game ?? null) : null;
}

/** While people are playing with no referee, they see only what their own side knows. */
export function isSecret(screen: Screen): boolean {
  return !screen.sitting.refereed && attendedGame(screen)?.state.outcome === null;
}

/** What the battle waits for, unless its people are looking back through it. */
export function openWait({ wait, cursor, frames }: Screen): Wait | null {
  return cursor === frames.length ? wait : null;
}

/** The desk, unless its person is looking back through the battle. */
export function openDesk({ desk, cursor, frames, curtain }: Screen): Desk | null {
  return cursor === frames.length && !curtain ? desk : null;
}

/** The desk, if the map is there to serve it: not the referee's edits, nor another side's view. */
export function deskOnMap(screen: Screen): Desk | null {
  const { tab, viewpoint } = screen;
  const desk = tab === 'referee' ? null : openDesk(screen);
  return viewpoint === null || viewpoint === desk?.view.side ? desk : null;
}
