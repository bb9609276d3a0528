import type { Design } from '../model/design.ts';
import type { Berth } from '../model/member.ts';
import { InputError, type Problem } from '../errors.ts';
import { match, unknownName } from '../names.ts';
import type { Rules } from '../tables/rules.ts';
import { loadCrew, membersOf } from './crews.ts';
import { placing, type Locate } from './document/document.ts';
import type { Source } from './document/text.ts';
import { isProfileText, splitPick } from './imports/entries.ts';
import { completeDesign, loadDesign } from './load-design.ts';
import type { Setting } from './figures.ts';
import { STOCK_CREWS, STOCK_DESIGNS } from './stock-files.ts';

// What a scenario names, and does not hold: stock designs and crews, and other files.

/** How to fetch the files that a scenario names. */
export interface Fetching {
  /** Fetches a design, a crew, house rules or an aftermath that the scenario names by its path. It may throw an {@link InputError}. */
  readonly readFile?: (path: string) => Source | Source['content'];
  /** Told what an import assumed, had no use for, or took to be a slip. */
  readonly onWarning?: (warning: Problem) => void;
}

/** A stock file by its id, or any other by its path. A failure is told at the line that names it. */
export function fetchNamed(
  what: string,
  stock: ReadonlyMap<string, Source>,
  given: string,
  { readFile }: Fetching,
  locate: Locate,
): Source {
  const ids = [...stock.keys()];
  const known = stock.get(match(given, ids) ?? '');
  if (known) return known;
  if (!/[./\\]/.test(given)) {
    const unknown = unknownName(what, given, ids);
    const message = unknown.endsWith('?') ? unknown : `${unknown}, or a file with its extension`;
    throw new InputError(locate([], message));
  }
  if (!readFile)
    throw new InputError(
      locate([], `other files cannot be read from here; write the ${what} in place`),
    );
  const read = placing(locate, () => readFile(given));
  return typeof read === 'object' && 'content' in read ? read : { file: given, content: read };
}

/** Finds the design that a unit gives: one written or pasted in place, a stock one, or one in another file. */
export function designFinder(rules: Rules, fetching: Fetching): Setting['findDesign'] {
  const loaded = new Map<string, Design>();
  return (given, locate) => {
    if (given === undefined) throw new InputError(locate([], '"design" is missing'));
    if (typeof given !== 'string') return completeDesign(given, rules, locate);
    const known = loaded.get(given);
    if (known) return known;
    const isProfile = isProfileText(given);
    const [name, ship] = isProfile ? [given] : splitPick(given);
    const source = isProfile
      ? { file: 'the profile', content: given }
      : fetchNamed('design', STOCK_DESIGNS, name, fetching, locate);
    const design = loadDesign(source, { rules, ship, onWarning: fetching.onWarning });
    loaded.set(given, design);
    return design;
  };
}

/** Finds the members that a unit gives, likewise. */
export function crewFinder(rules: Rules, fetching: Fetching): Setting['findMembers'] {
  const loaded = new Map<string, Berth[]>();
  return (given, locate) => {
    if (typeof given !== 'string') return membersOf(given, rules, locate);
    const members =
      loaded.get(given) ??
      loadCrew(fetchNamed('crew', STOCK_CREWS, given, fetching, locate), rules);
    loaded.set(given, members);
    return members;
  };
}
