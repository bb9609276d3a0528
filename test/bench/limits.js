// Fights battles at the manual's limits with the built command, and gives the time and peak memory of each step.
// Give their names to fight only some.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const MOST_MB = 2000;
const COMMAND = resolve('dist/cli.js');
const TELL_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const times = (length, each) => Array.from({ length }, (_, index) => each(index));

const fleets = ({ ships, sides = 2, turnLimit = 5, bot = 'standard', designs }) => ({
  turnLimit,
  sides: times(sides, (side) => ({
    id: `side-${side}`,
    bot,
    units: times(ships / sides, (ship) => ({
      name: `Ship ${ship}`,
      design: designs?.[side % designs.length] ?? 'patrol-cruiser',
      at: [30 * (side % 10) + (ship % 5), 9 * Math.floor(side / 10) + Math.floor(ship / 5)],
    })),
  })),
});

const giant = (weapon) => ({
  tl: 13,
  tons: 500_000,
  thrust: 2,
  computer: 5,
  batteries: [{ weapon, guns: 3, count: 1000 }],
});

const WATCHFUL = {
  tl: 12,
  tons: 400,
  thrust: 4,
  computer: 3,
  sensors: { activeEms: true, passiveEms: true, densitometer: true, neutrino: true },
  batteries: [
    { weapon: 'beam-laser', count: 8 },
    { weapon: 'missile', count: 2 },
  ],
};

const BATTLES = {
  ships: fleets({ ships: 500 }),
  sides: fleets({ ships: 500, sides: 100, designs: [WATCHFUL] }),
  drift: fleets({ ships: 500, turnLimit: 110, bot: 'drift' }),
  missiles: fleets({ ships: 2, turnLimit: 8, designs: [giant('missile'), giant('beam-laser')] }),
  people: {
    turnLimit: 1,
    map: times(250, () => '. '.repeat(250).trim()).join('\n'),
    sides: times(2, (side) => ({
      people: times(250, (row) => ({ design: 'soldier', at: [115 + 20 * side, row] })),
    })),
  },
  turns: fleets({ ships: 2, turnLimit: 10_000, bot: 'drift' }),
  fork: fleets({ ships: 2, turnLimit: 6000, bot: 'drift' }),
  past: fleets({ ships: 502 }),
};

function measure(cwd, args, wanted = 0) {
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MOST_MB}`, '--import', TELL_PEAK, COMMAND, ...args],
    { cwd, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] },
  );
  const [seconds, peak] = [(performance.now() - started) / 1000, Number(output[3]) / 1024];
  const failed = status !== wanted || peak > MOST_MB;
  if (failed) process.exitCode = 1;
  return `${args[0]} ${seconds.toFixed(1)} s, ${Math.round(peak)} MB${failed ? ' (FAILED)' : ''}`;
}

const chosen = process.argv.slice(2);
for (const [name, scenario] of Object.entries(BATTLES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'vectorlock-limits-'));
  const recording = join(folder, 'battle.jsonl');
  writeFileSync(join(folder, 'scenario.json'), JSON.stringify(scenario));
  const run = ['run', 'scenario.json', '--seed', '1', '--record', recording];
  const results = [measure(folder, run, name === 'past' ? 2 : 0)];
  if (existsSync(recording)) {
    results.push(`a file of ${Math.round(statSync(recording).size / 1e6)} MB`);
    results.push(measure(folder, ['replay', recording]));
  }
  if (name === 'fork')
    results.push(measure(folder, ['fork', recording, '--turn', '0', '--record', 'fork.jsonl']));
  console.log(`${name}: ${results.join('; ')}`);
  rmSync(folder, { recursive: true });
}
