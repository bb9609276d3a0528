import type { Design } from '../model/design.ts';
import { InputError, type Problem } from '../errors.ts';
import { STANDARD_RULES } from '../tables/rules.ts';
import { conform, MOST_PROBLEMS } from './document/conform.ts';
import type { Source } from './document/text.ts';
import { designFileSchema, type DesignFile } from './files.ts';
import type { Note } from './imports/import-log.ts';
import { shipsIn } from './imports/entries.ts';
import { completeDesign, type DesignOptions } from './load-design.ts';

/** A ship that has been imported. */
export interface ImportedShip {
  readonly design: Design;
  /** The same as a design file would have it, with only the points that were printed. */
  readonly file: DesignFile;
  /** What was assumed, what has no effect in these rules, and what looks like a slip. */
  readonly notes: readonly Note[];
}

/**
 * Reads every ship of a file: MegaTraveller craft profiles, High Guard profiles, Callisto's JSON, or designs.
 * A ship that cannot be read is told in `errors` and its text left in `unread`, and the rest are still read. Throws an {@link InputError} if none is.
 */
export function importShips(
  source: Source,
  { rules = STANDARD_RULES }: Pick<DesignOptions, 'rules'> = {},
): {
  ships: ImportedShip[];
  errors: Problem[];
  unread: string;
} {
  const ships: ImportedShip[] = [];
  const errors: Problem[] = [];
  const unread: string[] = [];
  for (const found of shipsIn(source)) {
    try {
      const { document, notes } = found.read();
      const written = conform(document, designFileSchema);
      const design = completeDesign(written, rules, document.problem);
      ships.push({ design, file: { ...written, gunners: design.gunners }, notes });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(...error.problems);
      unread.push(found.text);
    }
  }
  if (ships.length === 0) throw new InputError(...errors.slice(0, MOST_PROBLEMS));
  return { ships, errors, unread: unread.join('\n') };
}
