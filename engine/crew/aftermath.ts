import { ORDINARY_CREW } from '../battle/design.ts';
import { conditionOf, healthOf } from '../battle/health.ts';
import { type State } from '../battle/state.ts';
import { seededRoll, type Roll } from '../dice/dice.ts';
import { throwPool } from '../dice/pool.ts';
import { choose, fold } from '../names.ts';
import type { BattleRecording } from '../recording/recording.ts';
import { opening, replay } from '../recording/replay.ts';
import { writtenCharacter, writtenWhole } from '../scenario/write.ts';
import { knows, trickPool } from '../surface/psionics/pools.ts';
import type { Character } from '../tables/people.ts';
import { type Rules } from '../tables/rules.ts';
import { FORMAT } from '../version.ts';
import { deedsIn } from './deeds.ts';
import { award, earnTally, heal, improve, type Change } from './rest.ts';
import type { Wear } from '../battle/commission.ts';
import { InputError, must } from '../errors.ts';
import { count } from '../lists.ts';
import { type Survivor, musterOf, isKept } from './survivors.ts';
import { wearOf } from './wear.ts';

/** What is to pass between a battle and the next. */
export interface AftermathOptions {
  /** Days of rest, for healing and improvement. */
  readonly days?: number | undefined;
  /** For the throws of those days. The default is the battle's own. */
  readonly seed?: string | undefined;
  /** The points of Willpower that the referee awards, from 1 to 3, under characters' names. */
  readonly awards?: Readonly<Record<string, number>> | undefined;
}

/** A psion who has learned to speed healing does so, unless that was already done in the fight. */
function quickening(
  { design }: Survivor,
  all: readonly Survivor[],
  rules: Rules,
  roll: Roll,
): number {
  const healer = knows(design, 'accelerate-healing')
    ? design
    : all.find((each) => knows(each.design, 'accelerate-another') && each.design !== design)
        ?.design;
  if (!healer || !design.wounds?.marked) return 0;
  const made = trickPool(
    healer,
    healer === design ? 'accelerate-healing' : 'accelerate-another',
    [],
    [],
    0,
    rules,
  );
  return Math.max(0, throwPool(made, 'accelerate', roll).total);
}

/** A character or a design in the form that a scenario's file takes. */
type Written = Readonly<Record<string, unknown>>;

/** What a battle leaves: the `file` for the next scenario's `after`, and the `news` of its characters, a sentence each. */
export interface Aftermath {
  readonly file: {
    readonly format: number;
    readonly kind: 'aftermath';
    readonly description: string;
    readonly days: number;
    readonly sides: readonly {
      readonly id: string;
      readonly sandCost: number;
      readonly lost: readonly string[];
      readonly units: readonly {
        readonly name: string;
        readonly wear: Partial<Wear>;
        readonly crew: Written;
        readonly design: Written;
      }[];
      readonly people: readonly Written[];
    }[];
  };
  readonly news: readonly string[];
}

/** The time between two battles. */
interface Respite {
  readonly state: State;
  readonly days: number;
  readonly seed: string;
  readonly deeds: ReturnType<typeof deedsIn>;
  /** Points of Willpower, under survivors' keys. */
  readonly awards: ReadonlyMap<string, number>;
}

/** What is left of each side at the end of a recording. Throws an {@link InputError}. */
export function aftermath(recording: BattleRecording, options: AftermathOptions = {}): Aftermath {
  const { days = 0, seed = recording.seed, awards = {} } = options;
  if (recording.start) {
    throw new InputError({
      file: recording.file,
      message: "a what-if from one side's recording has an assumed enemy, and so no aftermath",
    });
  }
  let state = opening(recording);
  for (const { after } of replay(recording)) state = after;
  const respite: Respite = {
    state,
    days,
    seed,
    deeds: deedsIn(
      recording.steps.flatMap(({ events }) => events),
      state,
    ),
    awards: awardsByKey(awards, state),
  };
  const sides = state.sides.map(({ id }) => leftOf(id, respite));
  const description = `After ${recording.scenario.name}`;
  return {
    file: {
      format: FORMAT,
      kind: 'aftermath',
      description,
      days,
      sides: sides.map(({ side }) => side),
    },
    news: sides.flatMap(({ news }) => news),
  };
}

/** Namesakes are told apart by their ship or side, as in `blue/Vigilant/Anya`. */
function awardsByKey(awards: Readonly<Record<string, number>>, state: State): Map<string, number> {
  const living = state.sides.flatMap(({ id }) => musterOf(state, id).living);
  const keys = new Map(
    living.map(({ key, name }) => {
      const isShared = count(living, (other) => fold(other.name) === fold(name)) > 1;
      return [isShared ? key.replace('\n', '/') : name, key];
    }),
  );
  return new Map(
    Object.entries(awards).map(([typed, points]) => [
      must(keys.get(choose('survivor', typed, [...keys.keys()])), 'survivor'),
      points,
    ]),
  );
}

function leftOf(
  id: string,
  respite: Respite,
): { side: Aftermath['file']['sides'][number]; news: string[] } {
  const { state, days, deeds } = respite;
  const { rules } = state;
  const { living, dead } = musterOf(state, id);
  const rested = living.map((survivor) => ({ ...survivor, ...rest(survivor, living, respite) }));
  const ships = state.units.filter((ship) => isKept(ship) && (ship.captor ?? ship.side) === id);
  const units = ships.map((ship) => {
    const aboard = rested.filter(({ berth }) => berth?.ship === ship.id);
    const members = aboard.map(({ written }) => written);
    const isPrize = ship.captor !== null;
    // A named gunner who died leaves a gun unmanned. A prize's are replaced with the rest of its crew.
    const stations = isPrize ? ship.members : aboard.flatMap(({ berth }) => berth ?? []);
    return {
      name: ship.name,
      wear: wearOf(ship, stations, days, rules),
      crew: isPrize ? ORDINARY_CREW : { ...ship.crew, ...(members.length > 0 && { members }) },
      design: writtenWhole(ship.design, rules),
    };
  });
  const lost = state.units.filter((ship) => ship.side === id && !ships.includes(ship));
  return {
    side: {
      id,
      sandCost: (deeds.canisters.get(id) ?? 0) * rules.crew.canisterCost,
      lost: [...lost.map(({ name }) => name), ...dead],
      units,
      people: rested.filter(({ berth }) => !berth).map(({ written }) => written),
    },
    news: [...dead.map((name) => `${name} is dead.`), ...rested.flatMap(({ news }) => news)],
  };
}

function rest(
  survivor: Survivor,
  all: readonly Survivor[],
  { state: { rules }, days, seed, deeds, awards }: Respite,
): { written: Written; news: string[] } {
  const { key, name, berth } = survivor;
  const roll = seededRoll(seed, { turn: 0, phase: 'aftermath', actor: key });
  const care = {
    isTended: all.some(
      (each) =>
        each !== survivor &&
        'medical' in each.design.skills &&
        conditionOf(healthOf(each.design)) === 'fit',
    ),
    quickened: deeds.quickened.get(key) ?? quickening(survivor, all, rules, roll),
  };
  const points = awards.get(key);
  const steps: ((design: Character) => Change)[] = [
    (design) => earnTally(design, deeds.skillOf(key), rules),
    (design) => (points ? award(design, points) : { design, news: [] }),
    (design) => heal(design, days, care, rules, roll),
    (design) => improve(design, days, rules, roll),
  ];
  const news: string[] = [];
  let { design } = survivor;
  for (const step of steps) {
    const change = step(design);
    news.push(...change.news.map((words) => `${name} ${words}.`));
    ({ design } = change);
  }
  return {
    written: { name, ...(berth && { station: berth.station }), ...writtenCharacter(design) },
    news,
  };
}
