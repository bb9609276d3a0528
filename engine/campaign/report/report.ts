// Turns a finished battle into the fact that its campaign keeps. It checks that the battle is this
// campaign's, and that those who fought it have not been changed meanwhile.

import { isEqual, mapValues, pickBy, uniq } from 'es-toolkit';
import { InputError } from '#engine/base';
import { hasWon, type Outcome, type Rules } from '#engine/rules';
import {
  digestOf,
  isMapping,
  loadRulesOver,
  rulesOfFile,
  writtenRules,
  type BattleRecording,
  type Holdings,
  type Scenario,
  type Scene,
  type Written,
} from '#engine/files';
import type { CampaignFact, ReportedBattle } from '../log/facts.ts';
import type { CampaignState } from '../log/state.ts';
import { Draft } from '../roster/draft.ts';
import { holdingWithId, peopleAboard, shipsOf } from '../roster/holdings.ts';
import { endingOf, type Ending } from './ending.ts';
import { takeStock } from './stock-taking.ts';
import { sceneOf } from './stored-reserves.ts';

/** A battle that is ready to be reported. */
interface Pending extends Pick<ReportedBattle, 'key' | 'ending'> {
  factAfter(state: CampaignState): CampaignFact;
}

function refuseWhatIf({ whatIf, file }: BattleRecording): void {
  if (whatIf)
    throw new InputError({
      file,
      message: "a what-if from one side's recording has an assumed enemy, and so no aftermath",
    });
}

/** What a recording alone says is left after its battle, of those who fought it and of those who sat it out. */
export function leftBy(recording: BattleRecording): {
  draft: Draft;
  ending: Ending;
  scene: Scene;
  ids: Map<string, string>;
} {
  refuseWhatIf(recording);
  const ending = endingOf(recording);
  const scene = sceneOf(recording.scenario);
  const draft = new Draft(scene.holdings);
  return { draft, ending, scene, ids: takeStock(draft, ending, scene) };
}

/** What tells one battle of a campaign from another, however it ends. */
function battleKeyOf({ scenario, seed }: Pick<BattleRecording, 'scenario' | 'seed'>): string {
  return digestOf(JSON.stringify([scenario, seed]));
}

function resultOf(outcome: Outcome | null, side: string | null): ReportedBattle['result'] {
  if (!outcome) return 'unfinished';
  if (side === null) return 'ended';
  if (outcome.reason === 'peace') return 'peace';
  if (outcome.winner === null) return 'drawn';
  return hasWon(outcome, side) ? 'won' : 'lost';
}

export function battleOf(
  recording: BattleRecording,
  { state }: Ending,
  scene: Scene,
  party: string,
): ReportedBattle {
  const side = state.sides.find(({ id }) => scene.sides[id] === party)?.id ?? null;
  return {
    key: battleKeyOf(recording),
    ending: digestOf(JSON.stringify(state)),
    hash: recording.hash,
    name: recording.scenario.name,
    turns: state.turn,
    side,
    result: resultOf(state.outcome, side),
  };
}

/** Why a battle could not be reported to a campaign as that now stands, if it could not. */
export function reportRefusal({ name, scene }: Scenario, state: CampaignState): string | undefined {
  if (scene?.campaign?.id !== state.id)
    return `${name} was not deployed from this campaign, so nothing says who is who in it. Fight it with --campaign, or start a new campaign from its recording.`;
  const changed = changedSince(scene, state);
  return changed.length === 0
    ? undefined
    : `${changed.slice(0, 3).join(', ')} ${changed.length === 1 ? 'has' : 'have'} been changed since ${name} began, and its result would write over that. Undo the change, and report the battle first.`;
}

/** The names of those in a scene who are no longer as they were when it began. A ship is changed if its crew is. */
function changedSince({ cast, holdings }: Scene, now: Holdings): string[] {
  const ids = new Set(Object.values(cast));
  const crewOf = (all: Holdings, id: string): string[] =>
    shipsOf(all).flatMap((ship) =>
      ship.id === id ? peopleAboard(all, ship).map((each) => each.id) : [],
    );
  const changed = holdings.roster.filter(
    (was) =>
      ids.has(was.id) &&
      (!isEqual(was, holdingWithId(now, was.id)) ||
        (was.kind === 'ship' && !isEqual(crewOf(holdings, was.id), crewOf(now, was.id)))),
  );
  return uniq(changed.map(({ name }) => name));
}

const RESULTS: Readonly<Record<ReportedBattle['result'], string>> = {
  won: 'is won',
  lost: 'is lost',
  drawn: 'is drawn',
  peace: 'ends in peace',
  ended: 'ends',
  unfinished: 'is broken off',
};

/** Throws an {@link InputError} if the battle is not this campaign's, or is not over. */
export function reportOf(recording: BattleRecording, { id, party }: CampaignState): Pending {
  const { scenario, file } = recording;
  refuseWhatIf(recording);
  if (scenario.scene?.campaign?.id !== id)
    throw new InputError({ file, message: 'this battle was not deployed from this campaign' });
  const { scene } = scenario;
  const ending = endingOf(recording);
  if (!ending.state.outcome)
    throw new InputError({
      file,
      message: 'this battle is not over; play it to its end, or have its referee end it',
    });
  const battle = battleOf(recording, ending, scene, party);
  return {
    key: battle.key,
    ending: battle.ending,
    factAfter(state) {
      const refusal = reportRefusal(scenario, state);
      if (refusal !== undefined) throw new InputError(refusal);
      const draft = new Draft(state);
      takeStock(draft, ending, scene);
      return {
        type: 'fought',
        text: `${battle.name} ${RESULTS[battle.result]} in turn ${battle.turns}.`,
        battle,
        ...(battle.side === null && { isSecret: true }),
        ...withNewEntries(rulesOfFile(state.rules), scenario.rules),
        ...draft.settle(),
      };
    },
  };
}

/** A prize may carry a weapon that only its own scenario had, so the campaign takes on whatever entries its tables lack. */
function withNewEntries(own: Rules, battles: Rules): Pick<CampaignFact, 'rules'> {
  const lacking = (has: Written, other: Written): Written =>
    pickBy(
      mapValues(other, (part, key) => {
        const known = has[key];
        if (!Object.hasOwn(has, key)) return part;
        const inner = isMapping(known) && isMapping(part) ? lacking(known, part) : {};
        return Object.keys(inner).length > 0 ? inner : undefined;
      }),
      (part) => part !== undefined,
    );
  const entries = lacking({ ...own }, { ...battles });
  return Object.keys(entries).length > 0
    ? { rules: writtenRules(loadRulesOver(own, entries)) }
    : {};
}
