import { expect, test } from 'vitest';
import {
  legalOrders,
  previewFire,
  runBattle,
  setUp,
  Simulation,
  stockScenario,
} from '../../engine/index.ts';
import { Environment, replyTo } from '../../engine/trials/index.ts';

function viewIn(phase) {
  const simulation = new Simulation(setUp(stockScenario('duel')), 'my seed');
  while (simulation.state.phase !== phase) simulation.step();
  return simulation.view('blue');
}

const unit = 'blue/Vigilant';
const burn = { type: 'burn', unit, burn: [0, 4] };
const answerIn = (view, question) => replyTo(question, { view, seed: '1' }).answer;

test('a program is told the legal orders and the odds that a module can work out', () => {
  const [moving, firing] = [viewIn('movement'), viewIn('fire')];
  expect(answerIn(moving, { ask: 'legal' })).toEqual(legalOrders(moving));
  const shot = { type: 'fire', unit, battery: 'beam-laser-1', target: 'C1' };
  expect(answerIn(firing, { ask: 'odds', orders: [shot, burn] })).toEqual([
    previewFire(firing, shot),
    { refused: expect.any(String) },
  ]);
  const others = [burn, { type: 'overload', unit }, { type: 'runDark', unit, dark: true }];
  expect(answerIn(moving, { ask: 'odds', orders: others })).toMatchObject([
    { theirs: [{ contact: 'C1' }] },
    { station: 'engineer', chance: expect.any(Number) },
    null,
  ]);
});

test('standard’s orders can be had with one of them changed', () => {
  const view = viewIn('movement');
  const usual = answerIn(view, { ask: 'standard' });
  const changed = answerIn(view, { ask: 'standard', with: [burn] });
  expect(changed).toEqual([...usual.filter(({ type }) => type !== 'burn'), burn]);
});

test('playouts show that striking loses, and stop after the turns that are asked for', () => {
  const view = viewIn('movement');
  const candidates = [[{ type: 'strike', unit }], [burn]];
  const [struck, fought] = answerIn(view, { ask: 'playouts', candidates, playouts: 8 });
  expect([struck.score, fought.wins > 0]).toEqual([0, true]);
  const [brief] = answerIn(view, { ask: 'playouts', candidates: [[burn]], turns: 1 });
  expect(brief).toMatchObject({ wins: 0, losses: 0, score: 0.5 });
});

test.each([
  [{ ask: 'secrets' }, 'ask'],
  [{ ask: 'legal', unit: 'red/Magpie' }, 'blue/Vigilant'],
  [{ ask: 'odds', orders: [{ type: 'burn' }] }, 'orders.0'],
  [{ ask: 'standard', with: [{ ...burn, burn: [9, 9] }] }, 'cannot be given'],
  [{ ask: 'playouts', candidates: [[{ ...burn, burn: [9, 9] }]] }, 'cannot be given'],
  [{ ask: 'playouts', candidates: [] }, 'candidates'],
])('%j gets an error', (question, words) => {
  expect(replyTo(question, { view: viewIn('movement'), seed: '1' }).error).toContain(words);
});

function driving(name, sides) {
  const environment = new Environment(stockScenario(name), sides);
  return (request) => {
    const { answer, error } = JSON.parse(JSON.stringify(environment.replyTo(request)));
    return error ?? answer;
  };
}

const choicesBy = ({ sides }, choose) =>
  Object.fromEntries(
    Object.values(sides).flatMap(({ ships }) =>
      Object.entries(ships).map(([id, numbers]) => [id, choose(numbers)]),
    ),
  );

test.each(['views', 'numbers'])(
  'a battle of %s that takes all advice is standard’s own',
  async (observe) => {
    const ask = driving('duel', ['blue']);
    let seen = ask({ ask: 'reset', seed: '7', observe });
    while (!seen.isOver)
      seen = ask({
        ask: 'step',
        ...(observe === 'numbers'
          ? { choices: choicesBy(seen, ({ advice }) => advice) }
          : { orders: { blue: ask({ ask: 'standard', side: 'blue' }) } }),
      });
    const { turns, winner, state } = await runBattle(stockScenario('duel'), { seed: '7' });
    expect([seen.turn, seen.sides.blue.reward]).toEqual([turns, winner === 'blue' ? 1 : -1]);
    expect(ask({ ask: 'view', side: 'blue' }).units[0]).toEqual(state.units[0]);
    expect(ask({ ask: 'step' })).toBe('The battle is over.');
  },
);

test.each([
  ['all-hands', ['crew', 'raiders']],
  ['run-for-jump', stockScenario('run-for-jump').sides.map(({ id }) => id)],
  ['fighter-strike', stockScenario('fighter-strike').sides.map(({ id }) => id)],
])('in %s, every option that a mask leaves open is taken', (name, sides) => {
  const ask = driving(name, sides);
  const { decisions, inputs } = ask({ ask: 'about' });
  let picks = 0;
  const choose = (numbers) => {
    expect(numbers.inputs).toHaveLength(inputs.length);
    expect(numbers.mask.map(({ length }) => length)).toEqual(
      decisions.map(({ options }) => options.length),
    );
    return numbers.mask.map((row) => {
      const open = [...row].flatMap((mark, option) => (mark === '1' ? option : []));
      return open[(picks += 7919) % open.length];
    });
  };
  for (const seed of [1, 2]) {
    let seen = ask({ ask: 'reset', seed, observe: 'numbers' });
    while (!seen.isOver) {
      seen = ask({ ask: 'step', choices: choicesBy(seen, choose) });
      expect(seen).toEqual(expect.objectContaining({ sides: expect.anything() }));
      expect(Object.values(seen.sides).flatMap(({ rejected }) => rejected)).toEqual([]);
    }
  }
  expect(picks).toBeGreaterThan(0);
});

test('a clone plays on by itself, and a refused step changes nothing', () => {
  const ask = driving('duel', ['blue']);
  ask({ ask: 'reset', observe: 'numbers' });
  ask({ ask: 'clone', to: 'copy' });
  expect(ask({ ask: 'step', choices: { [unit]: [9999] } })).toContain('is not open');
  expect(ask({ ask: 'step', orders: { red: [] } })).toContain('driven side');
  expect(ask({ ask: 'view', side: 'red' })).toContain('driven side');
  const step = (battle) => ask({ ask: 'step', battle, choices: { [unit]: [3] } });
  expect(step('copy')).toEqual(step(0));
  ask({ ask: 'drop', battle: 'copy' });
  expect(step('copy')).toContain('there is no battle');
});
