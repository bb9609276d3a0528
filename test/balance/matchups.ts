// The five battles in which the rules are held to their targets.
import { stockDesign, stockScenario } from '../../engine/index.ts';

const duel = stockScenario('duel');

function against(design, crew = {}) {
  const [blue, red] = duel.sides;
  const [ship] = red.units;
  const units = [{ ...ship, design: stockDesign(design), crew: { ...ship.crew, ...crew } }];
  return { ...duel, sides: [blue, { ...red, units }] };
}

/** Each is measured from these sides, in equal shares. A reply is trained for the side that is `replying`. */
export const MATCHUPS = [
  { name: 'Duel', scenario: duel, sides: ['blue', 'red'], replying: 'red' },
  { name: 'All hands', scenario: stockScenario('all-hands'), sides: ['crew'], replying: 'crew' },
  { name: 'Corsair', scenario: against('corsair'), sides: ['blue', 'red'], replying: 'red' },
  {
    name: 'Defence boat',
    scenario: against('system-defence-boat', { gunnery: 3 }),
    sides: ['blue', 'red'],
    replying: 'red',
  },
  {
    name: 'Close escort',
    scenario: against('close-escort', { gunnery: 0 }),
    sides: ['blue', 'red'],
    replying: 'red',
  },
];
