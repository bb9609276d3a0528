// Reads a character that was exported from Foundry VTT. Twodsix keeps each skill as an item, and
// Mongoose's system keeps a table of every skill, trained or not.

import { isMapping } from '../../document/mapping.ts';
import { fieldOf, numberAt, textAt } from '../books/fields.ts';
import type { CharacterSheet } from '../characters/person.ts';
import { nameOfMapping, type EntryLog } from '../import-log.ts';
import { figuresOf, itemsOf, type Item } from './actor.ts';

const SCORES = [
  ['strength', 'STR'],
  ['dexterity', 'DEX'],
  ['endurance', 'END'],
  ['intelligence', 'INT'],
  ['education', 'EDU'],
  ['socialStanding', 'SOC'],
] as const;

const AVERAGE_SCORE = 7;

type Skills = CharacterSheet['skills'];

function entriesAt(value: unknown, path: string): [string, unknown][] {
  const table = fieldOf(value, path);
  return isMapping(table) ? Object.entries(table) : [];
}

function skillsInTable(system: unknown): Skills {
  const levelOf = (skill: unknown): number => numberAt(skill, 'value') ?? 0;
  return entriesAt(system, 'skills').flatMap(([name, skill]) => {
    const branches = entriesAt(skill, 'specialities').filter(([, branch]) => levelOf(branch) > 0);
    const isTrained = textAt(skill, 'trained') === 'true' || levelOf(skill) > 0;
    return [
      ...(isTrained ? [[name, levelOf(skill)] as const] : []),
      ...branches.map(([branch, each]) => [`${name} (${branch})`, levelOf(each)] as const),
    ];
  });
}

/** The level that a Twodsix weapon is used at, which is that of the skill that it names. */
function levelWith({ figures }: Item, skills: readonly Item[]): number | undefined {
  const skill =
    skills.find(({ id }) => id === textAt(figures, 'skill')) ??
    skills.find(({ name }) => name === textAt(figures, 'associatedSkillName'));
  return skill && numberAt(skill.figures, 'value');
}

export function foundryTraveller(actor: unknown, line: EntryLog): CharacterSheet {
  const system = figuresOf(actor);
  const items = itemsOf(actor);
  const learned = items.filter(
    ({ type, figures }) => type === 'skills' && (numberAt(figures, 'value') ?? -1) >= 0,
  );
  const given = SCORES.map((keys) =>
    numberAt(system, ...keys.map((key) => `characteristics.${key}.value`)),
  );
  const missing = SCORES.filter((_, place) => given[place] === undefined).map(([, name]) => name);
  if (missing.length > 0)
    line.assumed(`no ${missing.join(' or ')} is given, so ${AVERAGE_SCORE} is assumed`, 'upp');
  return {
    name: nameOfMapping(actor),
    scores: given.map((score) => score ?? AVERAGE_SCORE),
    skills: [
      ...learned.map(({ name, figures }) => [name, numberAt(figures, 'value') ?? 0] as const),
      ...skillsInTable(system),
    ],
    kit: items
      .filter(({ type }) => type === 'weapon' || type === 'armour')
      .map((item) => ({ name: item.name, level: levelWith(item, learned) })),
  };
}
