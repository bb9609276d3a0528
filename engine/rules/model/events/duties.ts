// The events about a ship's work and its inspections, with their schemas. The rules emit them, `evolve`
// applies them and the narration tells them.

import { z } from 'zod';
import { count, event, id } from '../event-schema.ts';
import { ID, type SideId } from '../ids.ts';

export const dutyEventSchemas = [
  event('WorkedOn', { unit: id, task: z.string(), turnsLeft: count }),
  event('InspectionAsked', { unit: id, target: id, aimedAt: id, turn: count }),
  event('InspectionHeard', { unit: id, by: id, side: ID.side }),
  event('InspectorsSent', {
    unit: id,
    target: id,
    aimedAt: id,
    who: z.array(z.string()),
    turns: count,
  }),
  event('InspectorsAdmitted', { unit: id, side: ID.side, people: count }),
  event('InspectionWentOn', { unit: id, turnsLeft: count }),
  event('InspectionEnded', { unit: id, result: z.enum(['finished', 'broken']) }),
] as const;

/** A fact about what a ship is doing besides fighting. */
export type DutyEvent =
  | WorkedOnEvent
  | InspectionAskedEvent
  | InspectionHeardEvent
  | InspectorsSentEvent
  | InspectorsAdmittedEvent
  | InspectionWentOnEvent
  | InspectionEndedEvent;

/** A busy ship spent a turn on its work. */
interface WorkedOnEvent {
  readonly type: 'WorkedOn';
  readonly unit: string;
  readonly task: string;
  readonly turnsLeft: number;
}

/** A ship told another to heave to for inspection. */
interface InspectionAskedEvent {
  readonly type: 'InspectionAsked';
  readonly unit: string;
  readonly target: string;
  readonly aimedAt: string;
  readonly turn: number;
}

/** A ship was told to heave to for inspection. */
interface InspectionHeardEvent {
  readonly type: 'InspectionHeard';
  readonly unit: string;
  readonly by: string;
  readonly side: SideId;
}

/** A ship's party went aboard another in peace. */
interface InspectorsSentEvent {
  readonly type: 'InspectorsSent';
  readonly unit: string;
  readonly target: string;
  readonly aimedAt: string;
  readonly who: readonly string[];
  readonly turns: number;
}

/** A ship let another side's party in through its airlock. */
interface InspectorsAdmittedEvent {
  readonly type: 'InspectorsAdmitted';
  readonly unit: string;
  readonly side: SideId;
  readonly people: number;
}

/** A ship's party spent a turn on its inspection, and has more to do. */
interface InspectionWentOnEvent {
  readonly type: 'InspectionWentOn';
  readonly unit: string;
  readonly turnsLeft: number;
}

/** A ship's part in an inspection ended. Each of the two ships has its own event. */
interface InspectionEndedEvent {
  readonly type: 'InspectionEnded';
  readonly unit: string;
  readonly result: 'finished' | 'broken';
}
