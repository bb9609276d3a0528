import { InputError } from '../../errors.ts';
import { fold } from '../../names.ts';

/** A labelled part of a craft profile, with the lines that it wraps on to. */
export interface Section {
  readonly line: number;
  readonly lines: readonly string[];
  readonly text: string;
}

const LABELS = {
  craft: /^craftid$/,
  hull: /^hull$/,
  power: /^power$/,
  loco: /^loco(?:motion)?$/,
  comm: /^comm(?:o|s)?$/,
  sensors: /^sensors?$/,
  off: /^off(?:en[cs]e)?$/,
  def: /^def(?:ence)?$/,
  control: /^controls?$/,
  accom: /^accomm?(?:odations?)?$/,
  other: /^other$/,
  author: /^author$/,
} as const;

export type Sections = (label: keyof typeof LABELS) => Section;

/** Far longer than any real one, and short enough that no pattern can be slow on it. */
const LONGEST_SECTION = 4000;

function labelOf(line: string): string | undefined {
  const colon = line.slice(0, 20).indexOf(':');
  if (colon < 0) return undefined;
  const word = fold(line.slice(0, colon));
  return Object.entries(LABELS).find(([, spelling]) => spelling.test(word))?.[0];
}

function unquoted(text: string): string[] {
  return text.split('\n').map((line) => line.replace(/^[>\s]+/, '').trimEnd());
}

export function isProfile(text: string): boolean {
  return unquoted(text).some((line) => labelOf(line) === 'craft');
}

/** Cuts a profile at its labels. A missing section reads as empty, on the profile's first line. */
export function cutSections(file: string, text: string): Sections {
  const found = new Map<string, { line: number; lines: string[] }>();
  let open: string[] | undefined;
  unquoted(text).forEach((content, index) => {
    const label = labelOf(content);
    const line = index + 1;
    if (label === undefined || (label !== 'craft' && found.size === 0)) {
      open?.push(content);
      return;
    }
    if (found.has(label)) {
      const message = `a second "${content.slice(0, content.indexOf(':'))}" starts here, and a design's file holds one profile`;
      throw new InputError({ file, line, message });
    }
    open = [content.slice(content.indexOf(':') + 1).trim()];
    found.set(label, { line, lines: open });
  });
  const last = open;
  return (label) => {
    const section = found.get(label) ?? { line: found.get('craft')?.line ?? 1, lines: [] };
    // Only the last section has no label to end it, and a description may follow.
    const end = section.lines === last ? section.lines.indexOf('') : -1;
    const lines = end < 0 ? section.lines : section.lines.slice(0, end);
    const joined = lines.join(' ').replace(/\s+/g, ' ');
    if (joined.length > LONGEST_SECTION) {
      const message = `this section is past the limit of ${LONGEST_SECTION} characters`;
      throw new InputError({ file, line: section.line, message });
    }
    return { line: section.line, lines, text: joined };
  };
}
