import { UPP_DIGITS } from '../../tables/people.ts';
import type { Mount } from '../../tables/weapons.ts';
import type { Document } from '../document/document.ts';
import {
  FIGURE,
  figureOf,
  nameFrom,
  readCode,
  TECH_LEVEL,
  type Entry,
  type Line,
} from './import-log.ts';
import { counted, groupAt, PARTICLE_TURRET_TL, type Group } from './factors.ts';

// High Guard's Universal Ship Profile: the bare string, or the block with its rows of batteries.

/** Groups that are a code too long or too short are found too, so that they can be refused. */
const PROFILE =
  /(?<![\w-])(?:([a-z\d]{1,4})[- ])?(?=[a-z-]{0,12}\d)([a-z\d]{6,8})-([a-z\d]{5,7})-([a-z\d]{4,6})(?:-([a-z\d]{1,4}))?(?![\w-])/gi;

/** The least tonnage of each code from 0, whose small craft are taken to be of 50 tons. */
// prettier-ignore
const TONNAGES = [
  50, 100, 200, 300, 400, 500, 600, 700, 800, 900,
  1000, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 9000,
  10_000, 20_000, 30_000, 40_000, 50_000, 75_000,
  100_000, 200_000, 300_000, 400_000, 500_000, 700_000, 900_000, 1_000_000,
];

/** The first TL of each model of computer, and of each jump number. */
const COMPUTER_TLS = [9, 9, 9, 9, 10, 11, 12, 13, 14, 15];
const JUMP_TLS = [9, 9, 11, 12, 13, 14, 15];

/** A ship's armour is this, and so much for each factor. */
const [BARE_ARMOUR, ARMOUR_A_FACTOR] = [40, 3];

/** The lines that a block may have. There may be as many blank ones between them. */
export const BLOCK_LINES = 5;

/** Where each code stands among the eighteen. */
// prettier-ignore
const AT = {
  tons: 0, jump: 2, thrust: 3, computer: 5,
  armour: 7, sand: 8, mesonScreen: 9, damper: 10, globe: 11, repulsor: 12,
  laser: 13, energy: 14, particle: 15, meson: 16, missile: 17,
} as const;

const ARMS = ['sand', 'repulsor', 'laser', 'energy', 'particle', 'meson', 'missile'] as const;
type Arm = (typeof ARMS)[number];

/** A row of batteries, or a line of a block's figures. Anything else is prose. */
const ROW = /^\s*(?:bat(?:t[a-z]*)?|bear(?:ing)?)\b(?! +(?!bear|crew)[a-z]{3,})/i;
const FIGURES = /^\s*(?:[a-z]+(?: [a-z]+)? ?[=:]|TL\b|[\d,.][\d,. ]{0,12}k?[ -]?d?tons?\b)/i;

/** The line of each High Guard profile, counted from 0. */
export function profilesAmong(
  lines: readonly string[],
): { found: RegExpExecArray; index: number }[] {
  return lines.flatMap((line, index) => {
    if (line.length < 20) return [];
    const plain = line.slice(0, 500).replace(/\p{Pd}/gu, '-');
    return Array.from(plain.matchAll(PROFILE), (found) => ({ found, index }));
  });
}

/** The High Guard profiles among some lines. */
export function highGuardShipsIn(lines: readonly string[]): Entry[] {
  const finds = profilesAmong(lines);
  return finds.map(({ found, index }, place) => {
    const end = Math.min(index + 2 * BLOCK_LINES, finds[place + 1]?.index ?? Infinity);
    const earlier = finds[place - 1];
    const previous = lines.slice(Math.max(0, index - BLOCK_LINES - 1), index);
    const from = earlier?.index === index ? earlier.found.index + earlier.found[0].length : 0;
    const block = lines.slice(index, Math.max(end, index + 1)).map((line) => line.slice(0, 500));
    const before = nameFrom(found.input.slice(from, found.index));
    const name =
      nameFrom(before.replace(/^[a-z]{1,4}-?\d+ /i, '')) ||
      nameFrom(/^\s*(?:ship|name): *(.*)/im.exec(previous.join('\n'))?.[1] ?? '') ||
      nameFrom(found[0]);
    return {
      name,
      line: index + 1,
      read: (lineAt) => readBlock(name, found, block, (offset) => lineAt(index + 1 + offset)),
    };
  });
}

function readBlock(
  name: string,
  found: RegExpExecArray,
  block: readonly string[],
  lineIn: (offset: number) => Line,
): Document {
  const line = lineIn(0);
  const [, , hull = '', defences = '', weapons = '', fighters = '0'] = found;
  const codes = Array.from(hull + defences + weapons, readCode);
  if (hull.length !== 7 || defences.length !== 6 || weapons.length !== 5)
    throw line.refusal('a High Guard profile has groups of 7, 6 and 5 codes');
  if (codes.includes(undefined))
    throw line.refusal('I and O are not codes of a High Guard profile');
  const code = (key: keyof typeof AT): number => codes[AT[key]] ?? 0;
  const text = block
    .filter((each, index) => index === 0 || ROW.test(each) || FIGURES.test(each))
    .join('\n');
  const computer = modelOf(code('computer'), line);
  const statedTl = readCode(TECH_LEVEL.exec(text)?.[1] ?? '');
  const tl = statedTl ?? Math.max(COMPUTER_TLS[computer] ?? 0, JUMP_TLS[code('jump')] ?? 0);
  if (statedTl === undefined)
    line.assumed(`no TL is given, so ${tl} is assumed, the least for its computer and jump drive`);
  const armed = ARMS.filter((arm) => code(arm) > 0);
  const [bearing, total] = [
    /^\s*bat[a-z]*\.? +bear[a-z]*|^\s*bear(?:ing)?\b/i,
    /^\s*bat[a-z]*\b\.?(?! +bear)/i,
  ].map((label) => rowIn(block, label, armed, found, lineIn));
  const batteries = armed.flatMap((arm, place) => {
    const group = groupOf(arm, code(arm), tl, line);
    return counted(group, { count: total?.[place], bearing: bearing?.[place] }, line);
  });
  line.assumed(
    'it is given both kinds of EMS, three computers, moderate emissions, a gunner a battery, the usual salvos, and points by tonnage',
  );
  const fitted = {
    'nuclear damper': code('damper'),
    'force field': code('globe'),
    fighters: readCode(fighters) ?? 0,
  };
  line.ignore([
    ...['configuration', 'power plant', 'crew'],
    ...Object.entries(fitted).flatMap(([thing, factor]) => (factor > 0 ? thing : [])),
    ...[...text.matchAll(/\bMCr|\b[a-z]{2,}(?= ?=)/gi)]
      .map(([key]) => key)
      .filter((key) => !/^(?:TL|crew)$/i.test(key)),
  ]);
  const value = {
    name,
    tl,
    tons: tonsOf(code('tons'), text, line),
    thrust: code('thrust'),
    jump: code('jump'),
    armour: BARE_ARMOUR + ARMOUR_A_FACTOR * code('armour'),
    computer,
    mesonScreen: code('mesonScreen'),
    batteries,
  };
  return { value, problem: (_, message) => line.problem(message) };
}

/** A to J are models 1 to 9 with fibre optics, and R and S are 1bis and 2bis. */
function modelOf(code: number, line: Line): number {
  const model = code <= 9 ? code : code <= 18 ? code - 9 : { R: 1, S: 2 }[UPP_DIGITS.charAt(code)];
  if (model === undefined)
    throw line.refusal(`${UPP_DIGITS.charAt(code)} is not the code of a computer`);
  return model;
}

function codeOfTons(tons: number): number {
  const code = TONNAGES.findLastIndex((each) => tons >= each);
  return Math.max(0, code);
}

/** In `2 400 tons` the 2 may end a row of batteries, so a space parts thousands only where the code, or a leading 0, says so. */
function withThousands(code: number, text: string): string {
  return text.replace(/(?<![\w.,=-])[1-9]\d{0,2}(?: \d{3}){1,2}(?= ?d?tons?\b)/gi, (digits) => {
    const isOne = codeOfTons(Number(digits.replaceAll(' ', ''))) === code || /0\d\d$/.test(digits);
    return isOne ? digits.replaceAll(' ', ',') : digits;
  });
}

function tonsOf(code: number, text: string, line: Line): number {
  const pattern = String.raw`(?<![=:\d.,]|[=:] )(?!0(?![.,]\d+ ?k))(${FIGURE}) ?(k)? ?d?tons?\b`;
  const [, printed, thousands] = new RegExp(pattern, 'i').exec(withThousands(code, text)) ?? [];
  const least = TONNAGES[code];
  if (printed === undefined) {
    if (least === undefined) throw line.refusal('that tonnage code has no size; add the tons');
    line.assumed(`no tonnage is given, so ${least} is assumed from its code`);
    return least;
  }
  const tons = Math.ceil(figureOf(printed, line, thousands !== undefined));
  const fitting = codeOfTons(tons);
  if (fitting !== code)
    line.slip(
      `${tons} tons would have the code ${UPP_DIGITS.charAt(fitting)}, but the tons are used as printed`,
    );
  return tons;
}

/** A profile gives a factor, and leaves the weapon's type and mount to be guessed. */
function groupOf(arm: Arm, factor: number, tl: number, line: Line): Group {
  const guesses: Readonly<Record<Arm, readonly [string, Mount]>> = {
    sand: ['sandcaster', 'turret'],
    repulsor: ['repulsor', 'bay'],
    laser: ['beam-laser', 'turret'],
    energy: [tl >= 12 && factor >= 4 ? 'fusion-gun' : 'plasma-gun', 'turret'],
    particle: [
      'particle-accelerator',
      factor >= 10 ? 'spinal' : factor >= 8 || tl < PARTICLE_TURRET_TL ? 'bay' : 'turret',
    ],
    meson: ['meson-gun', factor >= 10 ? 'spinal' : 'bay'],
    missile: ['missile', factor >= 8 ? 'bay' : 'turret'],
  };
  const [weapon, mount] = guesses[arm];
  if (arm !== 'sand' && arm !== 'repulsor' && mount !== 'spinal')
    line.assumed(`${arm} factor ${factor} is taken for ${weapon} ${mount}s`);
  return groupAt(weapon, mount, factor, tl);
}

/**
 * A row's figure for each weapon. They stand under their factors, but a forum may have closed up the
 * spaces, so the columns are used only where the order alone will not do.
 */
function rowIn(
  block: readonly string[],
  label: RegExp,
  armed: readonly Arm[],
  found: RegExpExecArray,
  lineIn: (offset: number) => Line,
): number[] | undefined {
  const offset = block.findIndex((line, index) => index > 0 && ROW.test(line) && label.test(line));
  const line = block[offset];
  if (line === undefined) return undefined;
  const row = line
    .replace(label, (words) => ' '.repeat(words.length))
    .replace(/\b(?:[a-z]{2,} ?[=:]|TL\b|crew\b).*/i, '')
    .replace(/[^a-z\d]/gi, ' ');
  const words = row.split(' ').filter(Boolean);
  const start = found.input.indexOf(found[2] ?? '', found.index);
  // A hyphen stands before the defences, and another before the weapons.
  const under = armed.map((arm) => row.charAt(start + AT[arm] + (AT[arm] < AT.laser ? 1 : 2)));
  const joined = words.join('');
  const readings = [words, Array.from(joined), Array.from(joined.replaceAll('0', '')), under];
  const footnote = (letter: string): string | undefined =>
    /^[a-z]$/i.test(letter)
      ? new RegExp(String.raw`\b${letter} ?= ?(\d+)`, 'i').exec(block.join('\n'))?.[1]
      : undefined;
  const figures = readings
    .map((reading) => reading.flatMap((each) => readCode(footnote(each) ?? each) ?? []))
    .find((reading) => reading.length === armed.length);
  if (!figures)
    throw lineIn(offset).refusal(
      `one figure is needed for each of its ${armed.length} kinds of weapon`,
    );
  return figures;
}
