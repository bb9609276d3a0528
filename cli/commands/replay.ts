import type { Command } from 'commander';
import { asSeenBy, onLine, opening, replay, type Recording } from '#engine/host';
import { LIMITS } from '#engine/model';
import { epilogue, healthKept, markers, pieces, prologue, transcribe } from '#engine/words';
import { deflated, openRecording } from '../files/read.ts';
import { explainOption, jsonOption, readTurn, whole, type JsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';

interface Options extends JsonOption {
  readonly turn?: number;
  readonly side?: string;
  readonly explain?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('narrate a recording, from its events alone')
    .argument('<file>', 'a recording')
    .option('--turn <n>', 'stop at the end of this turn; 0 is the start', whole(0, LIMITS.turns))
    .option('--side <id>', 'tell only what this side knew')
    .addOption(explainOption())
    .addOption(jsonOption())
    .action(narrateRecording);
}

async function narrateRecording(file: string, options: Options): Promise<void> {
  const opened = await openRecording(file);
  const turn = readTurn(opened, options.turn);
  const { side, json = false, explain = false } = options;

  const recording = side === undefined ? opened : asSeenBy(opened, side, deflated);

  let snapshot = opening(recording);
  if (!json) print([titleOf(recording), '', ...prologue(snapshot)]);
  for (const frame of replay(recording)) {
    if (frame.turn > turn) break;
    snapshot = frame.after;
    if (!json) print(onLine(file, frame.line, () => transcribe(frame, { explain })));
  }
  if (!json) {
    print(epilogue(snapshot));
    return;
  }
  const units = markers(snapshot).map(({ name, unit, contact, side: id, at, vector, status }) => ({
    name: unit?.name ?? name,
    side: id,
    at,
    vector,
    status,
    ...(contact && { contact: contact.level }),
  }));
  const figures = pieces(snapshot).map(({ name, figure, look, side: id, map, at, status }) => ({
    name: figure?.name ?? name,
    side: id,
    at,
    vector: [0, 0],
    status,
    kind: look.kind,
    map,
    ...(look.condition && { condition: look.condition }),
    ...(figure?.kind === 'person' && healthKept(figure)),
  }));
  printJson({ turn, hash: opened.hash, units: [...units, ...figures], outcome: snapshot.outcome });
}

function titleOf(recording: Recording): string {
  if (recording.kind === 'battle') return `${recording.scenario.name} (seed ${recording.seed})`;
  const side = recording.sides.find(({ id }) => id === recording.side)?.name ?? recording.side;
  return `${recording.name}, as known to ${side}`;
}
