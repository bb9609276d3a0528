import { setUp } from '../../engine/index.ts';
import { play, scenarioOf } from './situation.ts';

/** An ordinary person at a column of the top row, or at a place. */
export function person(name, at, traits = {}) {
  return { name, at: Array.isArray(at) ? at : [at, 0], morale: 12, ...traits };
}

export const armed = (weapon, skill = 1, more = {}) => ({
  weapons: [weapon],
  skills: { [weapon]: skill },
  ...more,
});

/** A scenario on a map, which by default is one row of open ground. A side is its people, or else its whole entry. */
export function skirmish({ map = '.'.repeat(30), rules, houseRules, turnLimit, ...sides }) {
  const entries = Object.entries(sides).map(([id, side]) => ({
    id,
    ...(Array.isArray(side) ? { people: side } : side),
  }));
  return scenarioOf({ map, rules, houseRules, turnLimit, sides: entries });
}

/** Plays on with no orders until a phase of a round is due. */
export function upTo(phase, start) {
  let state = start;
  while (state.phase !== phase) state = play(state, {}, { sweep: [6, 6], morale: [1, 1] }).after;
  return state;
}

/** That scenario, with the move of its first round due. */
export const field = (file) => upTo('move', setUp(skirmish(file)));

export const figure = (state, name) => state.figures.find((each) => each.name === name);

/** An order for a figure. Its target may be given by its real name. */
export const order = (name, type, more = {}) => ({ name, type, ...more });

/** Plays a step of such orders. Morale holds unless its dice are given. */
export function step(state, given = [], faces = {}) {
  const orders = {};
  for (const { name, ...rest } of given) {
    const { id: unit, side } =
      figure(state, name) ?? state.units.find((each) => each.name === name);
    const seen = state.sightings.find(
      (file) => file.side === side && file.figure.endsWith(`/${rest.target}`),
    );
    (orders[side] ??= []).push({ ...rest, unit, ...(seen && { target: seen.sighting.id }) });
  }
  return play(state, orders, { ...faces, morale: faces.morale ?? [1, 1] });
}

/** Plays a whole round, and gives its attack phase. */
export function round(state, moves, attacks, faces = {}) {
  const moved = step(state, moves, faces);
  if (moved.refusals.length > 0) throw new Error(moved.refusals.join());
  return step(moved.after, attacks, faces);
}

export const attack = (name, weapon, target) => order(name, 'attack', { weapon, target });

/** The dice of a CTI throw: the Skill Die, the Task Die, and each further one. */
export function cti(purpose, skillDie, taskDie, ...more) {
  return {
    ...Object.fromEntries(more.map((face, index) => [`${purpose} extra die ${index + 1}`, [face]])),
    [purpose]: [skillDie, taskDie],
  };
}

/** Dice on which every attack misses, under any of the rules. */
export const MISSES = { 'extra die': [1], 'to hit': [1, 1], stray: [6] };

export const named = (modifiers) =>
  Object.fromEntries(modifiers.map(({ name, value }) => [name, value]));
