import { z } from 'zod';
import { InputError, must } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { count } from '../lists.ts';
import { unitId } from '../model/new-ship.ts';
import { choose, fold, match } from '../names.ts';
import type { BattleEvent } from '../orders/events.ts';
import { parsed } from '../play/read-orders.ts';
import type { BattleRecording } from '../recording/recording.ts';
import { opening, replay } from '../recording/replay.ts';
import type { Reserve } from '../scenario/campaign/reserves.ts';
import { FORMAT } from '../version.ts';
import { deedsIn } from './deeds.ts';
import { remainsOf, type Beginnings, type Remains } from './remains.ts';
import { rollCallOf, type Survivor } from './survivors.ts';

/** What is to pass between a battle and the next. */
export interface AftermathOptions {
  /** Days of rest, for healing and improvement. */
  readonly days?: number | undefined;
  /** For the throws of those days. The default is the battle's own. */
  readonly seed?: string | undefined;
  /** The points of Willpower that the referee awards, from 1 to 3, under characters' names. */
  readonly awards?: Readonly<Record<string, number>> | undefined;
}

const optionsSchema = z.object({
  days: z.int().min(0).max(LIMITS.days).optional(),
  seed: z.string().optional(),
  awards: z.record(z.string(), z.int().min(1).max(3)).optional(),
});

/** What a battle leaves: the `file` for the next scenario's `after`, and the `news` of its characters, a sentence each. */
export interface Aftermath {
  readonly file: {
    readonly format: number;
    readonly kind: 'aftermath';
    readonly description: string;
    readonly days: number;
    readonly sides: readonly Remains[];
  };
  readonly news: readonly string[];
  /** Whether the battle had come to its end. */
  readonly finished: boolean;
}

/** What is left of each side at the end of a recording. Throws an {@link InputError}. */
export function aftermath(recording: BattleRecording, options: AftermathOptions = {}): Aftermath {
  const given = parsed('options', optionsSchema, options);
  const { days = 0, seed = recording.seed, awards = {} } = given;
  if (recording.whatIf) {
    throw new InputError({
      file: recording.file,
      message: "a what-if from one side's recording has an assumed enemy, and so no aftermath",
    });
  }
  let state = opening(recording);
  for (const { after } of replay(recording)) state = after;
  const { name, reserves = [] } = recording.scenario;
  const beginnings = beginningsOf(recording);
  const fought = state.sides.map(({ id }) => id);
  const ids = new Set([...fought, ...reserves.map(({ id }) => match(id, fought) ?? id)]);
  const reservesOf = (side: string): Reserve[] =>
    reserves.filter(({ id }) => fold(id) === fold(side));
  const living = [...ids].flatMap(
    (id) => rollCallOf(state, id, beginnings.figurePlacements, reservesOf(id)).living,
  );
  const respite = {
    state,
    days,
    seed,
    deeds: deedsIn(eventsOf(recording), state),
    awards: awardsByKey(awards, living),
  };
  const sides = [...ids].map((id) => remainsOf(id, reservesOf(id), beginnings, respite));
  const finished = state.outcome !== null;
  const unfinished = finished
    ? []
    : [`The battle is not over: it is unfinished in turn ${state.turn}.`];
  return {
    file: {
      format: FORMAT,
      kind: 'aftermath',
      description: `After ${name}`,
      days,
      sides: sides.map(({ side }) => side),
    },
    news: [...unfinished, ...sides.flatMap(({ news }) => news)],
    finished,
  };
}

function* eventsOf({ steps }: BattleRecording): Iterable<BattleEvent> {
  for (const { events } of steps) yield* events;
}

function beginningsOf(recording: BattleRecording): Beginnings {
  const { sides } = recording.scenario;
  const placements = new Map(
    sides.flatMap(({ id: side, units }) =>
      units.map((unit) => [unitId(side, unit.name), { ...unit, side }]),
    ),
  );
  const figurePlacements = new Map(
    sides.flatMap(({ id, figures = [] }) =>
      figures.map((posting) => [unitId(id, posting.name), posting]),
    ),
  );
  for (const { edit } of recording.steps) {
    if (edit?.type === 'post')
      figurePlacements.set(unitId(edit.side, edit.posting.name), edit.posting);
  }
  return { placements, figurePlacements };
}

/** Namesakes are told apart by their ship or side, as in `blue/Vigilant/Anya`. */
function awardsByKey(
  awards: Readonly<Record<string, number>>,
  living: readonly Survivor[],
): Map<string, number> {
  if (Object.keys(awards).length === 0) return new Map();
  const keys = new Map(
    living.map(({ key, name }) => {
      const isShared = count(living, (other) => fold(other.name) === fold(name)) > 1;
      return [isShared ? key.replace(/(?: in reserve)?\n/, '/') : name, key];
    }),
  );
  return new Map(
    Object.entries(awards).map(([typed, points]) => [
      must(keys.get(choose('survivor', typed, [...keys.keys()])), 'survivor'),
      points,
    ]),
  );
}
