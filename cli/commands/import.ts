import type { Command } from 'commander';
import { importShips, toYaml, writtenDesign, type ImportedShip, type Source } from '#engine/host';
import { describeProblem, InputError, LIMITS, type Problem } from '#engine/model';
import { describeNote, outlineOf } from '#engine/words';
import { designSource } from '../files/find.ts';
import { findRules, type HouseRulesOption } from '../files/house-rules.ts';
import { outputTo } from '../files/write.ts';
import { forceOption, houseRulesOption, jsonOption, text, type OutOptions } from '../options.ts';
import { EXIT, print, printError, printJson } from '../output.ts';

export function addImport(program: Command): void {
  program
    .command('import')
    .description('turn craft profiles, High Guard profiles or Callisto ships into designs')
    .argument(
      '<file...>',
      'files of one or more ships; a High Guard string; or - for standard input',
    )
    .option('--out <file>', 'write the designs there, and not to standard output', text)
    .addOption(houseRulesOption())
    .addOption(forceOption())
    .addOption(jsonOption())
    .action(importFiles);
}

async function sourceOf(given: string): Promise<Source> {
  if (given !== '-') return designSource(given);
  let content = Buffer.alloc(0);
  for await (const piece of process.stdin) {
    if (piece instanceof Uint8Array) content = Buffer.concat([content, piece]);
    // Anything past the limit is enough for the engine to refuse it.
    if (content.length > LIMITS.fileBytes) break;
  }
  return { file: 'standard input', content };
}

async function importFiles(
  files: readonly string[],
  options: OutOptions & HouseRulesOption,
): Promise<void> {
  const { out, force, json } = options;
  const rules = findRules(options);
  const ships: ImportedShip[] = [];
  const errors: Problem[] = [];
  for (const file of files) {
    try {
      const read = importShips(await sourceOf(file), { rules });
      ships.push(...read.ships);
      errors.push(...read.errors);
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      errors.push(...error.problems);
    }
  }
  if (ships.length === 0) throw new InputError(...errors);
  const yaml = ships
    .map(({ file, notes }) => toYaml(writtenDesign(file), notes.map(describeNote)))
    .join('---\n');
  if (ships.length > LIMITS.shipsAFile || Buffer.byteLength(yaml) > LIMITS.fileBytes)
    throw new InputError(
      `These ${ships.length} ships would make a file that is too large to be read back. Import fewer at a time.`,
    );
  if (out !== undefined) await outputTo(out, force)(yaml);
  const notes = ships.flatMap((ship, design) => ship.notes.map((note) => ({ ...note, design })));
  if (json) {
    const designs = ships.map(({ file }) => writtenDesign(file));
    const warnings = notes.map(describeProblem);
    printJson({ ok: errors.length === 0, designs, warnings, notes, errors });
  } else if (out === undefined) {
    print([yaml.trimEnd()]);
  } else {
    print([
      ...ships.flatMap(({ design, notes: own }) => [
        `${design.name}: ${outlineOf(design)}.`,
        ...own.map((note) => `  ${describeNote(note)}`),
      ]),
      `Written to ${out}.`,
    ]);
  }
  for (const error of errors) printError(describeProblem(error));
  if (errors.length > 0) process.exitCode = EXIT.badInput;
}
