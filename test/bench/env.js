// Compares `vectorlock env`, driven from Python, with a `Simulation` that `standard` plays. docs/internals/speed.md has the figure.
import { execFileSync } from 'node:child_process';
import { BOTS, setUp, Simulation, stockScenario } from '../../dist/index.js';

const [WARMING, SECONDS] = [3, 3];

function simulated(scenario, seconds) {
  const start = setUp(stockScenario(scenario));
  const started = performance.now();
  const die = (faces) => 1 + Math.floor(Math.random() * faces);
  let steps = 0;
  for (let battle = 0; performance.now() - started < 1000 * seconds; battle++) {
    const simulation = new Simulation(start, String(battle));
    for (; !simulation.outcome; steps++) {
      const orders = start.sides.map(({ id }) => [
        id,
        BOTS.standard.play(simulation.view(id), die),
      ]);
      simulation.step(Object.fromEntries(orders));
    }
  }
  return (1000 * steps) / (performance.now() - started);
}

for (const scenario of ['duel', 'all-hands']) {
  simulated(scenario, WARMING);
  const direct = simulated(scenario, SECONDS);
  const words = ['test/bench/env.py', scenario, WARMING, SECONDS].map(String);
  const driven = Number(execFileSync('python3', words, { encoding: 'utf8' }));
  console.log(
    `${scenario}: ${Math.round(driven)} steps a second from Python, and ${Math.round(direct)} in a Simulation: ${(driven / direct).toFixed(2)}`,
  );
}
