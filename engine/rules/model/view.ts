// The `View` type, which is all that one side knows of a battle, and the contacts and flights in
// it. `views/view.ts` makes a view from the state.

import { z } from 'zod';
import { hexSchema, type Hex, type Matches } from '#engine/base';
import { designSchema, type Design } from './design.ts';
import { sightingSchema, type Sighting } from './figure.ts';
import { ID, type ContactId, type FlightTag, type SideId } from './ids.ts';
import { levelSchema, type Level } from './level.ts';
import { objectiveSchema, type Objective } from './setting.ts';
import { statusSchema, systemSchema, type Status, type System } from './ship.ts';
import { stancesSchema, type Stance } from './stance.ts';
import {
  flightSchema,
  sideSchema,
  snapshotSchema,
  type FlightControl,
  type SnapshotBase,
  type State,
} from './state.ts';

export const contactSchema = z.object({
  id: ID.contact,
  side: ID.side,
  level: levelSchema,
  lostTurn: z.int().nullable(),
  at: hexSchema,
  vector: hexSchema,
  status: statusSchema,
  hoveTo: z.boolean(),
  submittedTurn: z.int().optional(),
  feignedTurn: z.int().optional(),
  size: z.string(),
  tons: z.int().nullable(),
  thrustSeen: z.int(),
  burn: hexSchema.nullable(),
  design: designSchema.nullable(),
  name: z.string().nullable(),
  systems: z.array(systemSchema).nullable(),
});

/** What a side knows of a ship that is not its own. */
export interface Contact {
  readonly id: ContactId;
  readonly side: SideId;
  readonly level: Level;
  /** The turn in which it was lost. Until it is found again, all else here is as it was then. */
  readonly lostTurn: number | null;
  readonly at: Hex;
  readonly vector: Hex;
  readonly status: Status;
  readonly hoveTo: boolean;
  /** The turn in which it was first seen to lie hove to as an enemy. */
  readonly submittedTurn?: number;
  /** The turn in which it was then seen under way again. It is not believed a second time. */
  readonly feignedTurn?: number;
  readonly size: string;
  /** Known once it has been locked. */
  readonly tons: number | null;
  /** The hardest burn seen under a lock. */
  readonly thrustSeen: number;
  /** Its latest burn, while it is locked. */
  readonly burn: Hex | null;
  /** Known once it has been identified, but for its deck plan and who is aboard. */
  readonly design: Design | null;
  /** Known then too, if the side has that very ship on file. */
  readonly name: string | null;
  /** Its damage, as of the last time that it was identified. */
  readonly systems: readonly System[] | null;
}

const seenFlightSchema = flightSchema
  .omit({ tag: true })
  .extend({ id: ID.tag, control: flightSchema.shape.control.nullable() });

/** A flight as a side sees it. Only its own have `control`. */
export interface SeenFlight {
  readonly at: Hex;
  readonly vector: Hex;
  /** Its latest move. */
  readonly moved: Hex;
  readonly missiles: number;
  readonly movesLeft: number;
  readonly launchedTurn: number;
  readonly id: FlightTag;
  readonly control: FlightControl | null;
}

const seenSideSchema = sideSchema.pick({ id: true, name: true }).extend({
  place: z.int().min(0).optional(),
});

/** A side as another knows it. */
export interface SeenSide {
  readonly id: SideId;
  readonly name: string;
  /** Its place among all the scenario's sides, which gives its colour, if that is not its place in this list. */
  readonly place?: number;
}

export const viewSchema = snapshotSchema.extend({
  side: ID.side,
  sides: z.array(seenSideSchema),
  objective: objectiveSchema,
  stances: stancesSchema,
  awaited: z.boolean(),
  contacts: z.array(contactSchema),
  flights: z.array(seenFlightSchema),
  sightings: z.array(sightingSchema),
});

/** All that one side knows of a battle. Bots, previews and refusals read nothing else. */
export interface View extends SnapshotBase {
  readonly side: SideId;
  /** Itself and the sides that it has learned of. One unknown side may stand for all the rest. */
  readonly sides: readonly SeenSide[];
  readonly objective: Objective;
  /** Its stance to each other side. It does not know theirs to each other. */
  readonly stances: Readonly<Record<string, Stance>>;
  /** Whether the next step awaits this side's orders. */
  readonly awaited: boolean;
  readonly contacts: readonly Contact[];
  readonly flights: readonly SeenFlight[];
  readonly sightings: readonly Sighting[];
}

/** A battle at one moment, as the referee or as one side knows it. */
export type Snapshot = State | View;

export function isView(snapshot: Snapshot): snapshot is View {
  return snapshot.side !== undefined;
}

/** Does not compile if a schema here and its type have come to differ. */
export type SchemaChecks = [
  Matches<typeof viewSchema, View>,
  Matches<typeof contactSchema, Contact>,
  Matches<typeof seenFlightSchema, SeenFlight>,
  Matches<typeof seenSideSchema, SeenSide>,
];
