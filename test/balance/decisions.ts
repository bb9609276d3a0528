import { maxBy, minBy, uniq } from 'es-toolkit';

// Each is a question with answers that a player might really give. To push the plant every turn is not one: it wrecks the ship.
const DECISIONS = [
  ['How hard to jink', ['standard', 'never jink', 'always a full jink']],
  ['What range to fight at', ['standard', 'always close', 'always keep away']],
  ['Whether to take the snap shot', ['always the snap shot', 'never the snap shot']],
  ['What the sensors do', ['always paint', 'always jam', 'always listen']],
  ['Whether to push the plant', ['standard', 'always rest']],
  ['Whom the captain leads', ['always lead the gunners', 'always lead the pilot']],
  [
    'Whom to shoot first',
    ['largest first', 'smallest first'],
    (_, others) => uniq(others.flatMap(({ units }) => units.map(tonsOf))).length > 1,
  ],
  ['Whether to run or jump', ['always run', 'always plot'], ({ objective }) => objective.escape],
  [
    'How to hold the deck',
    ['standard', 'hold the posts', 'never take cover'],
    ({ objective }) => objective.repel,
  ],
];

const tonsOf = ({ design }) => design.tons;
const shipsOf = ({ units }) => units.map(({ design }) => design.name).join();

/** Each round of screening has so many ships' battles of each answer, and keeps so many decisions. */
const ROUNDS = [
  { shipBattles: 100, kept: 3 },
  { shipBattles: 400, kept: 1 },
];

async function weighed({ scoreOf }, scenario, decision, count, seed) {
  const scores = await Promise.all(
    decision.answers.map(async (policy) => ({
      policy,
      score: await scoreOf(scenario, count, { side: decision.side, policy, seed }),
    })),
  );
  const [best, worst] = [maxBy, minBy].map((pick) => pick(scores, ({ score }) => score));
  return { ...decision, best, worst, swing: best.score - worst.score };
}

/** The decision that moves a scenario's odds most. It is picked on some battles and measured on others, so that luck in the picking adds nothing. */
export async function greatestDecision(trials, scenario) {
  const { sides } = scenario;
  const isMirrored = uniq(sides.map(shipsOf)).length === 1;
  let field = (isMirrored ? sides.slice(0, 1) : sides).flatMap((side) => {
    const others = sides.filter((each) => each !== side);
    return DECISIONS.filter(([, , applies]) => !applies || applies(side, others)).map(
      ([question, answers]) => ({ side: side.id, question, answers }),
    );
  });
  const ships = sides.flatMap(({ units }) => units).length;
  for (const { shipBattles, kept } of ROUNDS) {
    const each = Math.ceil(shipBattles / ships);
    const all = await Promise.all(
      field.map((decision) => weighed(trials, scenario, decision, each, 'screen')),
    );
    field = all.sort((a, b) => b.swing - a.swing).slice(0, kept);
  }
  const [{ best, worst, ...decision }] = field;
  const answers = uniq([best.policy, worst.policy]);
  return weighed(trials, scenario, { ...decision, answers }, ships > 10 ? 100 : 400, '0');
}
