// The check behind `tournament --gate`. It fails if the entrant has fallen below its place, or if any
// of its battles went wrong.

import { must } from '#engine/base';
import type { Ledger, TournamentTable } from '#engine/trials';
import { list } from '#engine/narration';
import { TROUBLES, type Verdict } from '../trials/verdicts.ts';
import { whyLost, type Comparison } from '../trials/why-lost.ts';
import { planOf, type Draw } from './draw.ts';

export interface Gate {
  readonly name: string;
  /** The lowest place that it may have. */
  readonly place: number;
}

export interface GateResult extends Gate {
  readonly ok: boolean;
  readonly failures: readonly Verdict[];
  /** For a bot that has fallen, its habits beside those of the best. */
  readonly comparison?: Comparison | undefined;
}

interface Played {
  readonly draw: Draw;
  readonly ledger: Ledger;
  readonly table: TournamentTable;
  /** How long a user's bot may think. */
  readonly botSeconds: number;
}

/** An entrant loses a place only to one that is above it beyond doubt, so luck alone seldom fails a gate. */
export async function judgeGate(gate: Gate, played: Played): Promise<GateResult> {
  const { ledger, table } = played;
  const { name, place } = gate;
  const { below } = must(
    table.standings.find((each) => each.name === name),
    'entrant',
  );
  const bouts = table.meetings.flatMap((each) =>
    each.name === name ? ledger.boutsOf(each.pairing) : [],
  );
  const troubles = Object.entries(TROUBLES).flatMap(([kind, failure]) =>
    bouts.some(([, , found = {}]) => kind in found) ? { ...failure, ok: false } : [],
  );
  const [best] = below;
  if (best === undefined || below.length < place)
    return { ...gate, ok: troubles.length === 0, failures: troubles };
  const fall = { name: 'place', ok: false, message: `${name} has fallen below ${list(below)}` };
  const comparison = troubles.length === 0 ? await compare(name, best, played) : undefined;
  return { ...gate, ok: false, failures: [fall, ...troubles], comparison };
}

function compare(
  loser: string,
  rival: string,
  { draw, ledger, botSeconds }: Played,
): Promise<Comparison | undefined> | undefined {
  const [own = 0, theirs = 0] = [loser, rival].map((name) =>
    draw.entrants.findIndex((each) => each.name === name),
  );
  if (!draw.entrants[own]?.bot || !draw.entrants[theirs]?.bot) return undefined;
  const pairing = ledger.pairings.findIndex((two) => two.includes(own) && two.includes(theirs));
  const plan = planOf(draw, must(ledger.pairings[pairing], 'pairing'), botSeconds);
  // The battle with the same seed has the two entrants in each other's places.
  const sidesIn = (battle: number): readonly string[] =>
    plan.sidesIn(own < theirs ? battle : battle ^ 1);
  return whyLost({ bots: [loser, rival], plan, fought: ledger.boutsOf(pairing).length, sidesIn });
}
