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
  '`npm run balance` measures these figures and writes this page. But for the replies, which are trained by the clock, it gives the same figures on any machine.',
  'All are under [`action-stations`](../rules/action-stations.md) where a scenario has ships that fight, with the `standard` bot on every side unless a row says otherwise.',
  '',
  'There are five matchups: `duel`, `all-hands`, and the duel with red in a corsair, a system defence boat or a close escort. The escort has Gunnery-0, which makes that an even fight. The boat has Gunnery-3, for the same reason.',
  'A score counts a win as 1 and a draw as a half. In `all-hands` it is the crew’s. Elsewhere half the battles are fought from each side, so `standard` scores 0.50 against itself.',
  'A figure is measured with 200, 400, 1,000 and then 2,000 battles, and stops once it is 2.5 standard errors from its target. So a score near its target is good to about ±0.02, and one far from it to about ±0.07.',
  '',
  '## How a battle goes',
  '',
  ...(await tableOf('how a battle goes', COURSE)),
  '',
  '## Against the best reply',
  '',
  'A reply is [trained](../reference/bots.md#training-a-bot) for ten minutes of two cores’ time, for the crew in `all-hands` and elsewhere for red. Its gain is its score less that of `standard`, on the same 2,000 fresh seeds.',
  'These figures are kept until `standard` or the matchup changes. `npm run balance -- --replies all` trains those that are missing, and `--replies 1` the first of them.',
  '',
  ...replies(),
  '',
  '## No answer is always right',
  '',
  'Each captain plays as `standard` does but for one rule, which is in `test/balance/policies.ts`. To bear down is to burn straight at the enemy, and to close is to make for Short range.',
  '',
  ...(await tableOf('the habits', HABITS)),
  '',
  '## Every skill counts',
  '',
  "A ship's score with one skill at 0, and at 4.",
  '',
  ...(await tableOf('the skills', SKILLS)),
  '',
  '## The hour',
  '',
  'Five players take a station each, throw their own dice, commit the orders that are filled in, and take the end when it is offered. These are the medians of 200 battles.',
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
