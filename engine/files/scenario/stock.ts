// Lists the scenarios, designs and house rules that come with the library, and looks one up by its
// id. Their text is in `stock-files.ts`. The commands and the viewer's menus use it.

import { choose, must } from '#engine/base';
import type { Design } from '#engine/rules';
import { conform } from '../document/conform.ts';
import type { Source } from '../document/text.ts';
import { houseRulesFileSchema } from './files.ts';
import { readHouseRules } from './identify.ts';
import { loadDesign } from './load-design.ts';
import {
  STOCK_CREWS,
  STOCK_DESIGNS,
  STOCK_HOUSE_RULES,
  STOCK_SCENARIOS,
  STOCK_SCENES,
} from './stock-files.ts';

/** The ids of the scenarios, designs, crews and sets of house rules that come with the library. */
export const STOCK: {
  readonly scenarios: readonly string[];
  /** The scenes of the stock campaign, in order. Each is a scenario too. */
  readonly scenes: readonly string[];
  readonly designs: readonly string[];
  readonly crews: readonly string[];
  readonly houseRules: readonly string[];
} = {
  scenarios: [...STOCK_SCENARIOS.keys()],
  scenes: [...STOCK_SCENES.keys()],
  designs: [...STOCK_DESIGNS.keys()],
  crews: [...STOCK_CREWS.keys()],
  houseRules: [...STOCK_HOUSE_RULES.keys()],
};

/** A stock design, by its id. */
export function stockDesign(id: string): Design {
  return loadDesign(stockSource('design', id));
}

export function describeStockRules(id: string): string {
  const document = readHouseRules(stockSource('house rules', id));
  return conform(document, houseRulesFileSchema).description ?? '';
}

const FILES = {
  scenario: new Map([...STOCK_SCENARIOS, ...STOCK_SCENES]),
  design: STOCK_DESIGNS,
  crew: STOCK_CREWS,
  'house rules': STOCK_HOUSE_RULES,
};

export type StockKind = keyof typeof FILES;

export function stockSource(kind: StockKind, id: string): Source {
  const files = FILES[kind];
  return must(files.get(choose(kind, id, [...files.keys()])), id);
}
