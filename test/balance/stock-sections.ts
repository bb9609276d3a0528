// The balance page's sections about all the stock scenarios.
import { maxBy, meanBy } from 'es-toolkit';
import { STOCK, stockScenario } from '../../engine/index.ts';
import { DEED_WORDS } from '../../engine/narration/habits.ts';
import { capital } from '../../engine/narration/words.ts';
import { greatestDecision } from './decisions.ts';
import { held, inTurn, table } from './markdown.ts';
import { ACTIONS, percent, sharesOf, turnsOf } from './targets.ts';

/** A battle costs about as much as it has ships. */
const battlesOf = ({ sides }) => (sides.flatMap(({ units }) => units).length > 10 ? 100 : 300);
const plainly = (trials, scenario) =>
  trials.fought(scenario, battlesOf(scenario), { isWatched: true });

const OF_SHIPS = STOCK.scenarios.filter((id) => stockScenario(id).rules.jinking.on);

const LEAST_SHARE = 0.08;

export async function everyAction(trials) {
  const sides = await inTurn('the actions taken', OF_SHIPS, async (id) => {
    const scenario = stockScenario(id);
    const { habits } = await plainly(trials, scenario);
    return scenario.sides.map((side) => ({ id, side: side.id, shares: sharesOf(habits, side.id) }));
  });
  const rows = [...Object.values(ACTIONS).flat(), 'snapShot'].map((action) => {
    const { id, side, shares } = maxBy(sides.flat(), (each) => each.shares[action]);
    const share = shares[action];
    return [
      capital(DEED_WORDS[action]),
      `\`${id}\`, ${side}`,
      held(percent(share), share >= LEAST_SHARE),
    ];
  });
  return [
    '## Every action has its place',
    '',
    `For each action, some side in some stock scenario should take it in at least ${percent(LEAST_SHARE)} of the turns in which that side senses an enemy.`,
    '',
    ...table(['A ship', 'Most often in', 'Share of turns'], rows, 2),
  ];
}

const AIM = 30;

export async function decisions(trials) {
  const answer = ({ policy, score }) =>
    `${policy === 'standard' ? 'as standard does' : policy}: ${percent(score)}`;
  const rows = await inTurn('the decisions', OF_SHIPS, async (id) => {
    const { side, question, best, worst, swing } = await greatestDecision(
      trials,
      stockScenario(id),
    );
    const points = Math.round(100 * swing);
    return [`\`${id}\``, side, question, answer(best), answer(worst), held(points, points >= AIM)];
  });
  return [
    '## The decision that matters most',
    '',
    'The same few decisions, which are in `test/balance/decisions.ts`, are tried for each side. The decision whose best and worst answers score farthest apart is then measured afresh, with 400 battles of each answer, or 100 in `fleet`. To “plot” is to escape by jump, and to “hold the posts” is to stay put in cover.',
    `The best answer should score at least ${AIM} percentage points more than the worst.`,
    '',
    ...table(['Scenario', 'Side', 'Decision', 'Best answer', 'Worst answer', 'Points'], rows, 5),
  ];
}

const NOT_MEANT = 'Not meant for Storyteller.';
/** Every side wins at least this share of what it would in an even fight. */
const FAIR = 0.4;

async function fairness(trials, scenario, isMeant) {
  const { battles } = await plainly(trials, scenario);
  const wins = scenario.sides.map(({ id }) => [
    id,
    meanBy(battles, ({ winners }) => Number(winners.includes(id))),
  ]);
  const isFair =
    wins.every(([, share]) => share >= FAIR / wins.length) &&
    meanBy(battles, ({ atLimit }) => Number(atLimit)) < 0.15;
  const text = wins.map(([id, share]) => `${id} ${percent(share)}`).join(', ');
  return `${isMeant ? held(text, isFair) : `not designed for Storyteller: ${text}`}; ${turnsOf(battles)} turns`;
}

export async function fairFights(trials) {
  const rows = await inTurn('the fair fights', STOCK.scenarios, async (id) => {
    const own = stockScenario(id);
    const pools = stockScenario(id, { system: 'storyteller' });
    return [
      `\`${id}\``,
      own.rules.system === 'storyteller' ? '' : await fairness(trials, own, true),
      await fairness(trials, pools, !own.description.endsWith(NOT_MEANT)),
    ];
  });
  return [
    '## Fair fights',
    '',
    'Each cell has the sides’ wins and the median length, in 300 battles, or 100 of `fleet`. A win that allies share counts for each of them.',
    'A fight is fair if each side wins at least two fifths of an even share, which is 20% when there are two sides. Also, fewer than 15% of its battles may reach the turn limit.',
    '',
    ...table(['Scenario', 'MegaTraveller', 'Storyteller'], rows, 3),
  ];
}
