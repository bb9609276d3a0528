import type { Design } from '../battle/design.ts';
import { sum } from '../lists.ts';
import { weaponOf, type Rules } from '../tables/rules.ts';
import type { Scenario } from './scenario.ts';

function shotsWanted({ batteries }: Design, rules: Rules): number {
  return sum(batteries, ({ weapon, bearing }) =>
    weaponOf(rules, weapon).kind === 'sand' ? 0 : bearing,
  );
}

/** What is legal in a design but will not work in play. */
export function designCautions(design: Design, rules: Rules): string[] {
  const wanted = shotsWanted(design, rules);
  const shots = design.gunners + rules.fire.extraShots;
  const { tons = Infinity, crew = 0, command = false, addOns = 0 } = design.bridge ?? {};
  const room = crew + Number(command);
  const cautions: [boolean, string][] = [
    [tons < room, `has a bridge of ${tons} tons, and its crew needs ${room}`],
    [addOns > crew, `has ${addOns} control add-ons for a bridge crew of ${crew}`],
    [design.thrust === 0, 'has no thrust, so it cannot manoeuvre'],
    [Object.keys(design.sensors).length === 0, 'has no sensors, so it can never lock a target'],
    [wanted > shots, `has ${wanted} batteries to fire, but gunners for only ${shots} a turn`],
    [wanted > 0 && design.computers < 2, 'has no computer to spare for gunnery'],
    [design.batteries.some(({ salvos }) => salvos === 0), 'has a missile battery with no salvos'],
  ];
  return cautions.filter(([applies]) => applies).map(([, caution]) => `${design.name} ${caution}`);
}

/** What is legal in a scenario, or in its designs, but will not work in play. */
export function scenarioCautions({ sides, rules }: Scenario): string[] {
  const designs = sides.flatMap(({ units }) => units.map(({ design }) => design));
  const cautions = new Set(designs.flatMap((design) => designCautions(design, rules)));
  if (designs.every((design) => shotsWanted(design, rules) === 0)) {
    cautions.add('no ship has a weapon, so no side can defeat another');
  }
  return [...cautions];
}
