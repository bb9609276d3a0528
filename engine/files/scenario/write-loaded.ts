// Writes the ships and rules of a loaded scenario in the form that a file has, so that they need no
// other file. A stock design or set of house rules is given by its id. `reopen.ts` and the
// encounter search build scenarios from these parts.

import { isEqual, omit, pick } from 'es-toolkit';
import { remembered } from '#engine/base';
import {
  optionsSchema,
  ORDINARY_CREW,
  STANDARD_RULES,
  type Design,
  type Rules,
} from '#engine/rules';
import { isMapping } from '../document/mapping.ts';
import type { Written } from './holdings.ts';
import { loadDesign } from './load-design.ts';
import { loadRules, type RulesFile } from './load-rules.ts';
import type { ScenarioSide } from './scenario.ts';
import { STOCK, stockSource } from './stock.ts';
import { withoutDefaults, writtenCharacter, writtenWhole } from './write.ts';

/** The stock designs as some rules make them, under their ids. */
export const stockDesignsUnder = remembered(
  (rules: Rules): ReadonlyMap<string, Design> =>
    new Map(STOCK.designs.map((id) => [id, loadDesign(stockSource('design', id), { rules })])),
);

/** A stock design's id, or else the design in full. */
export function designOrId(design: Design, rules: Rules): string | Written {
  const stock = [...stockDesignsUnder(rules)].find(([, each]) => isEqual(each, design));
  return stock?.[0] ?? writtenWhole(design, rules);
}

export function writtenUnit(unit: ScenarioSide['units'][number], rules: Rules): Written {
  const { name, design, at, vector, members, wear, dark, orbit, activeSensor, dockedWith } = unit;
  const crew = withoutDefaults(
    {
      ...unit.crew,
      members: members?.map((each) => ({
        name: each.name,
        station: each.station,
        ...writtenCharacter(each.design),
      })),
    },
    ORDINARY_CREW,
  );
  return withoutDefaults(
    {
      name,
      at,
      vector,
      crew,
      wear,
      dark,
      orbit,
      activeSensor,
      dockedWith,
      role: unit.role,
      busy: unit.busy,
      design: designOrId(design, rules),
    },
    { vector: [0, 0], crew: {}, dark: false, orbit: false, activeSensor: true },
  );
}

/** A scenario's `rules` and `houseRules`: the stock set that they are nearest to, and how they differ from that. */
export function writtenRules(rules: Rules): RulesFile {
  const options = optionsSchema.keyof().options;
  const set = rules.actions.on ? 'action-stations' : 'as-written';
  const changes = changesTo({ ...loadRules(set) }, omit(rules, options));
  const chosen = options.filter((key) => rules[key] !== STANDARD_RULES[key]);
  return {
    ...(chosen.length > 0 && { rules: pick(rules, chosen) }),
    houseRules: Object.keys(changes).length > 0 ? [set, changes] : set,
  };
}

/** What must be laid over some tables to give others. */
function changesTo(under: Written, wanted: Written): Written {
  const changed = Object.entries(wanted).filter(([key, part]) => !isEqual(part, under[key]));
  return Object.fromEntries(
    changed.map(([key, part]) => {
      const was = under[key];
      return [key, isMapping(part) && isMapping(was) ? changesTo(was, part) : part];
    }),
  );
}
