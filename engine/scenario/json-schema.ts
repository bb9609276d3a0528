import { z } from 'zod';
import { tablesSchema } from '../tables/rules.ts';
import type { Guide } from './document/tidy.ts';
import { crewFileSchema, designFileSchema, scenarioFileSchema } from './files.ts';

/** The JSON Schemas that are published for editors, by file name. */
export function jsonSchemas(): Readonly<Record<string, Guide>> {
  const scenario = z.toJSONSchema(scenarioFileSchema, { io: 'input' });
  const houseRules = z.toJSONSchema(tablesSchema, {
    io: 'input',
    // A house rule gives only what it changes, but each row of a list must be whole.
    override: ({ jsonSchema, path }) => {
      if (!path.includes('items')) delete jsonSchema.required;
    },
  });
  delete houseRules.$schema;
  return {
    'scenario.json': { ...scenario, properties: { ...scenario.properties, houseRules } },
    'crew.json': z.toJSONSchema(crewFileSchema, { io: 'input' }),
    'design.json': z.toJSONSchema(designFileSchema, { io: 'input' }),
  };
}
