import type { Design } from '../model/design.ts';
import { must } from '../errors.ts';
import { choose } from '../names.ts';
import type { Source } from './document/text.ts';
import { loadDesign } from './load-design.ts';
import { loadScenario } from './load-scenario.ts';
import type { Scenario } from './scenario.ts';
import { STOCK_DESIGNS, STOCK_SCENARIOS } from './stock-files.ts';

/** The ids of the scenarios and designs that come with the library. */
export const STOCK: { readonly scenarios: readonly string[]; readonly designs: readonly string[] } =
  {
    scenarios: [...STOCK_SCENARIOS.keys()],
    designs: [...STOCK_DESIGNS.keys()],
  };

/** A stock scenario, by its id. */
export function stockScenario(id: string): Scenario {
  return loadScenario(stockSource('scenario', id));
}

/** A stock design, by its id. */
export function stockDesign(id: string): Design {
  return loadDesign(stockSource('design', id));
}

export function stockSource(kind: 'scenario' | 'design', id: string): Source {
  const files = kind === 'scenario' ? STOCK_SCENARIOS : STOCK_DESIGNS;
  return must(files.get(choose(kind, id, [...files.keys()])), id);
}
