import { InputError } from '../../engine/errors.ts';
import { describeChances } from '../../engine/narration/chances.ts';
import type { Piece } from '../../engine/narration/pieces.ts';
import type { Marker } from '../../engine/narration/plot.ts';
import { timeOf } from '../../engine/narration/rounds.ts';
import { transcribe } from '../../engine/narration/transcript.ts';
import { readFaces } from '../../engine/play/table-dice.ts';
import {
  canUndo,
  redone,
  undone,
  withOrders,
  withRestRolled,
  withThrow,
} from '../../engine/recording/sitting.ts';
import { USUAL_PLAYOUTS, winChances } from '../../engine/trials/chances.ts';
import { columns } from '../output.ts';
import { pieceNames, shipNames } from './names.ts';
import { DESK_VERBS, FIRE_VERBS, MOVEMENT_VERBS } from './order-verbs.ts';
import { REFEREE_VERBS } from './referee-verbs.ts';
import { mapOf, sceneFor } from './narrator.ts';
import { pieceReport, statusReport } from './reports.ts';
import { ATTACK_VERBS, MOVE_VERBS } from './round-verbs.ts';
import type { Table } from './table.ts';
import { verb, type Verb } from './verb.ts';
import { plain, Words, type Named } from './words.ts';

/** A verb that takes no words. */
function bare(
  name: string,
  does: string,
  run: (table: Table) => readonly string[] | undefined,
): Verb {
  return verb(name, does, (table, words) => {
    words.end();
    return run(table) ?? [];
  });
}

function go(table: Table): undefined {
  const { wait, sitting } = table;
  switch (wait.for) {
    case 'orders':
      table.proceed(withOrders(sitting, wait.side, table.desk.draft));
      return;
    case 'referee':
      table.proceed({ ...sitting, pace: 'released' });
      return;
    case 'dice':
      table.proceed(withThrow(sitting, wait.wanted, null));
      return;
    case 'nothing':
      // A script cannot know how long its battle will last, so going on past the end is no error.
      return;
  }
}

const GENERAL_VERBS: readonly Verb[] = [
  bare('go', 'give the orders shown, or go on, or roll this throw; Enter alone does the same', go),
  bare('map', 'draw the map', mapOf),
  verb('status [UNIT]', "a ship's or figure's damage and stores", (table, words) => {
    const { snapshot } = table;
    const ships: Named<Marker | Piece>[] = [...shipNames(snapshot), ...pieceNames(snapshot)];
    const inHand = table.wait.for === 'orders' && words.isDone ? table.desk.unit : undefined;
    const ship =
      ships.find(({ value }) => value.id === inHand)?.value ??
      words.one(snapshot.maps.length > 0 ? 'unit' : 'ship', ships);
    words.end();
    return 'look' in ship ? pieceReport(ship, snapshot) : statusReport(ship, snapshot.rules);
  }),
  verb(
    'why [TURN]',
    "a turn's log with every throw's reasons; 0 is the opening sweep",
    ({ game, viewpoint }, words) => {
      const turn = words.maybeNumber() ?? game.frames.at(-1)?.turn;
      words.end();
      const frames = game.frames.filter((frame) => frame.turn === turn);
      if (frames.length === 0) throw new InputError('that turn has not been played');
      return frames.flatMap((frame) => transcribe(sceneFor(frame, viewpoint), { explain: true }));
    },
  ),
  verb(
    'chances [PLAYOUTS]',
    "each side's chance to win from here, as far as you know",
    ({ snapshot }, words) => {
      const [playouts, most] = [words.maybeNumber() ?? USUAL_PLAYOUTS, 100 * USUAL_PLAYOUTS];
      if (playouts > most) throw new InputError(`that is past the limit of ${most} playouts`);
      words.end();
      return describeChances(winChances(snapshot, { playouts }), snapshot);
    },
  ),
  bare('roll', "roll the rest of this phase's table dice", (table) => {
    if (table.wait.for !== 'dice') throw new InputError('no dice are wanted just now');
    table.proceed(withRestRolled(table.game, table.sitting));
    return undefined;
  }),
  bare('undo', 'go back; the same orders will get the same dice', (table) => {
    if (!canUndo(table.game, table.sitting)) throw new InputError('there is nothing to undo');
    const { frames } = table.game;
    const { sitting, drafts } = undone(table.game, table.sitting);
    const first = frames[table.game.frames.length];
    table.proceed(sitting, drafts);
    if (!first) return ['Taken back.'];
    return [
      `Undone: ${first.edit ? 'an edit' : `the ${first.phase} phase of ${timeOf(first.before)}`}.`,
    ];
  }),
  bare('redo', 'play again what was undone', (table) => {
    if (!table.game.canRedo) throw new InputError('there is nothing to redo');
    table.proceed(redone(table.game, table.sitting));
    return undefined;
  }),
  verb(
    'help [TOPIC]',
    'explain one command, or list them: general, movement, fire, move, attack, referee or all',
    help,
  ),
  bare('quit', 'stop; the battle is already saved', (table) => {
    table.isClosed = true;
    return undefined;
  }),
];

const TOPICS = {
  general: [...GENERAL_VERBS, ...DESK_VERBS],
  movement: MOVEMENT_VERBS,
  fire: FIRE_VERBS,
  move: MOVE_VERBS,
  attack: ATTACK_VERBS,
  referee: REFEREE_VERBS,
};
const ORDER_PHASES = ['movement', 'fire', 'move', 'attack'] as const;
const TOPIC_NAMES = ['general', ...ORDER_PHASES, 'referee'] as const;

export const VERBS: readonly Verb[] = Object.values(TOPICS).flat();

function usageOf(verbs: readonly Verb[]): string[] {
  return columns(verbs.map(({ name, takes, does }) => ['', `${name} ${takes}`, does]));
}

function help({ wait, sitting, game }: Table, words: Words): string[] {
  const commands = VERBS.map(({ name }) => name.replace(/^ref /, ''));
  const ofReferee = words.maybe(plain(['ref']), 'whole') && 'referee';
  const asked = words.isDone
    ? ofReferee
    : words.one('topic', plain([...new Set([...TOPIC_NAMES, 'all', ...commands])]));
  words.end();
  if (asked !== undefined && ![...TOPIC_NAMES, 'all'].includes(asked))
    return usageOf(VERBS.filter((_, index) => commands[index] === asked));
  const useful = [
    'general',
    wait.for === 'orders' && game.state.phase,
    sitting.refereed && 'referee',
  ];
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
export function obey(table: Table, line: string): readonly string[] {
  const typed = line.trim();
  const { wait, sitting } = table;
  if (typed.startsWith('#')) return [];
  if (/^\d/.test(typed)) {
    if (wait.for !== 'dice') throw new InputError('no dice are wanted just now');
    table.proceed(withThrow(sitting, wait.wanted, readFaces(typed, wait.wanted)));
    return [];
  }
  const words = new Words(typed === '' ? 'go' : typed === '?' ? 'help' : typed);
  const ruling = words.maybe(plain(['ref', 'referee']), 'whole') !== undefined;
  // A battle is not troubled with the words for a scale that it does not have.
  const { maps, roundsATurn } = table.game.state;
  const foreign =
    maps.length === 0
      ? [...MOVE_VERBS, ...ATTACK_VERBS]
      : roundsATurn === 1
        ? [...MOVEMENT_VERBS, ...FIRE_VERBS]
        : [];
  const choices = VERBS.filter(
    (each) => REFEREE_VERBS.includes(each) === ruling && !foreign.includes(each),
  );
  const names = choices.map((each) => ({ names: [each.name.replace(/^ref /, '')], value: each }));
  const chosen = withHint(() => words.one(ruling ? 'ref command' : 'command', names));
  const phase = ORDER_PHASES.find((each) => TOPICS[each].includes(chosen));
  if (phase !== undefined && phase !== table.desk.view.phase) {
    throw new InputError(`that order belongs to the ${phase} phase`);
  }
  return chosen.run(table, words);
}

function withHint(choose: () => Verb): Verb {
  try {
    return choose();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} (try "help")`) : error;
  }
}
