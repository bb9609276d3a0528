import { InputError, type Problem } from '../../errors.ts';
import { fold } from '../../names.ts';
import type { Document } from '../document/document.ts';
import { cutSections, type Section, type Sections } from './sections.ts';
import { readMounts, type Report } from './weapons.ts';

export { isProfile } from './sections.ts';

const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const POINTS = `(${NUMBER}) ?/ ?(${NUMBER})`;

/** The section that each key of a design comes from, for placing an error. */
const SECTION_OF: Readonly<Record<string, Parameters<Sections>[0]>> = {
  tons: 'hull',
  armour: 'hull',
  hits: 'hull',
  thrust: 'loco',
  jump: 'loco',
  sensors: 'sensors',
  batteries: 'off',
  computer: 'control',
  computers: 'control',
  gunners: 'accom',
  emission: 'other',
};

/** A MegaTraveller craft profile, as the design file that says the same. */
export function readProfile(
  file: string,
  text: string,
  onWarning?: (warning: Problem) => void,
): Document {
  const section = cutSections(file, text);
  const report: Report = {
    warn: (line, message) => onWarning?.({ file, line, message }),
    refuse: (line, message) => {
      throw new InputError({ file, line, message });
    },
  };
  const required = (from: Section, label: string, pattern: string): number =>
    figure(from, pattern) ?? report.refuse(from.line, `the profile gives no ${label}`);
  const tl = required(section('craft'), 'TL', String.raw`\bTL ?[-=]? ?`);
  const value = {
    name: section('craft').text.split(/,? ?\bTL ?[-=]? ?\d/i)[0],
    tl,
    tons: Math.ceil(required(section('hull'), 'Disp (its tonnage)', String.raw`Disp\w* ?= ?`)),
    armour: required(section('hull'), 'Armor', 'Armou?r ?= ?'),
    thrust: thrustOf(section('loco')),
    jump: figure(section('loco'), 'Jump ?[-= ] ?') ?? 0,
    ...computersOf(section('control'), report),
    hud: /heads?[- ]?up|\bHUD/i.test(section('control').text),
    masking: /\bEMM\b/i.test(section('sensors').text + ' ' + section('other').text),
    sensors: sensorsOf(section('sensors')),
    ...armamentOf(section, tl, report),
    emission: emissionOf(section('other'), report),
    hits: hitsOf(section, report),
  };
  return {
    value,
    problem: ([key], message) => ({
      file,
      line: section(SECTION_OF[String(key)] ?? 'craft').line,
      message,
    }),
  };
}

function toNumber(digits: string): number {
  return Number(digits.replaceAll(',', ''));
}

function figure({ text }: Section, before: string, after = ''): number | undefined {
  const digits = new RegExp(`${before}(${NUMBER})${after}`, 'i').exec(text)?.[1];
  return digits === undefined ? undefined : toNumber(digits);
}

const MANOEUVRE = 'Man(?:eu|oeu)v(?:er|re) ?[-= ] ?';

/** A rating above 6 is that of a drive which works only near a world, so the true figure is used. */
function thrustOf(loco: Section): number {
  const rated = figure(loco, MANOEUVRE) ?? 0;
  return Math.floor(rated > 6 ? (figure(loco, 'True ?Acc ?= ?') ?? rated) : rated);
}

function computersOf(control: Section, report: Report): { computer?: number; computers?: number } {
  const model = String.raw`Computer ?=? ?(?:Mod(?:el)? ?/? ?)?`;
  const computer = figure(control, model);
  if (computer === undefined) {
    report.warn(control.line, 'no computer is given, so three of model 1 are assumed');
    return {};
  }
  const computers =
    figure(control, String.raw`${model}\d+ ?(?:fib|bis)? ?[*x×] ?`) ??
    figure(control, '', ' ?[*x×] ?Computer');
  if (computers === undefined)
    report.warn(control.line, 'no number of computers is given, so three are assumed');
  return { computer, computers: computers ?? 3 };
}

function sensorsOf({ text }: Section): Record<string, string | boolean> {
  const folded = fold(text);
  const reach = (name: string): string | false =>
    new RegExp(`(?:${name})(?:array)?[(=]([a-z]+)`).exec(folded)?.[1] ?? false;
  return {
    activeEms: reach('emsactive|activeems') || reach('radar'),
    passiveEms: reach('emspassive|passiveems'),
    densitometer: /dens(?:itometer|\b)/.test(folded),
    neutrino: folded.includes('neutrino'),
  };
}

function armamentOf(
  section: Sections,
  tl: number,
  report: Report,
): { batteries: unknown[]; gunners?: number } {
  const mounts = [section('off'), section('def')].flatMap((each) => readMounts(each, tl, report));
  // A magazine is stated in battery-rounds: one launch from every battery.
  const other = section('other');
  const salvos = figure(other, '', ' ?(?:b-?r|batt[a-z]*[- ]?rounds)');
  if (salvos === undefined && /magazine/i.test(other.text)) {
    report.warn(
      other.line,
      'the magazine is not given in battery-rounds, so the usual salvos are assumed',
    );
  }
  const batteries = mounts.map((mount) =>
    mount.weapon === 'missile' && salvos !== undefined ? { ...mount, salvos } : mount,
  );
  const gunners =
    figure(section('accom'), '', ' gunner') ?? figure(section('accom'), String.raw`gunner\w* ?= ?`);
  // In `1+3 gunners` the first is their chief.
  const chiefs = figure(section('accom'), '', String.raw` ?\+ ?\d+ gunner`) ?? 0;
  if (gunners !== undefined) return { batteries, gunners: chiefs + gunners };
  if (mounts.length > 0)
    report.warn(section('accom').line, 'no gunners are listed, so one a battery is assumed');
  return { batteries };
}

function emissionOf(other: Section, report: Report): string {
  const level = /Emm?(?:ission)? ?Level ?= ?([a-z]+)/i.exec(other.text)?.[1];
  if (level === undefined) report.warn(other.line, 'no EmLevel is given, so moderate is assumed');
  return level ?? 'moderate';
}

function hitsOf(section: Sections, report: Report): Record<string, [number, number]> {
  const places = [
    ['hull', section('hull'), `^${POINTS}`],
    ['power', section('power'), `^${POINTS}`],
    ['manoeuvre', section('loco'), `${POINTS},? ?${MANOEUVRE}`],
    ['jump', section('loco'), `${POINTS},? ?Jump`],
  ] as const;
  const hits = places.flatMap(([system, { text, line }, pattern]): [string, [number, number]][] => {
    const [, first, second] = new RegExp(pattern, 'i').exec(text) ?? [];
    if (first === undefined || second === undefined) return [];
    const points: [number, number] = [Math.ceil(toNumber(first)), Math.ceil(toNumber(second))];
    if (points[1] < points[0] || points[1] > 4 * points[0]) {
      report.warn(
        line,
        `${system} points of ${first}/${second} look like a slip, but are used as printed`,
      );
    }
    return [[system, points]];
  });
  return Object.fromEntries(hits);
}
