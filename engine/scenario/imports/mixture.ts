// Finding each ship of a text, in whatever forms they have been pasted together.

import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { sortedBy } from '../../lists.ts';
import { quote } from '../../names.ts';
import { readDocument, type Document } from '../document/document.ts';
import { kindOfValue, otherKindError, refuseOtherKind } from '../kind.ts';
import { callistoShipsIn } from './callisto.ts';
import { nameOfMapping, unquoted, type Entry } from './import-log.ts';
import { BLOCK_LINES, highGuardShipsIn, profilesAmong } from './high-guard.ts';
import { profilesIn } from './profile/profile.ts';
import { headOf, isLabelled } from './profile/sections.ts';

/** Some lines of a text, counted from 0, up to but not including `to`. */
interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Each JSON value that starts a line. One that is never closed runs to where the next starts. */
function jsonIn(lines: readonly string[]): Stretch[] {
  const found: Stretch[] = [];
  let [from, depth] = [0, 0];
  lines.forEach((line, index) => {
    const starts = /^\{|^\[\s*(?:\{|$)/.test(depth === 0 ? line.trimStart() : line);
    if (starts && depth > 0 && lines[from]?.trimStart().startsWith('{')) {
      found.push({ from, to: index });
      depth = 0;
    }
    if (depth === 0 && !starts) return;
    if (depth === 0) from = index;
    for (const [sign] of line.matchAll(/"(?:[^"\\]|\\.)*"?|[[\]{}]/g))
      depth = Math.max(0, depth + Number('[{'.includes(sign)) - Number(']}'.includes(sign)));
    if (depth === 0 || index === lines.length - 1) found.push({ from, to: index + 1 });
  });
  return found;
}

/** The parts that lines of `---` leave, if there is anything in them. */
function partsIn(lines: readonly string[]): Stretch[] {
  const rules = lines.flatMap((line, index) => (/^---[ \t]*$/.test(line) ? index : []));
  return [-1, ...rules]
    .map((rule, place) => ({ from: rule + 1, to: rules[place] ?? lines.length }))
    .filter((part) => /^[ \t]*[^\s#]/m.test(textIn(lines, part)));
}

function textIn(lines: readonly string[], { from, to }: Stretch): string {
  return lines.slice(from, to).join('\n');
}

interface Part {
  readonly text: string;
  readonly line: number;
}

function partOf(lines: readonly string[], stretch: Stretch): Part {
  return { text: textIn(lines, stretch), line: stretch.from + 1 };
}

function without(lines: readonly string[], stretches: readonly Stretch[]): string[] {
  const rest = [...lines];
  for (const { from, to } of stretches) rest.fill('', from, to);
  return rest;
}

/** A High Guard string on a labelled line of a craft profile is that very ship's, and no other. */
function profilesOfBothKinds(lines: readonly string[]): Entry[] {
  if (!lines.some((line) => headOf(line) !== undefined)) return highGuardShipsIn(lines);
  const bare = lines.map((line) => (isLabelled(line) ? '' : line));
  const blocks = profilesAmong(bare).map(({ index: from }) => {
    const block = [...bare.slice(from, from + BLOCK_LINES), ''];
    return { from, to: from + block.findIndex((line) => line.trim() === '') };
  });
  return [...profilesIn(without(lines, blocks)), ...highGuardShipsIn(bare)];
}

/** The profiles of a text, and the stretches of it that are JSON or YAML. A scenario may quote a profile, and is not searched. */
function sort(text: string): { profiles: Entry[]; written: Part[]; hasJson: boolean } {
  const lines = text.split('\n');
  if (/^sides *:|["']sides["'] *:|^\s*\{[^\n]{0,200}\bsides *:/im.test(text))
    return { profiles: [], written: [], hasJson: false };
  const json = jsonIn(lines).filter((part) =>
    /\b(?:displacement|tons|name)["']? *:/i.test(textIn(lines, part)),
  );
  const rest = without(lines, json);
  const designs = partsIn(rest).filter((part) => {
    const own = textIn(rest, part);
    return (
      /^tons *:/im.test(own) &&
      /^tl *:/im.test(own) &&
      !unquoted(own.split('\n')).some((line) => headOf(line) !== undefined)
    );
  });
  return {
    profiles: profilesOfBothKinds(unquoted(without(rest, designs))),
    written: [
      ...json.map((each) => partOf(lines, each)),
      ...designs.map((each) => partOf(rest, each)),
    ],
    hasJson: json.length > 0,
  };
}

/** Whether a text holds ships that no YAML parser could read: profiles, or several JSON values. */
export function isPastedShips(text: string): boolean {
  const { profiles, written } = sort(text);
  return profiles.length > 0 || written.length > 1;
}

function isHouseRulesText(file: string, text: string): boolean {
  try {
    return kindOfValue(readDocument(file, text).value) === 'house-rules';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

/** Text with no key of a design was most likely meant for a profile, and the YAML parser's words would not help. */
function documentIn(file: string, text: string, first: number): Document {
  if (/\b(?:tons|tl|sides|displacement|format|name|thrust|batteries)["']? *:/i.test(text))
    return readDocument(file, text, first);
  if (isHouseRulesText(file, text)) throw otherKindError(file, 'house-rules', 'design');
  const lines = text.split('\n');
  const offset = lines.findIndex((line) => line.trim() !== '');
  const message = `no ship starts at ${quote(lines[offset]?.trim() ?? '')}; a craft profile needs its "CraftID:" line, a High Guard ship its string of codes, and a design "tl:" and "tons:"`;
  throw new InputError({ file, line: first + offset, message });
}

function refuseTooMany(file: string, ships: number): void {
  const message = `this is past the limit of ${LIMITS.shipsAFile.toLocaleString('en')} ships a file`;
  if (ships > LIMITS.shipsAFile) throw new InputError({ file, message });
}

/** A design of our own, or Callisto's ships. Text that cannot be parsed is one ship that cannot be read. */
function writtenShipsIn(file: string, text: string, line: number): Entry[] {
  try {
    const document = documentIn(file, text, line);
    const theirs = callistoShipsIn(document).map((ship) => ({ ...ship, line }));
    const read = (): Document => refuseOtherKind('design', file, document);
    return theirs.length > 0 ? theirs : [{ name: nameOfMapping(document.value), line, read }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const read = (): never => {
      throw error;
    };
    return [{ name: 'Ship', line, read }];
  }
}

/** Every ship of a text, in order. */
export function entriesIn(file: string, text: string): Entry[] {
  const lines = text.split('\n');
  const { profiles, written, hasJson } = sort(text);
  const isMixed = profiles.length > 0 || (hasJson && written.length > 1);
  const parts = isMixed ? written : partsIn(lines).map((part) => partOf(lines, part));
  refuseTooMany(file, profiles.length + parts.length);
  const entries = parts.flatMap((part) => writtenShipsIn(file, part.text, part.line));
  refuseTooMany(file, profiles.length + entries.length);
  return sortedBy([...profiles, ...entries], ({ line }) => [line]);
}
