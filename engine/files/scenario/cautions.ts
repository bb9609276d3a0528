// Finds things in a scenario that are legal but probably mistakes, such as a side that cannot hurt
// its enemy, or a gunner with no skill. The `check` command and the viewer show them as warnings.

import { isEqual, uniq, uniqBy } from 'es-toolkit';
import { remembered } from '#engine/base';
import {
  ALL_TRADES,
  armOf,
  GROUND,
  isAllied,
  isAsleep,
  newFigure,
  newShip,
  ORDINARY_CREW,
  PLAIN_FIGURES,
  plainFigureRefusal,
  readyCasters,
  sandThrow,
  shotOdds,
  SKILL_AT,
  skillWith,
  STANDARD_RULES,
  standInsFor,
  taskOdds,
  withCraft,
  type FigurePlacement,
  type Placement,
  type Rules,
} from '#engine/rules';
import { designCautions, shotsWanted } from './design-cautions.ts';
import type { Scenario, ScenarioSide } from './scenario.ts';
import { idleSkills } from './skills.ts';

/** What is legal in a scenario, or in its designs, but will not work in play. */
export function scenarioCautions({ sides, rules, turnLimit }: Scenario): string[] {
  const units = sides.flatMap((side) => side.units);
  const designs = uniq(units.map(({ design }) => design));
  const isUnarmed =
    sides.every(({ figures }) => !figures) &&
    sides.flatMap(withCraft).every(({ design }) => shotsWanted(design, rules) === 0);
  return uniq([
    ...designs.flatMap((design) => designCautions(design, rules)),
    ...sides.flatMap(({ figures = [] }) => figureCautions(figures, rules)),
    ...(isUnarmed ? ['no ship has a weapon, so no side can defeat another'] : []),
    ...units.flatMap((unit) => memberCautions(unit, rules)),
    ...units.flatMap(emptyStations),
    ...sides.flatMap((side) => sideCautions(side, sides, rules)),
    ...sides.flatMap((side) => idleSettings(side, turnLimit, rules)),
    ...idleTables(rules),
  ]);
}

const SWITCHED_TABLES = [
  'jinking',
  'snapShot',
  'weakSpots',
  'nearLaunch',
  'armourByDegrees',
  'actions',
  'earlyEnd',
] as const;

/** Warnings about house rules whose figures have been changed, but which are switched off. */
function idleTables(rules: Rules): string[] {
  return SWITCHED_TABLES.filter(
    (table) => !rules[table].on && !isEqual(rules[table], STANDARD_RULES[table]),
  ).map(
    (table) =>
      `the changes to the table "${table}" do nothing, as that rule is off; give it "on: true"`,
  );
}

/** Warnings about a side's settings that can have no effect. */
function idleSettings(
  { name, units, objective, hints = [] }: ScenarioSide,
  turnLimit: number,
  rules: Rules,
): string[] {
  const { survive = 0, repel } = objective;
  const ofShips = units.flatMap((ship) => [
    ...PLAIN_FIGURES.filter(
      (figure) => figure !== 'gunnery' && ship.crew[figure] !== ORDINARY_CREW[figure],
    ).flatMap((figure) => {
      const why = plainFigureRefusal(ship, figure, rules);
      return why === undefined ? [] : `the crew's "${figure}" does nothing: ${why}`;
    }),
    ...(ship.wear && newShip({ ...ship, side: '' }, rules).status === 'destroyed'
      ? [`${ship.name} has so much wear that it starts destroyed`]
      : []),
  ]);
  return [
    ...ofShips,
    ...(survive > turnLimit
      ? [`${name} cannot survive until turn ${survive}, as the battle ends in turn ${turnLimit}`]
      : []),
    ...(repel !== undefined && !rules.boarding.contested
      ? [`${name} cannot repel a boarding, as none is fought out`]
      : []),
    ...(hints.some(({ turn = 0 }) => turn > turnLimit)
      ? [`${name} has a hint for after the last turn`]
      : []),
  ];
}

/** Offers each station that an unnamed hand would work to a named member who could. */
function emptyStations({ name, design, members = [] }: ScenarioSide['units'][number]): string[] {
  const crew = members.map((each) => ({ ...each.design, name: each.name, station: each.station }));
  const offers = standInsFor(crew).filter(
    ([station]) => station !== 'gunner' || design.batteries.length > 0,
  );
  return offers.map(
    ([station, who]) =>
      `an unnamed hand is the ${station} of ${name}; for ${who.name} to be that too, give them "also: [${station}]"`,
  );
}

/** Warnings about crew members who cannot do the job that they are given. */
export function memberCautions(
  { members = [] }: Pick<Placement, 'members'>,
  rules: Rules,
): string[] {
  return members.flatMap(({ name, station, design }) => [
    ...idleSkills(name, design, rules),
    ...(station === 'captain' ||
    station === 'marine' ||
    SKILL_AT[station] in design.skills ||
    design.skills[ALL_TRADES]
      ? []
      : [`${name} has no "${SKILL_AT[station]}", which the ${station} station takes`]),
    ...(isAsleep(design, design.awake ?? 0, rules)
      ? [`${name} has been awake so long as to be asleep`]
      : []),
  ]);
}

/**
 * Warnings about people and vehicles on the ground. Somebody who is untrained with what they carry
 * has most likely had the skill's name mistyped.
 */
function figureCautions(figures: readonly FigurePlacement[], rules: Rules): string[] {
  return figures.flatMap((placement) => {
    const figure = newFigure(placement, '', GROUND, rules);
    if (figure.kind === 'person') {
      const untrained = figure.arms.flatMap(({ weapon }) =>
        skillWith(figure, weapon, rules) === null
          ? `${figure.name} has no skill with the ${weapon}, which takes "${armOf(rules, weapon).skill}"`
          : [],
      );
      return [...untrained, ...idleSkills(figure.name, figure.design, rules)];
    }
    const isEmpty =
      figure.kind === 'vehicle' &&
      !figures.some((each) => each.kind === 'person' && each.riding === figure.name);
    return isEmpty
      ? `${figure.name} starts with nobody in it, and cannot move or fire until somebody mounts`
      : [];
  });
}

/** Rules in which a good hit has no least damage. A point or two through any armour will never decide a battle. */
const withoutScratches = remembered((rules: Rules): Rules => {
  const margins = rules.damage.margins.map((row) => ({ ...row, minimum: 0 }));
  return { ...rules, damage: { ...rules.damage, margins } };
});

/** One of each kind of ship and crew. */
function kindsOf(units: ScenarioSide['units']): ScenarioSide['units'] {
  return uniqBy(units, ({ design, crew }) => JSON.stringify([design, crew]));
}

/** Warnings about a side that cannot hit or hurt the others even at its best, and about sand that can never succeed. */
function sideCautions(side: ScenarioSide, sides: readonly ScenarioSide[], rules: Rules): string[] {
  const own = kindsOf(side.units);
  const others = sides.filter((other) => other !== side && !isAllied(side, other.id));
  const enemies = kindsOf(others.flatMap(({ units }) => units));
  const canEver = (wanted: 'hit' | 'meanDamage'): boolean =>
    own.some(({ design: from, crew: { gunnery } }) => {
      const locks = Object.keys(from.sensors).length;
      const best = { from, range: 0, close: true, locks, gunnery, rules: withoutScratches(rules) };
      return enemies.some(({ design: at }) =>
        [false, true].some((pinpoint) =>
          shotOdds({ ...best, at, pinpoint }).some(
            ({ odds }) => !('refused' in odds) && odds[wanted] > 0,
          ),
        ),
      );
    });
  const armed = own.some(({ design }) => shotsWanted(design, rules) > 0);
  // A side with no weapon and no other aim can only run. Where nobody is armed, one warning says so.
  const isHelpless =
    !withCraft(side).some(({ design }) => shotsWanted(design, rules) > 0) &&
    own.length > 0 &&
    !side.figures &&
    Object.keys(side.objective).length === 0 &&
    sides.some((other) => withCraft(other).some(({ design }) => shotsWanted(design, rules) > 0));
  const failing =
    !armed || enemies.length === 0 || canEver('meanDamage')
      ? []
      : [canEver('hit') ? 'hurt' : 'hit'];
  const hopeless = own.filter((unit) => {
    const ship = newShip({ ...unit, side: side.id }, rules);
    return readyCasters(ship, rules).some(
      (battery) => taskOdds(sandThrow(ship, battery, rules).task, rules) === 0,
    );
  });
  return [
    ...failing.map((verb) => `${side.name} cannot ${verb} any enemy ship at any range`),
    ...(isHelpless ? [`${side.name} has no weapon, so it cannot hurt any enemy ship`] : []),
    ...hopeless.map(({ name }) => `${name} has sand that can never stop a missile`),
  ];
}
