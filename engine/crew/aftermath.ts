import { z } from 'zod';
import { InputError, must } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { count } from '../lists.ts';
import { settled, withCraft } from '../model/carried.ts';
import { unitId } from '../model/new-ship.ts';
import { choose, fold, match } from '../names.ts';
import type { BattleEvent } from '../orders/events.ts';
import { parsed } from '../play/read-orders.ts';
import type { BattleRecording } from '../recording/recording.ts';
import { opening, replay } from '../recording/replay.ts';
import type { Reserve } from '../scenario/campaign/reserves.ts';
import { portSchema, type Port } from '../tables/refit.ts';
import { FORMAT } from '../version.ts';
import { deedsIn } from './deeds.ts';
import { billOf, refitted, type Bill } from './refit.ts';
import { remainsOf, type Beginnings, type Remains } from './remains.ts';
import type { Respite } from './respite.ts';
import { rollCallOf, type Survivor } from './survivors.ts';

/** What is to pass between a battle and the next. */
export interface AftermathOptions {
  /** Days of rest, for healing and improvement. */
  readonly days?: number | undefined;
  /** For the throws of those days. The default is the battle's own. */
  readonly seed?: string | undefined;
  /** The points of Willpower that the referee awards, from 1 to 3, under characters' names. */
  readonly awards?: Readonly<Record<string, number>> | undefined;
  /** Repair, rearm and treat at a starport of this class, or in the `field`. At least the days that it takes then pass. */
  readonly port?: Port | undefined;
  /** The ids of the sides that do so. The default is all. */
  readonly sides?: readonly string[] | undefined;
}

const optionsSchema = z.object({
  days: z.int().min(0).max(LIMITS.days).optional(),
  seed: z.string().optional(),
  awards: z.record(z.string(), z.int().min(1).max(3)).optional(),
  port: portSchema.optional(),
  sides: z.array(z.string()).optional(),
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
  /** One for each side that was refitted. */
  readonly bills: readonly Bill[];
  /** Whether the battle had come to its end. */
  readonly finished: boolean;
}

/** What is left of each side at the end of a recording. Throws an {@link InputError}. */
export function aftermath(recording: BattleRecording, options: AftermathOptions = {}): Aftermath {
  const given = parsed('options', optionsSchema, options);
  const { seed = recording.seed, awards = {}, port } = given;
  if (recording.whatIf) {
    throw new InputError({
      file: recording.file,
      message: "a what-if from one side's recording has an assumed enemy, and so no aftermath",
    });
  }
  let state = opening(recording);
  for (const { after } of replay(recording)) state = after;
  state = { ...state, units: settled(state.units) };
  const { name, reserves = [] } = recording.scenario;
  const beginnings = beginningsOf(recording);
  const fought = state.sides.map(({ id }) => id);
  const ids = new Set([...fought, ...reserves.map(({ id }) => match(id, fought) ?? id)]);
  const reservesOf = (side: string): Reserve[] =>
    reserves.filter(({ id }) => fold(id) === fold(side));
  const livingOf = (id: string): Survivor[] =>
    rollCallOf(state, id, beginnings.figurePlacements, reservesOf(id)).living;
  const deeds = deedsIn(eventsOf(recording), state);
  const awarded = awardsByKey(awards, [...ids].flatMap(livingOf));
  const inPort = port ? (given.sides ?? [...ids]).map((id) => choose('side', id, [...ids])) : [];
  const respiteOf = (id: string, days: number): Respite => {
    const yard = port && inPort.includes(id) ? state.rules.refit.ports[port] : undefined;
    return { state, days, seed, deeds, awards: awarded, yard };
  };
  const leftOf = (id: string, days: number): ReturnType<typeof remainsOf> =>
    remainsOf(id, reservesOf(id), beginnings, respiteOf(id, days));
  // A yard begins where a day's damage control has left off.
  const bills = port
    ? [...new Set(inPort)].map((id) =>
        billOf(leftOf(id, 1).side, livingOf(id), port, respiteOf(id, 1)),
      )
    : [];
  const days = Math.min(
    LIMITS.days,
    Math.max(given.days ?? 0, port ? 1 : 0, ...bills.map((bill) => bill.days)),
  );
  const sides = [...ids].map((id) => {
    const left = leftOf(id, days);
    return port && inPort.includes(id)
      ? { ...left, side: refitted(left.side, port, state.rules).side }
      : left;
  });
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
    bills,
    finished,
  };
}

function* eventsOf({ steps }: BattleRecording): Iterable<BattleEvent> {
  for (const { events } of steps) yield* events;
}

function beginningsOf(recording: BattleRecording): Beginnings {
  const { sides } = recording.scenario;
  const placements = new Map(
    sides.flatMap((force) =>
      withCraft(force).map((unit) => [unitId(force.id, unit.name), { ...unit, side: force.id }]),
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
