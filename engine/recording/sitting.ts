import type { Immutable } from 'immer';
import { z } from 'zod';
import type { Edit } from '../battle/edits.ts';
import type { BattleEvent } from '../battle/events.ts';
import { ordersFrom, ordersSchema, type Order, type Orders } from '../battle/orders.ts';
import type { State } from '../battle/state.ts';
import { view } from '../battle/view.ts';
import { matterOf, suggestOrders } from '../play/choices.ts';
import { tableThrowSchema, type TableThrow, type WantedThrow } from '../play/table-dice.ts';
import { siftOrders } from '../turn/legality.ts';
import type { Game } from './game.ts';

// Whom a game waits for, and when. The viewer and the terminal both go by this.

export const sittingSchema = z.object({
  /** Orders that people have committed for the next step, while others have yet to. */
  given: ordersSchema,
  /** Each person's orders for every sensor phase, until they change them. */
  standing: ordersSchema,
  /** The sides whose dice are thrown at the table, and their throws so far for the next step. */
  tableDice: z.array(z.string()),
  thrown: z.array(tableThrowSchema),
  refereed: z.boolean(),
  pausesEveryPhase: z.boolean(),
  /**
   * Whether the referee must be asked before the next step (`stopped`), is asked if it is a place to
   * pause (`walking`), has let it go (`released`), or wants no stop until something happens (`running`).
   */
  pace: z.enum(['stopped', 'walking', 'released', 'running']),
  /** The turns that have begun since running on did, with nothing happening. */
  quietTurns: z.int().default(0),
});

/** What the people round a game have settled that is not yet in its recording. */
export type Sitting = Immutable<z.infer<typeof sittingSchema>>;

export const NEW_SITTING: Sitting = {
  given: {},
  standing: {},
  tableDice: [],
  thrown: [],
  refereed: false,
  pausesEveryPhase: false,
  pace: 'stopped',
  quietTurns: 0,
};

/** Running on stops after this many, as a battle that is held open would never stop it. */
const MOST_QUIET_TURNS = 20;

/** What a game cannot go on without. */
export type Wait =
  | { readonly for: 'orders'; readonly side: string }
  | { readonly for: 'dice'; readonly wanted: WantedThrow }
  | { readonly for: 'referee' }
  | { readonly for: 'nothing' };

/** What the next step waits for, if it cannot be played at once. */
export function waitOf(game: Game, sitting: Sitting): Wait | undefined {
  const { state } = game;
  const { given, pace, tableDice, thrown } = sitting;
  if (state.outcome) return { for: 'nothing' };
  const running = pace === 'running';
  // Running on flies a person's ships for them, but never opens fire for them.
  const side = game.deciders.find(
    (each) =>
      !Object.hasOwn(given, each) &&
      (!running ||
        suggestOrders(view(state, each)).some(
          (order) => 'battery' in order || order.type === 'attack',
        )),
  );
  if (side !== undefined) return { for: 'orders', side };
  const pauses = sitting.pausesEveryPhase || state.phase === 'movement' || state.phase === 'move';
  if (sitting.refereed && (pace === 'stopped' || (pace === 'walking' && pauses))) {
    return { for: 'referee' };
  }
  const throwers = running && state.phase === 'sensors' ? [] : tableDice;
  const wanted = game.throwWanted(ordersOf(game, sitting), throwers, thrown);
  return wanted && { for: 'dice', wanted };
}

/** In a sensor phase, each person's standing orders as far as they can be obeyed, and the suggested ones besides. */
function ordersOf(game: Game, { given, standing }: Sitting): Orders {
  const { state } = game;
  if (state.phase !== 'sensors') return given;
  const people = state.awaiting.filter((side) => game.seatOf(side) === 'person');
  return Object.fromEntries(
    people.map((side): [string, Order[]] => {
      const known = view(state, side);
      const wanted = [...ordersFrom(standing, side), ...suggestOrders(known)];
      return [side, siftOrders(known, wanted).accepted];
    }),
  );
}

const NEWS: readonly BattleEvent['type'][] = [
  'ShotFired',
  'FlightLaunched',
  'FlightAttacked',
  'Hailed',
  'SurrenderDemanded',
  'StatusChanged',
  'Attacked',
  'BoardingBegan',
];

function isNews(event: BattleEvent, { sightings }: State): boolean {
  if (event.type === 'Sighted')
    return !sightings.some(({ side, figure }) => side === event.side && figure === event.of);
  return event.type === 'ContactChanged' ? event.had === 'none' : NEWS.includes(event.type);
}

/** Plays a step that waits for nothing. */
export function playNext(game: Game, sitting: Sitting): Sitting {
  const before = game.state;
  game.play(ordersOf(game, sitting), sitting.thrown);
  const news = game.lastFrame?.events.some((event) => isNews(event, before));
  const next = { ...sitting, given: {}, thrown: [], quietTurns: 0 };
  if (sitting.pace !== 'running') return { ...next, pace: 'walking' };
  if (news) return { ...next, pace: 'stopped' };
  const quietTurns = sitting.quietTurns + game.state.turn - before.turn;
  return { ...next, quietTurns, pace: quietTurns < MOST_QUIET_TURNS ? 'running' : 'stopped' };
}

export function runningOn(sitting: Sitting, drafts: Orders): Sitting {
  return { ...sitting, given: { ...sitting.given, ...drafts }, pace: 'running', quietTurns: 0 };
}

/** Why running on has stopped, if it is because nothing happened. */
export function lullIn({ quietTurns }: Sitting): string | undefined {
  return quietTurns < MOST_QUIET_TURNS
    ? undefined
    : `Nothing has happened for ${quietTurns} turns, so running on stops here.`;
}

/** With no referee to end it, a battle that was held open would go on for ever. */
export function letEnd(game: Game): void {
  if (game.state.playOn && !game.state.outcome) game.edit({ type: 'playOn', on: false });
}

export function withOrders(sitting: Sitting, side: string, orders: readonly Order[]): Sitting {
  return { ...sitting, given: { ...sitting.given, [side]: orders }, pace: 'released' };
}

/** Sets an order for every sensor phase from now on. A lock on nothing clears the last. */
export function withStanding(sitting: Sitting, side: string, order: Order): Sitting {
  const others = ordersFrom(sitting.standing, side).filter(
    (other) => matterOf(other) !== matterOf(order),
  );
  const moot = order.type === 'lock' && order.targets.length === 0;
  return {
    ...sitting,
    standing: { ...sitting.standing, [side]: moot ? others : [...others, order] },
  };
}

export function withThrow(
  sitting: Sitting,
  { actor, purpose }: WantedThrow,
  faces: TableThrow['faces'],
): Sitting {
  return { ...sitting, thrown: [...sitting.thrown, { actor, purpose, faces }] };
}

/** Leaves all the step's throws that are still wanted to the battle's own dice. */
export function withRestRolled(game: Game, sitting: Sitting): Sitting {
  let rest = sitting;
  for (let wait = waitOf(game, rest); wait?.for === 'dice'; wait = waitOf(game, rest)) {
    rest = withThrow(rest, wait.wanted, null);
  }
  return rest;
}

/** The sitting with the next step not begun. */
export function halted(sitting: Sitting): Sitting {
  return { ...sitting, given: {}, thrown: [], pace: 'stopped', quietTurns: 0 };
}

/** Makes an edit. Unless it is a note, the step's orders come back as drafts, and its throws are void. */
export function withEdit(
  game: Game,
  sitting: Sitting,
  edit: Edit,
): Reopened & { readonly voided: number } {
  game.edit(edit);
  if (edit.type === 'note') return { sitting, drafts: {}, voided: 0 };
  return { sitting: halted(sitting), drafts: sitting.given, voided: sitting.thrown.length };
}

/** A sitting that has gone back, and the orders to start its people off with. */
interface Reopened {
  readonly sitting: Sitting;
  readonly drafts: Orders;
}

export function canUndo(game: Game, { given, thrown, refereed }: Sitting): boolean {
  const begun = thrown.length > 0 || Object.keys(given).length > 0;
  return begun || (refereed ? game.frames.length > 0 : game.canUndo);
}

/** Takes back the last throw, or else the orders given, or else a decision. A referee goes a step at a time. */
export function undone(game: Game, sitting: Sitting): Reopened {
  const { given, thrown, refereed } = sitting;
  if (thrown.length > 0)
    return { sitting: { ...sitting, thrown: thrown.slice(0, -1) }, drafts: {} };
  const drafts = Object.keys(given).length > 0 ? given : game.undo(refereed ? 'step' : 'decision');
  return { sitting: halted(sitting), drafts: drafts ?? {} };
}

export function redone(game: Game, sitting: Sitting): Sitting {
  game.redo(sitting.refereed ? 'step' : 'decision');
  return halted(sitting);
}
