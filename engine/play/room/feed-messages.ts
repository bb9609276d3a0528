// The types of the messages that a room sends to a client. `feed.ts` builds them, a `Client` reads
// them, and their schemas are in `protocol.ts`.

import type { Hex } from '#engine/base';
import type {
  BattleEvent,
  Edit,
  Order,
  Outcome,
  Phase,
  SideEvent,
  State,
  TableThrow,
  View,
  WantedThrow,
} from '#engine/rules';
import type { Hint, PlayerSeat, Seating } from '#engine/files';

/** Tells a client to forget everything, and to start from `opening`. */
export interface WelcomeMessage {
  readonly type: 'welcome';
  readonly hints?: readonly Hint[];
  readonly opening: State | View;
  readonly name: string;
  readonly briefing?: string;
  readonly engine: string;
  readonly rulesRevision: number;
}

/** A step as one side saw it. */
export interface StepMessage {
  readonly type: 'step';
  readonly step: number;
  readonly events: readonly SideEvent[];
  readonly turn: number;
  readonly phase: Phase;
  readonly orders: Readonly<Record<string, readonly Order[]>>;
}

/** A step in full, for whoever sees everything. */
export interface WholeStepMessage {
  readonly type: 'wholeStep';
  readonly thrown?: readonly TableThrow[];
  readonly people?: readonly string[];
  readonly edit?: Edit;
  readonly events: readonly BattleEvent[];
  readonly turn: number;
  readonly phase: Phase;
  readonly orders: Readonly<Record<string, readonly Order[]>>;
  readonly step: number;
}

/** Tells a client to drop every step with a higher number than `to`. */
export interface RewindMessage {
  readonly type: 'rewind';
  readonly to: number;
}

/** The end of a battle that is decided. */
export interface EndOffer {
  readonly outcome: Outcome;
  /** The seat's side has taken it, and another side's players have yet to. */
  readonly isTaken: boolean;
}

/** Where a seat stands. It is sent whenever that changes. */
export interface StatusMessage {
  readonly type: 'status';
  /** The steps and rewinds that this seat has seen. */
  readonly step: number;
  readonly lastId: number;
  readonly wait: Wait;
  readonly canUndo: boolean;
  readonly undoes?: Undoable;
  readonly canRedo: boolean;
  /** Present while the battle is decided, and `takeEnd` would end it. */
  readonly endOffer?: EndOffer;
  /** The ids of the seats that have yet to say that they are ready: a player's own side's, or for the referee all. */
  readonly unready?: readonly string[];
  readonly player?: {
    readonly seat: PlayerSeat;
    readonly given: readonly Order[] | null;
    readonly returned: readonly Order[] | null;
    /** What it had written for this step when this was sent, on this connection or another. */
    readonly draft?: readonly Order[];
    readonly standing: readonly Order[];
    /** In the movement phase, its last shots at ships. Its guns stay on those targets for as long as they make sense. */
    readonly targets?: readonly Order[];
    /** In a fire phase for which it is asked, its last orders as far as they still make sense. Its draft starts from these. */
    readonly carriedOn?: readonly Order[];
    /** The `step` at which it last gave orders. */
    readonly since: number;
    /** The steps since then whose orders were given for it, each with any that were left out for want of a commit. */
    readonly skipped?: readonly { readonly step: number; readonly withheld: readonly Order[] }[];
    /** Its side's other seats, each with the orders that it has given or is writing. */
    readonly crew: readonly {
      readonly seat: PlayerSeat;
      readonly isAwaited: boolean;
      readonly orders: readonly Order[] | null;
    }[];
  };
  readonly referee?: {
    readonly seating: Seating;
    readonly awaited: readonly string[];
    readonly throws: number;
    readonly lull: number;
  };
}

/** Somebody has pointed at a hex. */
export interface PointedMessage {
  readonly type: 'pointed';
  readonly at: Hex;
  readonly map?: string;
  readonly by: string;
}

/** The room has the draft that was sent with this id. */
export interface DraftedMessage {
  readonly type: 'drafted';
  readonly draftId: number;
}

/** A command was carried out. */
export interface TakenMessage {
  readonly type: 'taken';
  readonly id: number;
}

/** A request changed nothing. */
export interface RefusedMessage {
  readonly type: 'refused';
  readonly id: number | null;
  readonly code: 'malformed' | 'repeated' | 'stale' | 'illegal';
  readonly reason: string;
}

/**
 * What a room wants of a seat: its `orders`, some `dice`, or leave to `go` on. Or it waits for
 * `others`, or the battle is over.
 */
export type Wait =
  | { readonly for: 'orders' | 'go' | 'others' | 'nothing' }
  | { readonly for: 'dice'; readonly wanted: WantedThrow };

/** What an undo would take back, and the time that it belongs to. */
export interface Undoable {
  readonly what: 'throw' | 'orders' | 'step' | 'ruling';
  readonly turn: number;
  readonly round: number;
  readonly phase: Phase;
}
