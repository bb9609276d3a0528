// The aftermath of a recorded battle: a campaign of one battle, rested and refitted, and written out as
// a file that the next scenario names as its `after`.

import { z } from 'zod';
import { choose, count, foldCase, FORMAT, LIMITS, must, parsed } from '#engine/base';
import { portSchema, type Port } from '#engine/rules';
import {
  writtenRules,
  type BattleRecording,
  type CampaignPerson,
  type Holdings,
  type RulesFile,
} from '#engine/files';
import { giveAward, passDays } from '../downtime/downtime.ts';
import { refit, type Bill } from '../downtime/refit.ts';
import { leftBy } from '../report/report.ts';
import { Draft } from '../roster/draft.ts';
import { homeShipOf, peopleOf } from '../roster/holdings.ts';
import { writtenSides, type Remains } from './write-aftermath.ts';

/** What happens in the time between one battle and the next. */
export interface AftermathOptions {
  /** Days of rest, for healing and improvement. */
  readonly days?: number | undefined;
  /** The seed for the dice that are thrown during those days of rest. The default is the battle's own. */
  readonly seed?: string | undefined;
  /** The referee's awards under characters' names: 1 to 3 points for each to spend on extra efforts. */
  readonly awards?: Readonly<Record<string, number>> | undefined;
  /** Repair, rearm and treat at a starport of this class, or in the `field`. At least the days that it takes then pass. */
  readonly port?: Port | undefined;
  /** The ids of the sides that refit at the `port`. The default is all of them. */
  readonly sides?: readonly string[] | undefined;
}

const optionsSchema = z.object({
  days: z.int().min(0).max(LIMITS.days).optional(),
  seed: z.string().optional(),
  awards: z.record(z.string(), z.int().min(1).max(3)).optional(),
  port: portSchema.optional(),
  sides: z.array(z.string()).optional(),
});

/** An aftermath, as its file has it. */
interface AftermathFile extends RulesFile {
  readonly format: number;
  readonly kind: 'aftermath';
  readonly description: string;
  readonly days: number;
  readonly sides: readonly Remains[];
}

/** What a battle leaves: the `file` for the next scenario's `after`, and the `news` of its characters, a sentence each. */
export interface Aftermath {
  readonly file: AftermathFile;
  readonly news: readonly string[];
  /** One bill for each side that was refitted. */
  readonly bills: readonly Bill[];
  /** Whether the battle had come to its end. */
  readonly finished: boolean;
}

/** What is left of each side at the end of a recording. Throws an {@link InputError}. */
export function aftermath(recording: BattleRecording, options: AftermathOptions = {}): Aftermath {
  const given = parsed('options', optionsSchema, options);
  const { seed = recording.seed, awards = {}, port } = given;
  const { draft: battle, ending, scene } = leftBy(recording);
  const { rules, outcome, turn } = ending.state;
  const left = battle.settled();
  const ids = left.sides.map(({ id }) => id);
  const draft = new Draft(left);
  for (const [typed, points] of Object.entries(awards))
    giveAward(draft, survivorCalled(typed, left), points);
  const inPort = new Set(port && (given.sides ?? ids).map((id) => choose('side', id, ids)));
  const refits = port
    ? [...inPort].map((id) => refit(draft, id, port, { rules, seed }, Infinity))
    : [];
  const bills = refits.map(({ bill }) => bill);
  const days = Math.min(
    LIMITS.days,
    Math.max(given.days ?? 0, port ? 1 : 0, ...bills.map((bill) => bill.days)),
  );
  passDays(
    draft,
    days,
    { rules, seed },
    refits.flatMap(({ inHospital }) => inHospital),
  );
  const sandCostOf = (side: string): number => {
    if (port && inPort.has(side) && rules.refit.ports[port].stores) return 0;
    const thrown = [...ending.deeds.canisters].find(([id]) => scene.sides[id] === side);
    return (thrown?.[1] ?? 0) * rules.crew.canisterCost;
  };
  const rested = draft.settled();
  const news = [...battle.news, ...draft.news];
  return {
    file: {
      format: FORMAT,
      kind: 'aftermath',
      description: `After ${recording.scenario.name}`,
      days,
      ...writtenRules(rules),
      sides: writtenSides(rested, sandCostOf),
    },
    news: [
      ...(outcome ? [] : [`The battle is not over: it is unfinished in turn ${turn}.`]),
      ...ids.flatMap((id) => news.filter(({ side }) => side === id).map(({ text }) => text)),
    ],
    bills,
    finished: outcome !== null,
  };
}

/** People who share a name are told apart by their side and any ship, as in `blue/Vigilant/Anya`. */
function survivorCalled(typed: string, holdings: Holdings): CampaignPerson {
  const people = peopleOf(holdings);
  const byName = new Map(
    people.map((person) => {
      const { name, side } = person;
      const isShared = count(people, (other) => foldCase(other.name) === foldCase(name)) > 1;
      const inFull = [side, homeShipOf(holdings, person)?.name ?? [], name].flat().join('/');
      return [isShared ? inFull : name, person];
    }),
  );
  return must(byName.get(choose('survivor', typed, [...byName.keys()])), 'survivor');
}
