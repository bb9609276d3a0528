import type { Command } from 'commander';
import {
  checkFits,
  designCautions,
  importShips,
  kindOfFile,
  loadAftermath,
  loadCrew,
  loadScenario,
  memberCautions,
  overspendsOf,
  scenarioCautions,
  STOCK,
  type FileKind,
  type Source,
} from '#engine/host';
import {
  describeProblem,
  InputError,
  STANDARD_RULES,
  type Character,
  type Problem,
  type Rules,
} from '#engine/model';
import { match } from '#engine/words';
import { designsBeside, findSource } from '../files/find.ts';
import { openRecording } from '../files/read.ts';
import { jsonOption, type JsonOption } from '../options.ts';
import { EXIT, print, printError, printJson, warn } from '../output.ts';

interface Report {
  readonly file: string;
  readonly ok: boolean;
  readonly kind: FileKind | null;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Each way in which a point-buy character has more than it may. */
  readonly overspends: readonly Problem[];
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate files, and warn of what cannot work in play')
    .argument('<file...>', 'scenarios, designs, imported ships, crews, aftermaths or recordings')
    .addOption(jsonOption())
    .action(check);
}

async function check(files: readonly string[], { json }: JsonOption): Promise<void> {
  const reports: Report[] = [];
  for (const file of files) {
    const report = await examine(file);
    reports.push(report);
    for (const error of [...report.errors, ...report.overspends])
      printError(describeProblem(error));
    if (json) continue;
    report.warnings.forEach(warn);
    if (report.ok) print([`${file}: a valid ${report.kind ?? 'file'}`]);
  }
  const ok = reports.every((report) => report.ok);
  if (json) printJson({ ok, files: reports });
  const isUnreadable = reports.some(({ errors }) => errors.length > 0);
  if (!ok) process.exitCode = isUnreadable ? EXIT.badInput : EXIT.failedCheck;
}

/** A file's cautions, and the characters in it with the rules that they are under. */
interface Findings {
  readonly cautions: readonly string[];
  readonly characters?: readonly { readonly name: string; readonly design: Character }[];
  readonly rules?: Rules;
}

async function findingsIn(
  file: string,
  source: Source,
  kind: FileKind,
  onWarning: (warning: Problem) => void,
): Promise<Findings> {
  switch (kind) {
    case 'recording':
      checkFits(await openRecording(file));
      return { cautions: [] };
    case 'aftermath':
      loadAftermath(source, STANDARD_RULES, { readFile: designsBeside(file) }, (problem) => {
        throw new InputError(problem);
      });
      return { cautions: [] };
    case 'design': {
      const { ships, errors } = importShips(source);
      if (errors.length > 0) throw new InputError(...errors);
      for (const note of ships.flatMap(({ notes }) => notes)) onWarning(note);
      return { cautions: ships.flatMap(({ design }) => designCautions(design, STANDARD_RULES)) };
    }
    case 'crew': {
      const members = loadCrew(source, STANDARD_RULES);
      return { cautions: memberCautions({ members }, STANDARD_RULES), characters: members };
    }
    case 'scenario': {
      const scenario = loadScenario(source, { readFile: designsBeside(file), onWarning });
      const characters = scenario.sides.flatMap(({ units, figures = [] }) => [
        ...units.flatMap(({ members = [], design }) => [...members, ...(design.people ?? [])]),
        ...figures.filter((placement) => placement.kind === 'person'),
      ]);
      return { cautions: scenarioCautions(scenario), characters, rules: scenario.rules };
    }
  }
}

async function examine(file: string): Promise<Report> {
  const warnings: Problem[] = [];
  try {
    const source = findSource(match(file, STOCK.designs) ? 'design' : 'scenario', file);
    const kind = kindOfFile(source);
    const findings = await findingsIn(file, source, kind, (warning) => void warnings.push(warning));
    const { cautions, characters = [], rules = STANDARD_RULES } = findings;
    const inFile = (message: string): Problem => ({ file, message });
    warnings.push(...cautions.map(inFile));
    const overspends = characters.flatMap(({ name, design }) =>
      overspendsOf(design, rules).map((words) => inFile(`${name} overspends: ${words}`)),
    );
    return { file, ok: overspends.length === 0, kind, errors: [], warnings, overspends };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, ok: false, kind: null, errors: error.problems, warnings, overspends: [] };
  }
}
