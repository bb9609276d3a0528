// `npm run balance` runs this. It measures every target, writes docs/internals/balance.md, and fails if one is missed.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { held, inTurn, table } from './markdown.ts';
import { MATCHUPS } from './matchups.ts';
import { runKept } from './pool.ts';
import { replyIn, trainReply } from './replies.ts';
import { MISSED, stamp } from './stamp.ts';
import { decisions, everyAction, fairFights } from './stock-sections.ts';
import {
  COURSE,
  DRAWS,
  HABITS,
  marginOf,
  percent,
  SKILLS,
  THE_HOUR,
  TURNS,
  untilClear,
} from './targets.ts';
import { trialsBy } from './trials.ts';

const { values } = parseArgs({ options: { replies: { type: 'string' } } });
const untrained = MATCHUPS.filter((matchup) => !replyIn(matchup));
const wanted = values.replies === 'all' ? Infinity : Number(values.replies ?? 0);
for (const matchup of untrained.slice(0, wanted)) await trainReply(matchup);

const trials = trialsBy(runKept);

async function tableOf(what, targets, matchups = MATCHUPS, samples = undefined) {
  const rows = await inTurn(what, targets, async (target) => {
    const cells = matchups.map(async (matchup) => {
      const { text, isMet } = await untilClear(target, trials, matchup, samples);
      return held(text, isMet);
    });
    return [target.name, target.wanted, ...(await Promise.all(cells))];
  });
  return table(['', 'Wanted', ...matchups.map(({ name }) => name)], rows, 2);
}

function replies() {
  const figures = [
    ['The reply’s gain', 'at most 0.12', { most: 0.12 }, 'gain', (gain) => gain.toFixed(2)],
    ['Median turns against it', '6 to 14', TURNS, 'medianTurns', String],
    ['Draws against it', 'at most 8%', DRAWS, 'draws', percent],
  ];
  const rows = figures.map(([name, wantedWords, target, key, show]) => [
    name,
    wantedWords,
    ...MATCHUPS.map(replyIn).map((reply) =>
      reply
        ? held(show(reply[key]), marginOf(target, reply[key]) >= 0)
        : held('not measured', false),
    ),
  ]);
  return table(['', 'Wanted', ...MATCHUPS.map(({ name }) => name)], rows, 2);
}

const allHands = MATCHUPS.filter(({ name }) => name === 'All hands');
const page = [
  '# Balance',
  '',
  'This page checks that the stock battles are fair, that they fit an evening, and that every player’s choices matter. A figure in bold misses its target.',
  '`npm run balance` measures the figures and writes the page, and gives the same figures on any machine. Ship battles use the [`action-stations`](../rules/action-stations.md) house rules. The `standard` bot plays every side, unless a row says otherwise.',
  '',
  'Most tables have five matchups: `duel`, `all-hands`, and the duel with red in a corsair, a system defence boat or a close escort. To make the last two even fights, both the boat and its enemy have Gunnery-3, and the escort has Gunnery-0.',
  'A **score** counts a win as 1 and a draw as a half. In `all-hands`, the score is that of the side `crew`. In the other matchups, half of the battles are fought from each side, so `standard` scores 0.50 against itself.',
  'Each measurement uses 200 battles, and then 400, 1,000 and 2,000. It stops once its result is 2.5 standard errors from its target. So a score near its target is good to about ±0.02, and one far from its target to about ±0.07.',
  '',
  '## How a battle goes',
  '',
  ...(await tableOf('how a battle goes', COURSE)),
  '',
  '## Against the best reply',
  '',
  'A **reply** is a bot that is [trained](../reference/bots.md#training-a-bot) to beat `standard` in one matchup. It plays the crew in `all-hands`, and red elsewhere. It learns from 100,000 battles, which take about ten minutes on two cores. Its **gain** is its score minus the score of `standard` on the same side, in the same 2,000 fresh battles.',
  'These figures are kept until `standard` or the matchup changes. `npm run balance -- --replies all` trains every reply that is missing, and `--replies 1` trains only the first of those.',
  '',
  ...replies(),
  '',
  'The defence boat’s battles are the longest. It can jink with all its thrust, since a hard burn does its missiles no harm, and the cruiser’s lasers do little against its armour.',
  '',
  '## No answer is always right',
  '',
  'Each row is a bot that plays as `standard` does, except that one station always makes the same choice, or does nothing. The figure is how far its score falls below that of `standard`. The row “never burn” gives the score itself.',
  'To bear down is to burn straight at the enemy, and to close is to make for Short range. The snap shot is [firing in passing](../rules/ships.md#firing-in-passing), in the middle of a move. The bots are in `test/balance/policies.ts`.',
  '',
  ...(await tableOf('the habits', HABITS)),
  '',
  '## Every skill counts',
  '',
  'Each cell has a side’s score when its crew has that skill at 0, and then its score with the skill at 4.',
  '',
  ...(await tableOf('the skills', SKILLS)),
  '',
  '## How long a battle takes at the table',
  '',
  'Five players take a station each, throw their own dice, accept the suggested orders, and agree to end a decided battle early. These are the medians of 200 battles.',
  '',
  ...(await tableOf('the hour', THE_HOUR, allHands, [200])),
  '',
  ...(await everyAction(trials)),
  '',
  ...(await decisions(trials)),
  '',
  ...(await fairFights(trials)),
  '',
  stamp(),
  '',
].join('\n');
writeFileSync('docs/internals/balance.md', page);
process.exitCode = Number(page.includes(MISSED));
