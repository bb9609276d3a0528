import { sumBy } from 'es-toolkit';
import type { Placement } from '../battle/commission.ts';
import type { Design } from '../battle/design.ts';
import { GROUND } from '../battle/map.ts';
import type { Posting } from '../battle/muster.ts';
import { isAsleep } from '../battle/sleep.ts';
import { isAllied } from '../battle/stance.ts';
import { taskOdds } from '../dice/task.ts';
import { groupBy } from '../lists.ts';
import { mistyped, quote } from '../names.ts';
import { readyCasters, sandThrow } from '../space/missiles/sand.ts';
import { shotOdds } from '../space/fire/odds.ts';
import { isBoardable } from '../surface/deck-plan.ts';
import { skillWith } from '../surface/wielding.ts';
import { commission, muster } from '../systems/fitting.ts';
import { SKILL_AT } from '../tables/crew.ts';
import type { Character } from '../tables/people.ts';
import { armOf, weaponOf, type Rules } from '../tables/rules.ts';
import { skillsOf } from './characters.ts';
import type { Scenario } from './scenario.ts';

function shotsWanted({ batteries }: Design, rules: Rules): number {
  return sumBy(batteries, ({ weapon, bearing }) =>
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
    [
      wanted > shots,
      `has ${wanted} batteries to fire, but its gunners and bridge can fire only ${shots} a turn`,
    ],
    [wanted > 0 && design.computers < 2, 'has no computer to spare for gunnery'],
    [design.batteries.some(({ salvos }) => salvos === 0), 'has a missile battery with no salvos'],
    [
      design.deck !== undefined && !isBoardable(design.deck),
      'has a deck on which space or the outer hull cuts the airlock off from the bridge or engineering',
    ],
  ];
  return cautions.filter(([applies]) => applies).map(([, caution]) => `${design.name} ${caution}`);
}

/** What is legal in a scenario, or in its designs, but will not work in play. */
export function scenarioCautions({ sides, rules }: Scenario): string[] {
  const designs = sides.flatMap(({ units }) => units.map(({ design }) => design));
  const cautions = new Set(designs.flatMap((design) => designCautions(design, rules)));
  for (const caution of sides.flatMap(({ figures = [] }) => figureCautions(figures, rules)))
    cautions.add(caution);
  if (
    sides.every(({ figures }) => !figures) &&
    designs.every((design) => shotsWanted(design, rules) === 0)
  ) {
    cautions.add('no ship has a weapon, so no side can defeat another');
  }
  for (const caution of sides
    .flatMap(({ units }) => units)
    .flatMap((unit) => memberCautions(unit, rules)))
    cautions.add(caution);
  for (const caution of sides.flatMap((side) => sideCautions(side, sides, rules)))
    cautions.add(caution);
  return [...cautions];
}

/** Skills and abilities that are a letter away from one that does something. */
function skillSlips(name: string, { skills, storyteller }: Character, rules: Rules): string[] {
  const known = skillsOf(rules);
  return Object.keys({ ...skills, ...storyteller?.abilities }).flatMap((skill) => {
    const meant = known.includes(skill) ? undefined : mistyped(skill, known);
    return meant === undefined
      ? []
      : `${name} has the skill ${quote(skill)}, which does nothing; did you mean "${meant}"?`;
  });
}

/** Members who cannot do the job that they are given. */
export function memberCautions(
  { members = [] }: Pick<Placement, 'members'>,
  rules: Rules,
): string[] {
  return members.flatMap(({ name, station, design }) => [
    ...skillSlips(name, design, rules),
    ...(station === 'captain' || station === 'marine' || SKILL_AT[station] in design.skills
      ? []
      : [`${name} has no "${SKILL_AT[station]}", which the ${station} station takes`]),
    ...(isAsleep(design, design.awake ?? 0, rules)
      ? [`${name} has been awake so long as to be asleep`]
      : []),
  ]);
}

/** Somebody who is untrained with what they carry has most likely had the skill's name mistyped. */
function figureCautions(figures: readonly Posting[], rules: Rules): string[] {
  return figures.flatMap((posting) => {
    const figure = muster(posting, '', GROUND, rules);
    if (figure.kind === 'person') {
      const untrained = figure.arms.filter(
        ({ weapon }) => skillWith(figure, weapon, rules) === null,
      );
      return [
        ...untrained.map(
          ({ weapon }) =>
            `${figure.name} has no skill with the ${weapon}, which takes "${armOf(rules, weapon).skill}"`,
        ),
        ...skillSlips(figure.name, figure.design, rules),
      ];
    }
    const isEmpty =
      figure.kind === 'vehicle' &&
      !figures.some((each) => each.kind === 'person' && each.riding === figure.name);
    return isEmpty
      ? `${figure.name} starts with nobody in it, and cannot move or fire until somebody mounts`
      : [];
  });
}

type Side = Scenario['sides'][number];

/** One of each kind of ship and crew. */
function kindsOf(units: Side['units']): Side['units'] {
  const kinds = groupBy(units, ({ design, crew }) => JSON.stringify([design, crew]));
  return [...kinds.values()].flatMap((alike) => alike.slice(0, 1));
}

/** A side that cannot hit or hurt the others even at its best, and sand that can never succeed. */
function sideCautions(side: Side, sides: readonly Side[], rules: Rules): string[] {
  const own = kindsOf(side.units);
  const enemies = kindsOf(
    sides
      .filter((other) => other !== side && !isAllied(side, other.id))
      .flatMap(({ units }) => units),
  );
  const canEver = (wanted: 'hit' | 'meanDamage'): boolean =>
    own.some(({ design: from, crew: { gunnery } }) =>
      enemies.some(({ design: at }) =>
        [false, true].some((pinpoint) => {
          const best = {
            range: 0,
            locks: Object.keys(from.sensors).length,
            gunnery,
            pinpoint,
            rules,
          };
          return shotOdds({ from, at, ...best }).some(
            ({ odds }) => !('refused' in odds) && odds[wanted] > 0,
          );
        }),
      ),
    );
  const armed = own.some(({ design }) => shotsWanted(design, rules) > 0);
  const failing =
    !armed || enemies.length === 0 || canEver('meanDamage')
      ? []
      : [canEver('hit') ? 'hurt' : 'hit'];
  const hopeless = own.filter((unit) => {
    const ship = commission({ ...unit, side: side.id }, rules);
    return readyCasters(ship, rules).some(
      (battery) => taskOdds(sandThrow(ship, battery, rules).task, rules) === 0,
    );
  });
  return [
    ...failing.map((verb) => `${side.name} cannot ${verb} any enemy ship at any range`),
    ...hopeless.map(({ name }) => `${name} has sand that can never stop a missile`),
  ];
}
