// Shows what each file of a folder imports as, to be checked by eye, and has each ship fight its twin.
// Usage: node scripts/survey-ships.js FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importShips, InputError, loadScenario, runBatch } from '../dist/index.js';

const BATTLES = 3;
const [folder] = process.argv.slice(2);

async function fightTwin(file, system) {
  const sides = [-20, 20].map((q) => ({ units: [{ design: file, at: [q, 0] }] }));
  const twins = loadScenario(
    { file: 'twins', content: JSON.stringify({ turnLimit: 30, sides }) },
    { system },
  );
  const { crashes, rejectedOrders } = await runBatch(twins, { battles: BATTLES });
  return crashes + rejectedOrders;
}

function lineOf(design) {
  const { tons, armour, thrust, jump, computer, computers, gunners, sensors, batteries, hits } =
    design;
  const points = ['hull', 'power', 'manoeuvre', 'jump'].map((system) => hits[system].join('/'));
  const guns = batteries.map(({ weapon, mount, factor, guns, count, bearing, salvos }) =>
    [
      `${count}(${bearing})`,
      mount === 'turret' ? `x${guns}` : ` ${mount}${factor ?? ''}`,
      ` ${weapon}`,
      salvos ? `*${salvos}` : '',
    ].join(''),
  );
  return [
    `${tons}t armour ${armour} ${thrust}G J${jump} computer ${computer}*${computers} gunners ${gunners}`,
    points.join(' '),
    Object.entries(sensors)
      .map((sensor) => sensor.join(' '))
      .join(', '),
    guns.join(', '),
  ].join(' | ');
}

let [ships, faults] = [0, 0];
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || entry.name.endsWith('.md')) continue;
  try {
    const read = importShips({
      file: entry.name,
      content: readFileSync(join(entry.parentPath, entry.name)),
    });
    for (const { design, file, notes } of read.ships) {
      const troubles =
        (await fightTwin(file, 'megatraveller')) + (await fightTwin(file, 'storyteller'));
      console.log(
        `${entry.name} ${design.name}, TL${design.tl}, Cr${design.cost ?? '?'}\n  ${lineOf(design)}`,
      );
      if (design.craft)
        console.log(
          `  carries ${design.craft.map((each) => `${each.count} ${each.design.name}`).join(', ')}`,
        );
      for (const { message } of notes.filter(({ kind }) => kind === 'slip'))
        console.log(`  slip: ${message}`);
      if (troubles > 0) console.log(`  ${troubles} crashes or rejected orders against its twin`);
      [ships, faults] = [ships + 1, faults + troubles];
    }
    for (const { design } of read.vehicles) console.log(`${entry.name} ${JSON.stringify(design)}`);
    for (const { file } of read.people) console.log(`${entry.name} ${JSON.stringify(file)}`);
    if (read.errors.length > 0) throw new InputError(...read.errors);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(error.message);
    faults += 1;
  }
}
console.log(`${ships} ships, and ${faults} faults.`);
process.exitCode = faults > 0 ? 1 : 0;
