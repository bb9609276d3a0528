import type { Command } from 'commander';
import { describeProblem, InputError, type Problem } from '../../engine/errors.ts';
import { checkFits } from '../../engine/recording/replay.ts';
import { designCautions, scenarioCautions } from '../../engine/scenario/cautions.ts';
import type { Source } from '../../engine/scenario/document/text.ts';
import { kindOfFile } from '../../engine/scenario/identify.ts';
import { importShips } from '../../engine/scenario/import-ships.ts';
import type { FileKind } from '../../engine/scenario/kind.ts';
import { loadScenario } from '../../engine/scenario/load-scenario.ts';
import { STOCK, stockSource } from '../../engine/scenario/stock.ts';
import { match } from '../../engine/names.ts';
import { STANDARD_RULES } from '../../engine/tables/rules.ts';
import { designsBeside, isPath, openRecording, readSource } from '../files.ts';
import { jsonOption, type JsonOption } from '../options.ts';
import { EXIT, print, printError, printJson, warn } from '../output.ts';

interface Report {
  readonly file: string;
  readonly ok: boolean;
  readonly kind: FileKind | null;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate files, and warn of what cannot work in play')
    .argument('<file...>', 'scenarios, designs, craft profiles or recordings')
    .addOption(jsonOption())
    .action(check);
}

async function check(files: readonly string[], { json }: JsonOption): Promise<void> {
  const reports: Report[] = [];
  for (const file of files) {
    const report = await examine(file);
    reports.push(report);
    for (const error of report.errors) printError(describeProblem(error));
    if (json) continue;
    report.warnings.forEach(warn);
    if (report.ok) print([`${file}: a valid ${report.kind ?? 'file'}`]);
  }
  const ok = reports.every((report) => report.ok);
  if (json) printJson({ ok, files: reports });
  if (!ok) process.exitCode = EXIT.badInput;
}

function cautionsOnShips(source: Source, onWarning: (warning: Problem) => void): string[] {
  const { ships, errors } = importShips(source);
  if (errors.length > 0) throw new InputError(...errors);
  for (const note of ships.flatMap(({ notes }) => notes)) onWarning(note);
  return ships.flatMap(({ design }) => designCautions(design, STANDARD_RULES));
}

async function examine(file: string): Promise<Report> {
  const warnings: Problem[] = [];
  const onWarning = (warning: Problem): void => void warnings.push(warning);
  try {
    const stock = match(file, STOCK.designs) ? 'design' : 'scenario';
    const source = isPath(file) ? readSource(file) : stockSource(stock, file);
    const kind = kindOfFile(source);
    if (kind === 'recording') {
      checkFits(await openRecording(file));
    } else {
      const cautions =
        kind === 'design'
          ? cautionsOnShips(source, onWarning)
          : scenarioCautions(loadScenario(source, { readFile: designsBeside(file), onWarning }));
      warnings.push(...cautions.map((message) => ({ file, message })));
    }
    return { file, ok: true, kind, errors: [], warnings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, ok: false, kind: null, errors: error.problems, warnings };
  }
}
