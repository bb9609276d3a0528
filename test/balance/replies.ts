// Trains the best reply to `standard` in a matchup, and keeps its figures in `replies.json`. Each
// takes long, so it is trained again only when asked for, and counts only while nothing that it rests on has changed.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { STANDARD_POLICY } from '../../engine/bots/index.ts';
import { RULES_REVISION } from '../../engine/rules/tables/rules.ts';
import { learnReply } from '../../engine/trials/training/reply.ts';
import { pool } from './pool.ts';
import { textOf } from './trials.ts';

const FILE = 'test/balance/replies.json';
/** About as many as two cores learn from in ten minutes. It is a count, so that every machine learns the same reply. */
const BATTLES = 100_000;

const digestOf = ({ scenario }) =>
  createHash('sha256')
    .update(JSON.stringify([RULES_REVISION, STANDARD_POLICY, textOf(scenario)]))
    .digest('hex')
    .slice(0, 16);

const kept = () => JSON.parse(readFileSync(FILE, 'utf8'));

/** A matchup's figures, unless they are of another `standard` or another scenario. */
export function replyIn(matchup) {
  const reply = kept()[matchup.name];
  return reply?.digest === digestOf(matchup) ? reply : undefined;
}

export async function trainReply(matchup) {
  console.log(`Training a reply in ${matchup.name}, for about ten minutes.`);
  const sparring = { scenario: textOf(matchup.scenario), side: matchup.replying };
  const { reply, baseline, gain, battles } = await learnReply(
    {
      study: (lesson) => pool.run({ kind: 'study', ...sparring, lesson }),
      trial: (trial) => pool.run({ kind: 'trial', ...sparring, trial }),
    },
    { battles: BATTLES },
  );
  const figures = {
    digest: digestOf(matchup),
    battles,
    score: reply.score.rate,
    baseline: baseline.score.rate,
    gain: gain.rate,
    medianTurns: reply.medianTurns,
    draws: reply.draws,
    range: reply.habits.range,
  };
  writeFileSync(FILE, `${JSON.stringify({ ...kept(), [matchup.name]: figures }, null, 2)}\n`);
}
