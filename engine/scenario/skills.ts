import { fold, match, mistyped, quote } from '../names.ts';
import { SKILL_AT } from '../tables/crew.ts';
import type { Character } from '../tables/people.ts';
import type { Rules } from '../tables/rules.ts';

/** The skills that the rules read. Any other is kept as it was typed. */
function skillsOf(rules: Pick<Rules, 'arms' | 'mounted'>): string[] {
  const ofArms = Object.entries(rules.arms).flatMap(([weapon, { skill }]) => [skill, weapon]);
  return [
    ...new Set([
      ...ofArms,
      ...Object.keys(rules.mounted),
      'gunnery',
      'stealth',
      'zero-g',
      'dodge',
      'drive',
      'medical',
      'computer',
      ...Object.values(SKILL_AT),
    ]),
  ];
}

/** What other editions, and everyday speech, call those skills. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  gunnery: ['gunner', 'turret weapons', 'turret', 'turrets', 'gunner (turret)', 'gunnery (turret)'],
  'sensor-ops': [
    'sensors',
    'sensor',
    'sensor op',
    'sensor operator',
    'sensor operations',
    'electronics (sensors)',
  ],
  engineering: ['engineer'],
  'first-aid': ['medic'],
  medical: ['medicine', 'doctor'],
  pilot: ['piloting', 'pilot (spacecraft)'],
  leader: ['leadership'],
  drive: ['driver', 'driving'],
  computer: ['computers'],
  'zero-g': ['zero gravity', 'zero-g combat'],
  handgun: ['handguns', 'pistol', 'pistols'],
  rifle: ['rifles', 'rifleman', 'combat rifleman'],
  blade: ['blades', 'blade combat', 'melee (blade)'],
  brawling: ['brawl', 'unarmed', 'unarmed combat', 'melee (unarmed)'],
  laser: ['lasers', 'laser weapons'],
  'high-energy': ['high energy weapons'],
};

const MEANT = new Map(
  Object.entries(OTHER_NAMES).flatMap(([skill, names]) => names.map((name) => [fold(name), skill])),
);

/** Skills under the names that the rules read. Of two names for one skill, the higher level counts. */
export function speltSkills(
  skills: Character['skills'],
  rules: Pick<Rules, 'arms' | 'mounted'>,
): Character['skills'] {
  const known = skillsOf(rules);
  const spelt = new Map<string, number>();
  for (const [typed, level] of Object.entries(skills)) {
    const skill = match(typed, known) ?? MEANT.get(fold(typed)) ?? typed;
    spelt.set(skill, Math.max(level, spelt.get(skill) ?? 0));
  }
  return Object.fromEntries(spelt);
}

/** Careers and point-buy give these too. They make no throw in a battle, and are no slip. */
const OF_A_CAREER = [
  'demolitions',
  'forward-observer',
  'intrusion',
  'jack-of-all-trades',
  'recon',
  'streetwise',
  'tactics',
  'throwing',
  'trader',
];

/** A word on each skill or ability that no rule reads. */
export function idleSkills(
  name: string,
  { skills, storyteller }: Character,
  rules: Rules,
): string[] {
  const known = skillsOf(rules);
  return Object.keys({ ...skills, ...storyteller?.abilities })
    .filter((skill) => !known.includes(skill) && !match(skill, OF_A_CAREER))
    .map((skill) => {
      const meant = mistyped(skill, known);
      return `${name} has the skill ${quote(skill)}, which does nothing${meant === undefined ? '' : `; did you mean "${meant}"?`}`;
    });
}
