import { produce } from 'immer';
import { knockOut, pair, play } from './situation.ts';
import { armed, figure, upTo } from './skirmish.ts';

const DECK = `
  ############
  #A.+.L.BB.EE
  #.#########E
  #...#.....EE
  ############`;

const hand = (name, post, more = {}) => ({
  name,
  post,
  morale: 12,
  ...armed('snub-pistol'),
  ...more,
});

/** A is in the hex of B, whose drive and these other systems are out. */
export function alongside(...out) {
  const ships = pair('movement', 0, {
    a: { people: [hand('T', 'troops', { charges: 1 })] },
    b: { deck: DECK, people: [hand('Pilot', 'bridge'), hand('Engineer', 'engineering')] },
  });
  return knockOut(ships, 'B', 'manoeuvre', ...out);
}

/** A docks, and sends T across. */
export const board = (state) =>
  play(state, { blue: ['dock', 'board'].map((type) => ({ type, unit: 'blue/A', target: 'C1' })) });

/** The first move is due. Unless they are put elsewhere, T is at (1, 1), Pilot at (7, 1) and Engineer at (10, 1). */
export const aboard = (places = {}) =>
  produce(upTo('move', board(alongside()).after), (draft) => {
    for (const [name, at] of Object.entries(places)) figure(draft, name).at = at;
  });
