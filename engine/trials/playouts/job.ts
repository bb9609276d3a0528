// A job of playouts: plain data that says where a battle starts and which seeds to play it on with.
// Its result depends on nothing else, so any thread or web worker can run it. Chances, reviews and
// encounters are all made of such jobs, and `study.ts` shares them out.

import { Memory } from '#engine/base';
import {
  isView,
  suppose,
  type Objectives,
  type Order,
  type SideId,
  type Snapshot,
  type State,
} from '#engine/rules';
import { BOTS, playOut, type Bot } from '#engine/bots';
import { startOf, type Scenario } from '#engine/files';
import { scenarioBots } from '#engine/play';
import { parsePlain } from '../plain-copy.ts';
import { seedOf } from '../result.ts';
import { endingOf, piecesFighting, type Ending } from './ending.ts';

/** A scenario, fought by its own bots, or a moment of a battle, played on by `standard`. */
type Origin = Scenario | Snapshot;

/** An {@link Origin} as JSON text, which is cheap to send. The rules are apart, since they are long and many starts share them. */
export interface PackedStart {
  readonly rules: string;
  readonly rest: string;
}

export function packed(origin: Origin): PackedStart {
  const { rules, ...rest } = origin;
  return { rules: JSON.stringify({ rules }), rest: JSON.stringify(rest) };
}

/** The playouts that are numbered from `from` up to, but not including, `to`. Number n has the seed `<seed>/<n>`. */
export interface PlayoutJob {
  readonly start: PackedStart;
  readonly seed: string;
  readonly from: number;
  readonly to: number;
  /** For a start that is a side's view: the others' real objectives, and the side's own orders in the first step. */
  readonly objectives?: Objectives | undefined;
  readonly firstOrders?: readonly Order[] | undefined;
  /** Each playout is stopped before its work would pass this many unit-turns. */
  readonly mostWork?: number | undefined;
  /** Each playout is stopped after this many turns or rounds, of which the one in hand is the first. */
  readonly turns?: number | undefined;
}

/** A thread is given many jobs with one start, so it keeps what it has parsed, up to this many characters. */
const MOST_KEPT = 2_000_000;

class KeptParser<Part> {
  readonly #known = new Memory<JSON, { size: number; part: Part }>(MOST_KEPT, ({ size }) => size);

  parse(text: string): Part {
    return this.#known.recall(JSON, text, () => ({
      size: text.length,
      part: parsePlain<Part>(text),
    })).part;
  }
}

type WithoutRules<Each> = Each extends unknown ? Omit<Each, 'rules'> : never;

const keptRules = new KeptParser<Pick<Origin, 'rules'>>();
const keptRests = new KeptParser<WithoutRules<Origin>>();

/** Plays a job in this thread, and gives how each of its playouts ended. */
export function runPlayoutJob(job: PlayoutJob): Ending[] {
  const origin: Origin = {
    ...keptRests.parse(job.start.rest),
    ...keptRules.parse(job.start.rules),
  };
  return Array.from({ length: job.to - job.from }, (_, index) =>
    playOne(origin, job, seedOf(job.seed, job.from + index)),
  );
}

function playOne(origin: Origin, job: PlayoutJob, seed: string): Ending {
  const start = stateToPlay(origin, job, seed);
  const own = 'phase' in origin && isView(origin) ? origin.side : undefined;
  const { mostWork = Infinity, turns = Infinity } = job;
  let begun = 0;
  // Making the start costs about as much as a turn.
  let work = piecesFighting(start);
  let counted = { turn: NaN, round: NaN };
  const stops = (state: State): boolean => {
    const { turn, round } = state;
    if (turn === counted.turn && round === counted.round) return false;
    const pieces = piecesFighting(state);
    if (work + pieces > mostWork || begun++ >= turns) return true;
    work += pieces;
    counted = { turn, round };
    return false;
  };
  const botOf = 'phase' in origin ? standardAfter(job.firstOrders, own) : scenarioBots(origin);
  const end = playOut(start, { seed, botOf, stops });
  return endingOf({ start, end, side: own, work });
}

function stateToPlay(origin: Origin, { objectives }: PlayoutJob, seed: string): State {
  if (!('phase' in origin)) return startOf(origin);
  // A battle that the referee holds open would never end.
  return isView(origin) ? suppose(origin, seed, objectives) : { ...origin, playOn: false };
}

/** The `standard` bot for every side, but for one side's orders in the first step that it is asked about. */
function standardAfter(
  firstOrders: readonly Order[] | undefined,
  own: SideId | undefined,
): (side: SideId) => Bot {
  let pending = firstOrders;
  return (side) => {
    const orders = side === own ? pending : undefined;
    if (!orders) return BOTS.standard.play;
    pending = undefined;
    return () => orders;
  };
}
