// The state of a campaign, which is the fold of its facts: the roster, the purse and its ledger, the
// calendar, and the story so far. It also gives the part of that state which the players may know.

import { omit } from 'es-toolkit';
import type { Holdings, RulesFile } from '#engine/files';
import { highestIdIn, withChanges, type News } from '../roster/changes.ts';
import { NO_HOLDINGS, shipsOf } from '../roster/holdings.ts';
import type { CampaignFact, CampaignHeading, Payment, ReportedBattle } from './facts.ts';

/** A payment, with its day and what the purse held after it. */
export interface LedgerEntry extends Payment {
  readonly day: number;
  readonly balance: number;
}

/** A battle of a campaign, and its day. */
export interface PastBattle extends ReportedBattle {
  readonly day: number;
}

/** A fact that still stands, as it is told. */
export interface StoryEntry {
  /** Its place in the log, from 1. */
  readonly entry: number;
  readonly type: CampaignFact['type'];
  /** The day on which it began. */
  readonly day: number;
  readonly text: string;
  readonly news: readonly News[];
  /** The hash of its battle, if it is one. */
  readonly battle?: string;
  readonly isSecret?: true;
}

/** How a campaign stands after some of its facts. It is plain JSON. */
export interface CampaignState extends Holdings {
  readonly id: string;
  readonly name: string;
  /** The id of the players' side, whose purse it is. */
  readonly party: string;
  /** How many facts its log has, undone ones included. */
  readonly facts: number;
  /** The days since it began. */
  readonly day: number;
  readonly credits: number;
  /** What its battles are fought under, unless a scenario says otherwise. */
  readonly rules: RulesFile;
  readonly ledger: readonly LedgerEntry[];
  readonly battles: readonly PastBattle[];
  readonly story: readonly StoryEntry[];
}

/** The facts that have not been undone. */
export function standing(facts: readonly CampaignFact[]): CampaignFact[] {
  const kept: CampaignFact[] = [];
  for (const fact of facts) {
    if (fact.type === 'undone') kept.pop();
    else kept.push(fact);
  }
  return kept;
}

export function stateAfter(
  { id, name, party }: CampaignHeading,
  all: readonly CampaignFact[],
): CampaignState {
  const facts = standing(all);
  const ledger: LedgerEntry[] = [];
  const battles: PastBattle[] = [];
  const story: StoryEntry[] = [];
  let day = 0;
  let credits = 0;
  const places = new Map(all.map((fact, index) => [fact, index + 1]));
  for (const fact of facts) {
    const { type, text, news = [], days = 0, payments = [], battle, isSecret } = fact;
    story.push({
      entry: places.get(fact) ?? 0,
      type,
      day,
      text,
      news,
      ...(battle && { battle: battle.hash }),
      ...(isSecret && { isSecret }),
    });
    if (battle) battles.push({ ...battle, day });
    for (const payment of payments) {
      credits += payment.credits;
      ledger.push({ day, ...payment, balance: credits });
    }
    day += days;
  }
  // A player's link may still hold an id that was undone, so that id is never given out again.
  const idsUsed = all.reduce((most, fact) => Math.max(most, highestIdIn(fact)), 0);
  return {
    id,
    name,
    party,
    facts: all.length,
    day,
    credits,
    rules: facts.findLast((fact) => fact.rules)?.rules ?? {},
    ...withChanges({ ...NO_HOLDINGS, idsUsed }, facts),
    ledger,
    battles,
    story,
  };
}

/** A campaign as its players know it. It has nothing of the other sides, and no sign of what the party had no part in. */
export function knownToParty(state: CampaignState): CampaignState {
  const { id, name, party, day, credits, ledger } = state;
  const isOwn = ({ side }: { readonly side: string }): boolean => side === party;
  // A ship that was taken from them is only something that they have lost, wherever it is now.
  const captured = shipsOf(state).flatMap((ship) =>
    (ship.takenFrom ?? [])
      .filter(isOwn)
      .map(
        (owner) =>
          ({ kind: 'ship', id: ship.id, name: owner.name, side: party, fate: 'lost' }) as const,
      ),
  );
  const story = state.story.filter(({ isSecret }) => !isSecret);
  return {
    id,
    name,
    party,
    facts: story.length,
    day,
    credits,
    rules: state.rules,
    sides: state.sides.filter((side) => side.id === party),
    roster: state.roster
      .filter(isOwn)
      .map((each) => (each.kind === 'ship' ? omit(each, ['takenFrom']) : each)),
    losses: [...state.losses.filter(isOwn), ...captured],
    idsUsed: 0,
    ledger,
    battles: state.battles
      .filter(({ side }) => side !== null)
      .map((battle) => ({ ...battle, key: '', ending: '' })),
    story: story.map((entry, index) => ({
      ...entry,
      entry: index + 1,
      news: entry.news.filter(isOwn),
    })),
  };
}

/** Why a page may not act on a campaign, if that has changed since the page showed it with so many facts. */
export function staleRefusal({ facts }: CampaignState, factsShown: number): string | undefined {
  return facts === factsShown
    ? undefined
    : 'The campaign has changed since this page showed it. Look again, and repeat that if it is still wanted.';
}
