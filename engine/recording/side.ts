import { observe } from '../battle/observe.ts';
import { ordersFrom } from '../battle/orders.ts';
import { byId, type State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { InputError } from '../errors.ts';
import { choose, fold, quote } from '../names.ts';
import type { Step } from '../play/step.ts';
import { FORMAT } from '../version.ts';
import { Chain } from './chain.ts';
import type { BattleHeader, Line, SideHeader } from './format.ts';
import { seenMomentSchema } from './moment.ts';
import { RecordingReader, type Stow } from './reader.ts';
import type { Recording, SideRecording } from './recording.ts';
import { openingState, replay, type Frame } from './replay.ts';

/** The lines of a recording that holds only what one side knew, and so can be given to its player. */
export function* sideRecording(recording: Recording, sideId: string): Iterable<string> {
  if (recording.kind === 'side') throw onlyOneSide(recording);
  yield* sideLines(recording, replay(recording), sideId);
}

/** The same, from steps that have already been folded. */
export function* sideLines(
  battle: Pick<BattleHeader, 'engine' | 'rulesRevision' | 'scenario' | 'start'>,
  frames: Iterable<Frame<State, Step>>,
  sideId: string,
): Iterable<string> {
  const { name, rules, turnLimit, worlds, ground, sides } = battle.scenario;
  const start = openingState(battle);
  const side = choose(
    'side',
    sideId,
    sides.map(({ id }) => id),
  );
  const known = view(start, side);
  const { units, figures = [], briefing } = byId(sides, side);
  const header: SideHeader = {
    format: FORMAT,
    kind: 'side',
    engine: battle.engine,
    rulesRevision: battle.rulesRevision,
    side,
    name,
    rules,
    turnLimit,
    worlds,
    ...(ground && { ground }),
    roundsATurn: start.roundsATurn,
    objective: known.objective,
    stances: known.stances,
    sides: sides.map((each) => ({ id: each.id, name: each.name })),
    units,
    figures,
    contacts: known.contacts,
    ...(briefing !== undefined && { briefing }),
    ...(battle.start && { start: seenMomentSchema.parse(known) }),
  };
  const chain = new Chain();
  yield chain.seal(header);
  for (const frame of frames) {
    const { turn, phase } = frame;
    const orders = { [side]: ordersFrom(frame.orders, side) };
    const line: Line = { type: 'step', turn, phase, orders, events: observe(frame, side) };
    if (line.events.length > 0) yield chain.seal(line);
  }
}

function onlyOneSide({ file, side }: SideRecording): InputError {
  return new InputError({ file, message: `this holds only what ${quote(side)} knew` });
}

/** A recording as one side knew it, read back from that side's own lines so that nothing else is in it. */
export function asSeenBy(recording: Recording, side: string, stow?: Stow): Recording {
  if (recording.kind === 'side') {
    if (fold(side) === fold(recording.side)) return recording;
    throw onlyOneSide(recording);
  }
  const reader = new RecordingReader(recording.file, stow);
  for (const line of sideRecording(recording, side)) reader.push(line);
  return reader.end();
}
