import { observe } from '../battle/observe.ts';
import { ordersFrom } from '../battle/orders.ts';
import { byId, type State } from '../battle/state.ts';
import { contactsOf } from '../battle/view.ts';
import { InputError } from '../errors.ts';
import { choose, fold, quote } from '../names.ts';
import type { Step } from '../play/step.ts';
import { setUp } from '../scenario/set-up.ts';
import { FORMAT } from '../version.ts';
import { Chain } from './chain.ts';
import type { BattleHeader, Line, SideHeader } from './format.ts';
import { RecordingReader } from './reader.ts';
import type { Recording, SideRecording } from './recording.ts';
import { replay, type Frame } from './replay.ts';

/** The lines of a recording that holds only what one side knew, and so can be given to its player. */
export function* sideRecording(recording: Recording, sideId: string): Iterable<string> {
  if (recording.kind === 'side') throw onlyOneSide(recording);
  yield* sideLines(recording, replay(recording), sideId);
}

/** The same, from steps that have already been folded. */
export function* sideLines(
  battle: Pick<BattleHeader, 'engine' | 'rulesRevision' | 'scenario'>,
  frames: Iterable<Frame<State, Step>>,
  sideId: string,
): Iterable<string> {
  const { name, rules, turnLimit, worlds, ground, sides } = battle.scenario;
  const start = setUp(battle.scenario);
  const side = choose(
    'side',
    sideId,
    sides.map(({ id }) => id),
  );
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
    objective: byId(sides, side).objective,
    stances: byId(sides, side).stances,
    sides: sides.map((each) => ({ id: each.id, name: each.name })),
    units: byId(sides, side).units,
    figures: byId(sides, side).figures ?? [],
    contacts: contactsOf(start, side),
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
export function asSeenBy(recording: Recording, side: string): Recording {
  if (recording.kind === 'side') {
    if (fold(side) === fold(recording.side)) return recording;
    throw onlyOneSide(recording);
  }
  const reader = new RecordingReader(recording.file);
  for (const line of sideRecording(recording, side)) reader.push(line);
  return reader.end();
}
