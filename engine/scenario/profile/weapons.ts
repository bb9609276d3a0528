import { fold, quote } from '../../names.ts';
import { gunsOf, TURRETS } from './factors.ts';
import type { Section } from './sections.ts';

export interface Mount {
  readonly weapon: string;
  readonly guns: number;
  count?: number;
  bearing?: number;
}

/** Says what is wrong on a line of the profile. `refuse` does not return. */
export interface Report {
  warn(line: number, message: string): void;
  refuse(line: number, message: string): never;
}

/** `Name=x04`: the factors of a spinal mount, bays and turrets. */
const FACTORS = /([a-z]+(?: [a-z]+)?) ?= ?([0-9a-z]+)/gi;
const COUNTS = /^(batt\w*|bear\w*)\W*((?:\d+\s*)+)$/i;
const NOT_WEAPONS = /^(?:hardpoints?|defdm)$/;

/** The weapons of an Off or Def section: rows of factors, each followed by its Batteries and Bearing. */
export function readMounts(section: Section, tl: number, report: Report): Mount[] {
  const mounts: Mount[] = [];
  let row: Mount[] = [];
  section.lines.forEach((text, offset) => {
    const line = section.line + offset;
    const [, label, numbers] = COUNTS.exec(text) ?? [];
    if (label === undefined || numbers === undefined) {
      const found = mountsOn(text, tl, line, report);
      if (found.length > 0) row = row[0]?.count === undefined ? [...row, ...found] : found;
      mounts.push(...found);
      return;
    }
    const counts = numbers.trim().split(/\s+/).map(Number);
    if (counts.length !== row.length) {
      report.refuse(
        line,
        `${quote(text)} needs one number for each of the ${row.length} weapons above it`,
      );
    }
    const key = /^batt/i.test(label) ? 'count' : 'bearing';
    row.forEach((mount, column) => (mount[key] = counts[column] ?? 0));
  });
  for (const { weapon } of mounts.filter(({ count }) => count === undefined)) {
    report.warn(section.line, `no number of ${weapon} batteries is given, so one is assumed`);
  }
  return mounts;
}

function mountsOn(text: string, tl: number, line: number, report: Report): Mount[] {
  return [...text.replace(/\s+/g, ' ').matchAll(FACTORS)].flatMap(
    ([entry, name = '', factors = '']) => {
      if (NOT_WEAPONS.test(fold(name))) return [];
      if (factors.length !== 3) {
        report.refuse(line, `${quote(entry)} needs three factors: spinal mount, bay and turret`);
      }
      if (!/^[x0]{2}/i.test(factors)) {
        report.refuse(
          line,
          `${quote(entry)} is a bay or spinal mount, and only turrets can be read`,
        );
      }
      const turret = TURRETS.find(({ spelling }) => spelling.test(fold(name)));
      if (!turret)
        return report.refuse(line, `${quote(entry)} is not a turret weapon that these rules know`);
      if (/[x0]$/i.test(factors)) report.refuse(line, `${quote(entry)} gives no factor`);
      return [{ weapon: turret.weapon, guns: gunsOf(turret, parseInt(factors.slice(2), 36), tl) }];
    },
  );
}
