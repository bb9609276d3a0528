import { z } from 'zod';
import { tablesSchema } from '../tables/rules.ts';
import type { Guide } from './document/tidy.ts';
import { crewFileSchema, designFileSchema, scenarioFileSchema } from './files.ts';

/** A schema's patterns have no flags, so each letter of a class is given in both cases. */
function eitherCase(pattern: string): string {
  return pattern.replace(/\[([\dA-Za-z-]+)\]/g, (_, signs: string) => {
    const letters = signs.replace(/\d-\d|\d/g, '');
    const other = letters === letters.toLowerCase() ? letters.toUpperCase() : letters.toLowerCase();
    return `[${signs}${other}]`;
  });
}

/** To an editor a UPP of 777777 or a seed of 5 is a number, where the loader reads any scalar as text. */
const AS_TYPED = {
  io: 'input',
  override({ jsonSchema }: { readonly jsonSchema: Guide }): void {
    if (jsonSchema.type !== 'string' || jsonSchema.enum || 'const' in jsonSchema) return;
    if (jsonSchema.pattern !== undefined) jsonSchema.pattern = eitherCase(jsonSchema.pattern);
    Object.assign(jsonSchema, { type: ['string', 'number'] });
  },
} as const;

/** The JSON Schemas that are published for editors, by file name. */
export function jsonSchemas(): Readonly<Record<string, Guide>> {
  const scenario = z.toJSONSchema(scenarioFileSchema, AS_TYPED);
  const houseRules = z.toJSONSchema(tablesSchema, {
    io: 'input',
    // A house rule gives only what it changes, but each row of a list must be whole.
    override: ({ jsonSchema, path }) => {
      AS_TYPED.override({ jsonSchema });
      if (!path.includes('items')) delete jsonSchema.required;
    },
  });
  delete houseRules.$schema;
  return {
    'scenario.json': { ...scenario, properties: { ...scenario.properties, houseRules } },
    'crew.json': z.toJSONSchema(crewFileSchema, AS_TYPED),
    'design.json': z.toJSONSchema(designFileSchema, AS_TYPED),
  };
}
