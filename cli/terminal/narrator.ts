import { observe, type Transition } from '../../engine/battle/observe.ts';
import { byId, isInRound } from '../../engine/battle/state.ts';
import { view } from '../../engine/battle/view.ts';
import { hintFor } from '../../engine/narration/mission.ts';
import type { Scene } from '../../engine/narration/narrate.ts';
import { timeOf } from '../../engine/narration/rounds.ts';
import { askForThrow, diceOf } from '../../engine/narration/table-dice.ts';
import { epilogue, prologue, transcribe } from '../../engine/narration/transcript.ts';
import { unitsToOrder } from '../../engine/play/choices.ts';
import { lullIn } from '../../engine/recording/sitting.ts';
import { ordersReport } from './reports.ts';
import { surfaceMap } from './surface-map.ts';
import type { Table } from './table.ts';
import { textMap } from './text-map.ts';

export function sceneFor(step: Transition, side: string | null): Scene {
  if (side === null) return step;
  return {
    before: view(step.before, side),
    events: observe(step, side),
    after: view(step.after, side),
  };
}

export function mapOf(table: Table): string[] {
  const { snapshot } = table;
  const inHand =
    table.wait.for === 'orders' ? byId(unitsToOrder(table.desk.view), table.desk.unit) : undefined;
  const figure = inHand?.kind === 'ship' ? undefined : inHand;
  const isSurface = isInRound(snapshot.phase) || snapshot.roundsATurn === 1;
  const maps = snapshot.maps.filter((map) =>
    figure ? map.id === figure.map : map.kind === 'ground' || map.contested,
  );
  if (!isSurface || maps.length === 0) return textMap(snapshot, inHand?.at);
  return maps.flatMap((map) => surfaceMap(snapshot, map, figure?.at));
}

/** Tells each person at a table what has happened since they were last told, and what is wanted now. */
export class Narrator {
  readonly #table: Table;
  readonly #explain: boolean;
  /** For each viewpoint, the steps as they stood when it was last told of them. */
  readonly #told = new Map<string | null, readonly Transition[]>();
  /** A resumed game is told from the start of its last turn. */
  readonly #untold: readonly Transition[];
  readonly #shown = new Map<string, number>();

  constructor(table: Table, explain: boolean) {
    const { frames } = table.game;
    this.#table = table;
    this.#explain = explain;
    this.#untold = frames.filter(({ turn }) => turn < (frames.at(-1)?.turn ?? 0));
  }

  news(): string[] {
    const { game, viewpoint } = this.#table;
    const told = this.#told.get(viewpoint);
    const known = told ?? this.#untold;
    const fresh = game.frames.filter((frame, index) => frame !== known[index]);
    this.#told.set(viewpoint, game.frames);
    const start = fresh[0]?.before ?? game.state;
    return [
      ...(told
        ? []
        : [
            game.scenario.name,
            '',
            ...prologue(viewpoint === null ? start : view(start, viewpoint)),
            ...this.#seating(),
          ]),
      ...fresh.flatMap((frame) =>
        transcribe(sceneFor(frame, viewpoint), { explain: this.#explain }),
      ),
      ...[lullIn(this.#table.sitting) ?? []].flat(),
      ...this.#request(),
    ];
  }

  #request(): string[] {
    const table = this.#table;
    const { game, wait, sitting } = table;
    const { phase, sides } = game.state;
    switch (wait.for) {
      case 'nothing':
        return epilogue(table.snapshot);
      case 'dice': {
        const { words, details } = askForThrow(game.state, wait.wanted);
        return [words, ...(this.#explain ? details.map((line) => `    ${line}`) : [])];
      }
      case 'referee':
        return this.#map();
      case 'orders': {
        const hint = this.#isFirst(`hint ${phase} ${wait.side}`)
          ? hintFor(game.scenario, table.desk.view)
          : undefined;
        return [
          '',
          `${byId(sides, wait.side).name}: ${phase} orders for ${timeOf(game.state)}`,
          ...(hint === undefined ? [] : [`  ${hint}`]),
          ...this.#map(),
          ...ordersReport(table.desk, sitting),
        ];
      }
    }
  }

  /** Each viewpoint gets the map once a turn or round unasked. */
  #map(): string[] {
    const { game, viewpoint } = this.#table;
    const { phase, round } = game.state;
    const due =
      (phase === 'movement' || phase === 'move') &&
      this.#isFirst(`map ${round} ${viewpoint ?? ''}`);
    return due ? ['', ...mapOf(this.#table), ''] : [];
  }

  /** Whether something is being shown for the first time this turn. */
  #isFirst(what: string): boolean {
    const { turn } = this.#table.game.state;
    const first = this.#shown.get(what) !== turn;
    this.#shown.set(what, turn);
    return first;
  }

  /** A recording does not say who commanded, so each sitting is told. */
  #seating(): string[] {
    const { game, sitting } = this.#table;
    return game.state.sides.map(({ id, name }) => {
      const seat = game.seatOf(id);
      const dice = sitting.tableDice.includes(id) ? ', with dice from the table' : '';
      return `${name} is commanded by ${seat === 'person' ? 'a person' : `the ${seat} bot`}${dice}.`;
    });
  }

  get prompt(): string {
    const { game, wait } = this.#table;
    const { turn, phase } = game.state;
    switch (wait.for) {
      case 'nothing':
        return 'over> ';
      case 'dice':
        return `${diceOf(wait.wanted)}> `;
      case 'referee':
        return turn === 0 ? 'before the battle> ' : `${timeOf(game.state)}, before ${phase}> `;
      case 'orders':
        return `${byId(unitsToOrder(this.#table.desk.view), this.#table.desk.unit).name}, ${phase}> `;
    }
  }
}
