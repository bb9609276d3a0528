// Asks for encounters for each stock ship, and for any files named, and fights each afresh. docs/reference/encounters.md has the figures.
import { readFileSync } from 'node:fs';
import {
  findEncounters,
  loadDesign,
  loadScenario,
  runBatch,
  STOCK,
  stockDesign,
} from '../../dist/index.js';

const [CHANCES, BATTLES, MOST_OFF] = [[0.7, 0.5, 0.85, 0.3], 600, 0.08];

const files = process.argv.slice(2);
const ships =
  files.length > 0
    ? files.map((file) => loadDesign({ file, content: readFileSync(file) }, { ship: '1' }))
    : STOCK.designs.map(stockDesign);
for (const [index, design] of ships.entries()) {
  const chance = CHANCES[index % CHANCES.length];
  let cost = 0;
  const found = findEncounters(design, { chance, onProgress: ({ duels }) => (cost = duels) });
  const real = [];
  for (const { scenario } of found) {
    const loaded = loadScenario({ file: 'encounter', content: JSON.stringify(scenario) });
    real.push((await runBatch(loaded, { battles: BATTLES, seed: 'fresh' })).winRates.players.rate);
  }
  console.log(
    `${design.name}, asked ${chance}: ${real.map((rate) => rate.toFixed(2)).join(', ') || 'none found'}; ${cost} duels`,
  );
  if (real.some((rate) => Math.abs(rate - chance) > MOST_OFF)) process.exitCode = 1;
}
