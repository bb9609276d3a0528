import type { Command } from 'commander';
import { STOCK, stockDesign, stockScenario } from '#engine/host';
import { STANDARD_RULES } from '#engine/model';
import { BOTS } from '#engine/play';
import { outlineOf } from '#engine/words';
import { jsonOption, type JsonOption } from '../options.ts';
import { columns, print, printJson } from '../output.ts';

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the stock scenarios, designs, people, vehicles and bots')
    .addOption(jsonOption())
    .action(list);
}

function list({ json }: JsonOption): void {
  const scenarios = STOCK.scenarios.map((id) => {
    const { name, description } = stockScenario(id);
    return { id, name, description };
  });
  const designs = STOCK.designs.map((id) => {
    const design = stockDesign(id);
    return { id, name: design.name, description: outlineOf(design) };
  });
  const people = Object.entries(STANDARD_RULES.people).map(
    ([id, { name, upp, armour, weapons }]) => ({
      id,
      name,
      description: [
        upp,
        armour,
        ...weapons.map((each) => (typeof each === 'string' ? each : each.weapon)),
      ]
        .filter((word) => word !== 'none')
        .join(', '),
    }),
  );
  const vehicles = Object.entries(STANDARD_RULES.vehicles).map(
    ([id, { name, armour, speed, seats, weapons }]) => ({
      id,
      name,
      description: [`armour ${armour}`, `${speed} m a round`, `${seats} seats`, ...weapons].join(
        ', ',
      ),
    }),
  );
  const bots = Object.entries(BOTS).map(([id, { name }]) => ({ id, name }));
  if (json) {
    printJson({ scenarios, designs, people, vehicles, bots });
    return;
  }
  const table = (
    entries: readonly { id: string; name: string; description?: string }[],
  ): string[] => columns(entries.map(({ id, name, description }) => ['', id, description ?? name]));
  print([
    'Scenarios',
    ...table(scenarios),
    '',
    'Designs',
    ...table(designs),
    '',
    'People',
    ...table(people),
    '',
    'Vehicles',
    ...table(vehicles),
    '',
    'Bots',
    ...table(bots),
  ]);
}
