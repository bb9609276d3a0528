// Times `campaign show` on a campaign of 20 battles and on one of 200. docs/reference/campaigns.md has the figure.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'es-toolkit';
import { Campaign, Game, loadScenario, readRecording } from '../../dist/index.js';

const SIZES = [20, 200];
const RUNS = 7;
const sceneOf = (own, enemy) => ({
  file: 'scene.json',
  content: JSON.stringify({
    houseRules: 'action-stations',
    turnLimit: 6,
    sides: [{ id: 'party', units: [own] }, enemy],
  }),
});
const crew = ['pilot', 'gunner', 'sensors', 'engineer'].map((station) => ({
  name: `The ${station}`,
  station,
  design: 'spacer',
}));
const own = { name: 'Heron', design: 'patrol-cruiser', at: [0, 0], crew };
const enemy = (battle) => ({
  id: 'pirates',
  new: true,
  units: [{ name: `Raider ${battle}`, design: 'free-trader', at: [8, 0] }],
});

const folder = mkdtempSync(join(tmpdir(), 'vectorlock-'));
const fileOf = (battles) => join(folder, `${battles}.jsonl`);
const campaign = Campaign.start(sceneOf(own, enemy(0)), { seed: 'bench', credits: 1e11 });
for (let battle = 1; battle <= SIZES.at(-1); battle++) {
  const game = Game.start(
    loadScenario(sceneOf(own, enemy(battle)), { campaign: campaign.state }),
    String(battle),
  );
  while (!game.state.outcome) game.play();
  campaign.report(readRecording(game.recording));
  campaign.act({ type: 'refit', port: 'A' });
  if (SIZES.includes(battle)) writeFileSync(fileOf(battle), campaign.text);
}

function timeOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

const show = (battles) =>
  execFileSync(process.execPath, ['dist/cli.js', 'campaign', 'show', fileOf(battles)]);
const runs = Array.from({ length: RUNS }, () =>
  SIZES.map((battles) => timeOf(() => show(battles))),
);
const [small, large] = SIZES.map((_, place) => median(runs.map((run) => run[place])));
console.log(
  `20 battles: ${Math.round(small)} ms. 200 battles: ${Math.round(large)} ms, which is ${(large / small).toFixed(2)} times as long.`,
);
rmSync(folder, { recursive: true });
