import type { Immutable } from 'immer';
import { z } from 'zod';
import { must } from '../errors.ts';
import type { Hex } from '../hex/hex.ts';
import type { FireBand } from '../tables/bands.ts';
import type { Rules } from '../tables/rules.ts';
import type { Figure, SightingFile } from './figure.ts';
import { contactIndex, type Level } from './level.ts';
import type { SurfaceMap } from './map.ts';
import type { Objective, World } from './setting.ts';
import type { Ship, Status, System } from './ship.ts';
import type { Stances } from './stance.ts';

export const phaseSchema = z.enum(['movement', 'fire', 'missiles', 'sensors', 'move', 'attack']);

/** A part of a turn. Turn 0 has only a sensor phase. Each round on a surface map has a move and an attack. */
export type Phase = z.infer<typeof phaseSchema>;

export function isInRound(phase: Phase): boolean {
  return phase === 'move' || phase === 'attack';
}

export const outcomeSchema = z.object({
  /** A side's id, or null for a draw. */
  winner: z.string().nullable(),
  reason: z.enum([
    'objective',
    'objective-failed',
    'defeat',
    'escape',
    'none-left',
    'turn-limit',
    'referee',
    'forfeit',
  ]),
  /** The other sides that win with it, if there are any. */
  sharedWith: z.array(z.string()).optional(),
  /** The sides that hold the field, but have lost the ship that they came for. */
  failed: z.array(z.string()).optional(),
});

/** How a battle ended. */
export type Outcome = Immutable<z.infer<typeof outcomeSchema>>;

export function hasWon(
  { winner, sharedWith = [] }: Pick<Outcome, 'winner' | 'sharedWith'>,
  side: string,
): boolean {
  return winner === side || sharedWith.includes(side);
}

/** What every side can see of a flight of missiles. */
export interface FlightPlot {
  readonly id: string;
  readonly at: Hex;
  readonly vector: Hex;
  /** Its latest move. */
  readonly moved: Hex;
  readonly missiles: number;
  readonly movesLeft: number;
  readonly launchedTurn: number;
}

/** What only the side that launched a flight knows of it. */
export interface FlightControl {
  readonly side: string;
  readonly unit: string;
  readonly battery: string;
  readonly weapon: string;
  /** How far its target was when it was launched. */
  readonly band: FireBand;
  /** The contact that it homes on. */
  readonly contact: string;
  readonly guided: boolean;
}

/** Missiles launched together. Its id names its ship, so sides know it only by its `tag`. */
export interface Flight extends FlightPlot {
  readonly tag: string;
  readonly control: FlightControl;
}

/** A side's file on a ship that it has sensed at some time. */
export interface ContactFile {
  readonly id: string;
  readonly unit: string;
  readonly level: Level;
  /** The best level ever reached: a side does not forget a tonnage or a design. */
  readonly best: Level;
  readonly thrustSeen: number;
  /** The last turn in which it was seen to attack while hove to. */
  readonly feignedTurn?: number | undefined;
  /** Set while the contact is lost. */
  readonly lastSeen: {
    readonly turn: number;
    readonly at: Hex;
    readonly vector: Hex;
    readonly status: Status;
    readonly hoveTo?: boolean | undefined;
  } | null;
  /** Its damage when it was last identified, if it no longer is. */
  readonly systemsSeen: readonly System[] | null;
}

/** One party to a battle, and what it has sensed. */
export interface Side {
  readonly id: string;
  readonly name: string;
  readonly objective: Objective;
  readonly stances: Stances;
  /** The ships, by id, that it can name once it has identified them. */
  readonly onFile: readonly string[];
  readonly contacts: readonly ContactFile[];
}

/** The whole truth of a battle between two steps. It is plain JSON, and holds no seed. */
export interface State {
  readonly rules: Rules;
  readonly turnLimit: number;
  readonly worlds: readonly World[];
  /** The step to be played next; once there is an outcome, the last one played. */
  readonly turn: number;
  readonly phase: Phase;
  /** The latest round to have begun, counted from the start of the battle. */
  readonly round: number;
  /** Twelve; or one in a battle with no ship in space, which has no use for a longer turn. */
  readonly roundsATurn: number;
  /** The sides whose orders that step awaits. */
  readonly awaiting: readonly string[];
  readonly sides: readonly Side[];
  readonly units: readonly Ship[];
  /** Each unit's place in `units`, which stays an array because immer copies records slowly. */
  readonly unitIndex: Readonly<Record<string, number>>;
  readonly flights: readonly Flight[];
  readonly maps: readonly SurfaceMap[];
  readonly figures: readonly Figure[];
  readonly sightings: readonly SightingFile[];
  /** The referee has said that no turn is to end the battle. */
  readonly playOn: boolean;
  readonly outcome: Outcome | null;
}

/** Finds a unit in a state, or in a working copy of one. */
export function unitById<U>(
  state: Pick<State, 'unitIndex'> & { readonly units: readonly U[] },
  id: string,
): U {
  return state.units[state.unitIndex[id] ?? -1] ?? must<U>(undefined, `unit ${id}`);
}

/** Finds something that is known to be in a list. */
export function byId<T extends { readonly id: string }>(items: readonly T[], id: string): T {
  for (const item of items) if (item.id === id) return item;
  return must<T>(undefined, id);
}

/** The ship that one of a side's contacts really is. */
export function unitBehind(state: State, side: string, contact: string): Ship {
  const file = byId(state.sides, side).contacts[contactIndex(contact)];
  return unitById(state, must(file, contact).unit);
}

/** A side's file on a ship, if it has ever sensed it. */
export function fileOn(state: State, side: string, unit: string): ContactFile | undefined {
  return byId(state.sides, side).contacts.find((file) => file.unit === unit);
}

export function indexUnits(units: readonly Ship[]): State['unitIndex'] {
  return Object.fromEntries(units.map(({ id }, index) => [id, index]));
}
