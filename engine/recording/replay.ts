import { freeze } from 'immer';
import { applySideEvents } from '../battle/evolve-view.ts';
import { applyEvents } from '../battle/evolve.ts';
import { GROUND, groundMaps } from '../battle/map.ts';
import { isRuling } from '../battle/side-events.ts';
import { indexUnits, type State } from '../battle/state.ts';
import type { View } from '../battle/view.ts';
import { briefed, setUp } from '../scenario/set-up.ts';
import { commission, muster } from '../systems/fitting.ts';
import { DamagedRecording } from './reader.ts';
import type { BattleRecording, RecordedStep, SideRecording, SideStep } from './recording.ts';
import type { BattleHeader } from './format.ts';

/** A step, with the snapshots on either side of it. */
export type Frame<Snapshot, Played> = Played & {
  readonly before: Snapshot;
  readonly after: Snapshot;
};

/** The snapshot that a recording starts from. */
export function opening(recording: BattleRecording): State;
export function opening(recording: SideRecording): View;
export function opening(recording: BattleRecording | SideRecording): State | View;
export function opening(recording: BattleRecording | SideRecording): State | View {
  return onLine(recording.file, 1, () =>
    recording.kind === 'battle' ? openingState(recording) : openingView(recording),
  );
}

/** Each step of a recording in turn, folded from its events alone. No die is thrown. */
export function replay(recording: BattleRecording): Iterable<Frame<State, RecordedStep>>;
export function replay(recording: SideRecording): Iterable<Frame<View, SideStep>>;
export function replay(
  recording: BattleRecording | SideRecording,
): Iterable<Frame<State | View, SideStep>>;
export function replay(
  recording: BattleRecording | SideRecording,
): Iterable<Frame<State | View, SideStep>> {
  return recording.kind === 'battle'
    ? fold(recording, opening(recording), (state, step: RecordedStep) =>
        applyEvents(state, step.events),
      )
    : fold(recording, opening(recording), (view, step: SideStep) =>
        applySideEvents(view, step.events),
      );
}

/** Throws if any line of a recording does not fit the battle so far. */
export function checkFits(recording: BattleRecording | SideRecording): void {
  const frames = replay(recording)[Symbol.iterator]();
  while (!frames.next().done);
}

function* fold<Snapshot extends State | View, Played extends SideStep>(
  { file, steps }: { readonly file: string; readonly steps: readonly Played[] },
  start: Snapshot,
  apply: (snapshot: Snapshot, step: Played) => Snapshot,
): Iterable<Frame<Snapshot, Played>> {
  let before = start;
  for (const step of steps) {
    const after = onLine(file, step.line, () => {
      const over = before.outcome !== null && !isRuling(step);
      if (over || step.turn !== before.turn || step.phase !== before.phase) {
        throw new Error('Its step is out of order');
      }
      return apply(before, step);
    });
    yield { ...step, before, after };
    before = after;
  }
}

/** A line can have a good hash and a good shape and still tell of things that do not exist. */
export function onLine<T>(file: string, line: number, use: () => T): T {
  try {
    return use();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new DamagedRecording({
      file,
      line,
      message: `this line does not fit the battle. ${cause}`,
    });
  }
}

export function openingState({ scenario, start }: Pick<BattleHeader, 'scenario' | 'start'>): State {
  if (!start) return setUp(scenario);
  const { rules, turnLimit, worlds } = scenario;
  const unitIndex = indexUnits(start.units);
  return freeze(
    { rules, turnLimit, worlds, ...start, unitIndex, playOn: false, outcome: null },
    true,
  );
}

function openingView(recording: SideRecording): View {
  const { side, sides, rules, turnLimit, worlds, objective, stances, units, contacts } = recording;
  const view: View = {
    side,
    sides,
    rules,
    turnLimit,
    worlds,
    objective,
    stances,
    turn: 0,
    phase: 'sensors',
    round: 0,
    roundsATurn: recording.roundsATurn,
    awaited: true,
    units: units.map((unit) => briefed(commission({ ...unit, side }, rules), contacts)),
    contacts,
    flights: [],
    maps: groundMaps(recording.ground),
    figures: recording.figures.map((posting) => muster(posting, side, GROUND, rules)),
    sightings: [],
    outcome: null,
    ...recording.start,
  };
  return freeze(view, true);
}
