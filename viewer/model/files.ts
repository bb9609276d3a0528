import {
  isSealed,
  kindOfFile,
  loadScenario,
  refuseUnholdable,
  scenarioCautions,
  type Source,
} from '#engine/host';
import { describeProblem, InputError, LIMITS, type Problem } from '#engine/model';
import { mayLeave, newSave } from './autosave.ts';
import { showRecording, showScenario } from './matches.ts';
import { importInto } from './planning.ts';
import { update } from './screen.ts';

export async function sourceOf(file: File): Promise<Source> {
  // One byte past the limit is enough for the engine to refuse it.
  const content = new Uint8Array(await file.slice(0, LIMITS.writtenBytes + 1).arrayBuffer());
  return { file: file.name, content };
}

/** Opens a recording, a scenario with the designs that it names, or ships to set up a battle with. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const opened = await Promise.all(
    files.map(async (file) => {
      const source = await sourceOf(file);
      return { file, source, kind: kindOfFile(source) };
    }),
  );
  const sources = opened.map(({ source }) => source);
  const [battle, second] = opened.filter(({ kind }) => kind === 'scenario' || kind === 'recording');
  const after = opened.find(({ kind }) => kind === 'aftermath')?.source;
  if (!battle && opened.some(({ kind }) => kind !== 'design'))
    throw new InputError('Open a crew or an aftermath together with the scenario that it is for.');
  if (second) throw new InputError('Open one scenario or recording at a time.');
  if (!(await mayLeave())) return;
  const warnings: Problem[] = [];
  const onWarning = (warning: Problem): void => void warnings.push(warning);
  if (battle?.kind === 'recording') {
    await openRecording(battle.file, onWarning);
  } else if (battle) {
    const readFile = (path: string): Source => findBeside(sources, path);
    const scenario = loadScenario(battle.source, { readFile, onWarning, after });
    for (const message of scenarioCautions(scenario))
      onWarning({ file: battle.source.file, message });
    showScenario(scenario, newSave());
  } else if (sources.length > 0) {
    await importInto(sources);
  }
  if (warnings.length > 0) update({ notice: warnings.map(describeProblem).join('\n') });
}

async function openRecording(file: File, onWarning: (warning: Problem) => void): Promise<void> {
  refuseUnholdable(file.name, file.size);
  const text = await file.text();
  showRecording(text, newSave(), file.name);
  if (!isSealed(text.trimEnd())) {
    onWarning({ file: file.name, message: 'the last line was cut short, so its step is lost' });
  }
}

function findBeside(sources: readonly Source[], path: string): Source {
  const name = path.split(/[/\\]/).at(-1);
  const found = sources.find(({ file }) => file === name);
  if (found) return found;
  throw new InputError(`this needs the file ${path}; open both files together`);
}

/** Text from the clipboard is taken as a file would be. */
export function openText(text: string): Promise<void> {
  return openFiles([new File([text], 'pasted text')]);
}
