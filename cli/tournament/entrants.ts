// Reads the entrants of a tournament: the bots that `--bots` names, or the designs in the stock names,
// files and folders that `--designs` does.

import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, LIMITS, namedApart } from '#engine/base';
import type { Design, Rules } from '#engine/rules';
import { importShips, isProfileText, splitPick } from '#engine/files';
import { designsBeside, findDesign } from '../files/find.ts';
import { expandPatterns } from '../files/patterns.ts';
import { filesUnder, isPath, readSource } from '../files/read.ts';
import { warn } from '../output.ts';

export interface NamedDesign {
  readonly name: string;
  readonly design: Design;
  /** The file that it came from, if any. */
  readonly file?: string;
}

/** Two entrants of one name are told apart by a number. */
export function entrantsApart<Entrant extends { readonly name: string }>(
  entrants: readonly Entrant[],
): Entrant[] {
  return namedApart(entrants, () => undefined);
}

/** A stock design goes by the name that was typed, and any other by its own. Namesakes are told apart by their files. */
export function findDesigns(given: readonly string[], rules: Rules): NamedDesign[] {
  const found = expandPatterns(given).flatMap((path): NamedDesign[] => {
    if (existsSync(path) && statSync(path).isDirectory()) return designsUnder(path, rules);
    const isOneOfMany = splitPick(path)[1] !== undefined;
    if (isPath(path) && !isOneOfMany && !isProfileText(path)) return designsIn(path, rules);
    const design = findDesign(path, rules);
    return [{ name: isOneOfMany || isProfileText(path) ? design.name : path, design }];
  });
  const withFile = (each: NamedDesign): NamedDesign => {
    const { name, file } = each;
    const hasNamesake = found.some((other) => other.name === name && other.file !== file);
    if (file === undefined || !hasNamesake) return each;
    return { ...each, name: `${name} (${basename(file)})`.slice(0, LIMITS.nameLength) };
  };
  return entrantsApart(found.map(withFile));
}

function designsIn(file: string, rules: Rules): NamedDesign[] {
  const { ships, errors } = importShips(readSource(file), { rules, readFile: designsBeside(file) });
  if (errors.length > 0) throw new InputError(...errors);
  if (ships.length === 0) throw new InputError({ file, message: 'this file holds no ship' });
  return ships.map(({ design }) => ({ name: design.name, design, file }));
}

/** A folder may hold notes and pictures too. Those are passed over with a warning, but a mistake in YAML or JSON is an error. */
function designsUnder(folder: string, rules: Rules): NamedDesign[] {
  const designs = filesUnder(folder).flatMap((file) => {
    try {
      return designsIn(file, rules);
    } catch (error) {
      if (!(error instanceof InputError) || /\.(ya?ml|json)$/i.test(file)) throw error;
      warn({ file, message: 'no ship could be read from this file, so it is left out' });
      return [];
    }
  });
  if (designs.length === 0)
    throw new InputError({ file: folder, message: 'this folder holds no design' });
  return designs;
}
