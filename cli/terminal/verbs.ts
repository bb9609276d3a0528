// Lists every command of the terminal's prompt, and finds and runs the one that a typed line names,
// for the loop in `converse.ts`. The general commands, such as `go`, `undo` and `help`, are defined
// here.

import { InputError } from '#engine/base';
import { isSurfaceOnly, type Order } from '#engine/rules';
import { accepted, HotSeat } from '#engine/play';
import { MOST_UNASKED, winChances } from '#engine/trials';
import { describeAwaited, describeChances, describeEndOffer, transcribe } from '#engine/narration';
import { columns } from '../output.ts';
import { describeUndo } from './changes-elsewhere.ts';
import { unitNames } from './names.ts';
import { mapOf } from './narrator.ts';
import { ANY_PHASE_VERBS, FIRE_VERBS, MOVEMENT_VERBS } from './order-verbs.ts';
import { SHEET_VERBS } from './sheet-verbs.ts';
import { REFEREE_VERBS } from './referee-verbs.ts';
import { pieceReport, statusReport } from './reports.ts';
import { ATTACK_VERBS, MOVE_VERBS } from './round-verbs.ts';
import { STATION_VERBS, STATIONS_REPORT } from './station-verbs.ts';
import { bare, inHand, sending, verb, type Verb } from './verb.ts';
import { adviseOnStarting, READY } from './waiting-room.ts';
import { named, plain, Words } from './words.ts';

/** A script cannot know how long its battle will last, so going on past the end is no error. */
async function go(seats: HotSeat, dice?: string): Promise<string[]> {
  const { status } = seats.shown;
  if (seats.wait.for === 'others') return [...describeAwaited(status), ...adviseOnStarting(status)];
  await accepted(seats.commit(dice));
  return [];
}

const GENERAL_VERBS: readonly Verb[] = [
  bare('go', 'give the orders shown, or go on, or roll this throw; Enter alone does the same', go),
  READY,
  bare('map', 'draw the map', mapOf),
  verb('status [UNIT]', "a ship's or figure's damage and stores", (seats, words) => {
    const { snapshot } = seats.shown;
    const ships = unitNames(snapshot);
    const held = words.isDone ? seats.wanted?.orders.sheet?.unit : undefined;
    const ship =
      ships.find(({ value }) => value.id === held)?.value ??
      words.one(snapshot.maps.length > 0 ? 'unit' : 'ship', ships);
    words.end();
    return 'look' in ship ? pieceReport(ship, snapshot) : statusReport(ship, snapshot.rules);
  }),
  verb(
    'why [TURN]',
    "a turn's log with every throw's reasons; 0 is the opening sweep",
    ({ shown }, words) => {
      const turn = words.maybeNumber() ?? shown.frames.at(-1)?.turn;
      words.end();
      const frames = shown.frames.filter((frame) => frame.turn === turn);
      if (frames.length === 0) throw new InputError('that turn has not been played');
      return frames.flatMap((frame) => transcribe(frame, { explain: true }));
    },
  ),
  verb(
    'chances [PLAYOUTS]',
    "each side's chance to win from here, as far as you know",
    ({ shown: { snapshot } }, words) => {
      const playouts = words.maybeNumber();
      const most = 100 * MOST_UNASKED;
      if ((playouts ?? 0) > most)
        throw new InputError(`that is past the limit of ${most} playouts`);
      words.end();
      return describeChances(winChances(snapshot, { playouts }), snapshot);
    },
  ),
  verb(
    'ask [always|once]',
    'be asked in the fire phase of every turn, or let your targets stand',
    async ({ wanted, shown }, words) => {
      const on = words.isDone || words.one('choice', plain(['always', 'once'])) === 'always';
      words.end();
      await sending(wanted ?? shown, { type: 'askAlways', on });
      return [
        on
          ? 'You will be asked both before and after each move. "ask once" stops that.'
          : 'You will be asked once a turn, and your targets will stand.',
      ];
    },
  ),
  bare('end', 'end a battle that is decided', async (seats) => {
    await accepted(seats.takeEnd());
    const { status, snapshot } = seats.shown;
    return status.endOffer ? [describeEndOffer(status.endOffer, snapshot)] : [];
  }),
  bare('roll', "roll the rest of this phase's table dice", ({ shown }) =>
    sending(shown, { type: 'rollRest' }),
  ),
  bare('undo', 'go back; the same orders will get the same dice', async ({ undoer }) => {
    const { frames } = undoer;
    await sending(undoer, { type: 'undo' });
    const first = frames[undoer.frames.length];
    return [first ? describeUndo(first) : 'Taken back.'];
  }),
  bare('redo', 'play again what was undone', ({ shown }) => sending(shown, { type: 'redo' })),
  verb(
    'help [TOPIC]',
    'explain one command, or list them: general, movement, fire, move, attack, referee or all',
    help,
  ),
  bare('quit', 'stop; the battle is already saved', (seats) => {
    seats.close();
    return [];
  }),
];

const TOPICS: Readonly<Record<(typeof TOPIC_NAMES)[number], readonly Verb[]>> = {
  general: [...GENERAL_VERBS, ...SHEET_VERBS, ...ANY_PHASE_VERBS],
  movement: [...MOVEMENT_VERBS, STATIONS_REPORT, ...STATION_VERBS],
  fire: FIRE_VERBS,
  move: MOVE_VERBS,
  attack: ATTACK_VERBS,
  referee: REFEREE_VERBS,
};
const ORDER_PHASES = ['movement', 'fire', 'move', 'attack'] as const;
const TOPIC_NAMES = ['general', ...ORDER_PHASES, 'referee'] as const;

type Typed = (
  | typeof ANY_PHASE_VERBS
  | typeof MOVEMENT_VERBS
  | typeof STATION_VERBS
  | typeof FIRE_VERBS
  | typeof MOVE_VERBS
  | typeof ATTACK_VERBS
)[number]['gives'];

/** This does not compile while an order that a person can give has no verb. */
export const VERBS: readonly Verb[] & Record<Exclude<Order['type'], Typed | 'testMorale'>, never> =
  Object.values(TOPICS).flat();

function usageOf(verbs: readonly Verb[]): string[] {
  return columns(verbs.map(({ name, takes, does }) => ['', `${name} ${takes}`, does]));
}

function help({ wait, referee, shown }: HotSeat, words: Words): string[] {
  const commands = VERBS.map(({ name }) => name.replace(/^ref /, ''));
  const ofReferee = words.maybe(plain(['ref']), 'whole') && 'referee';
  const asked = words.isDone
    ? ofReferee
    : words.one('topic', plain([...new Set([...TOPIC_NAMES, 'all', ...commands])]));
  words.end();
  if (asked !== undefined && ![...TOPIC_NAMES, 'all'].includes(asked))
    return usageOf(VERBS.filter((_, index) => commands[index] === asked));
  const useful = ['general', wait.for === 'orders' && shown.snapshot.phase, referee && 'referee'];
  const topics = TOPIC_NAMES.filter((topic) =>
    asked ? asked === 'all' || asked === topic : useful.includes(topic),
  );
  return [
    ...topics.flatMap((topic) => ['', ...usageOf(TOPICS[topic])]),
    '',
    'Names may be cut short, and left out when there is only one. A line that starts with # is ignored.',
  ];
}

/** Does what a line says, and gives what to print. Throws an {@link InputError} if it cannot be done. */
export function obey(seats: HotSeat, line: string): ReturnType<Verb['run']> {
  const typed = line.trim();

  if (typed.startsWith('#')) return [];
  if (/^\d/.test(typed)) {
    if (seats.wait.for !== 'dice') throw new InputError('no dice are wanted just now');
    return go(seats, typed);
  }
  const words = new Words(typed === '' ? 'go' : typed === '?' ? 'help' : typed);
  const ruling = words.maybe(plain(['ref', 'referee']), 'whole') !== undefined;
  // Commands for a scale that this battle does not have, whether space or surface, are left out.
  const { maps } = seats.shown.snapshot;
  const foreign: Verb[] = [];
  if (maps.length === 0) foreign.push(...MOVE_VERBS, ...ATTACK_VERBS);
  else if (isSurfaceOnly(seats.shown.snapshot)) foreign.push(...TOPICS.movement, ...FIRE_VERBS);
  const choices = VERBS.filter(
    (each) => REFEREE_VERBS.includes(each) === ruling && !foreign.includes(each),
  );
  const names = named(choices, ({ name }) => [name.replace(/^ref /, '')]);
  const chosen = withHint(() => words.one(ruling ? 'ref command' : 'command', names));
  const phase = ORDER_PHASES.find((each) => TOPICS[each].includes(chosen));
  if (phase !== undefined && phase !== inHand(seats).sheet.view.phase) {
    const isSkipped = phase === 'fire' && inHand(seats).sheet.targets.length > 0;
    const hint = isSkipped ? '; type "ask" to be asked in it' : '';
    throw new InputError(`that order belongs to the ${phase} phase${hint}`);
  }
  return chosen.run(seats, words);
}

function withHint(choose: () => Verb): Verb {
  try {
    return choose();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} (try "help")`) : error;
  }
}
