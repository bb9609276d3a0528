// The five battles in which the rules are held to their targets.
import { stockDesign, stockScenario } from '../../engine/index.ts';

const duel = stockScenario('duel');

/** The duel with red in another ship. The skills that are given make the fight an even one. */
function against(design, { blue: blueSkills, red: redSkills } = {}) {
  const [blue, red] = duel.sides;
  const changed = (side, skills, more) => {
    const [ship] = side.units;
    return { ...side, units: [{ ...ship, ...more, crew: { ...ship.crew, ...skills } }] };
  };
  const sides = [
    changed(blue, blueSkills),
    changed(red, redSkills, { design: stockDesign(design) }),
  ];
  return { ...duel, sides };
}

/** Each is measured from these sides, in equal shares. A reply is trained for the side that is `replying`. */
export const MATCHUPS = [
  { name: 'Duel', scenario: duel, sides: ['blue', 'red'], replying: 'red' },
  { name: 'All hands', scenario: stockScenario('all-hands'), sides: ['crew'], replying: 'crew' },
  { name: 'Corsair', scenario: against('corsair'), sides: ['blue', 'red'], replying: 'red' },
  {
    name: 'Defence boat',
    scenario: against('system-defence-boat', { blue: { gunnery: 3 }, red: { gunnery: 3 } }),
    sides: ['blue', 'red'],
    replying: 'red',
  },
  {
    name: 'Close escort',
    scenario: against('close-escort', { red: { gunnery: 0 } }),
    sides: ['blue', 'red'],
    replying: 'red',
  },
];
