// Makes the text that `converse.ts` prints before each prompt: the steps since the last one, the
// map when it is due, and what the battle is waiting for. It also words the prompt.

import { byId, isInRound, isSurfaceOnly } from '#engine/rules';
import { actorOf, Client, HotSeat, type SeenFrame } from '#engine/play';
import {
  askForThrow,
  describeAwaited,
  describeEndOffer,
  describeLull,
  diceOf,
  epilogue,
  hintFor,
  prologue,
  timeOf,
  transcribe,
} from '#engine/narration';
import { adviseOnStarting, askToGoOn } from './waiting-room.ts';
import { ordersReport } from './reports.ts';
import { surfaceMap } from './surface-map.ts';
import { textMap } from './text-map.ts';
import { inHand } from './verb.ts';

/** Draws the current map as text: the ground or deck during a round, and otherwise space. */
export function mapOf({ shown: { snapshot }, wanted }: HotSeat): string[] {
  const sheet = wanted?.orders.sheet;
  const inHand = sheet ? actorOf(sheet) : undefined;
  const figure = inHand?.kind === 'ship' ? undefined : inHand;
  const isSurface = isInRound(snapshot.phase) || isSurfaceOnly(snapshot);
  const maps = snapshot.maps.filter((map) =>
    figure ? map.id === figure.map : map.kind === 'ground' || map.contested,
  );
  if (!isSurface || maps.length === 0) return textMap(snapshot, inHand?.at);
  return maps.flatMap((map) => surfaceMap(snapshot, map, figure?.at));
}

interface Manner {
  /** Who commands, in words. */
  readonly seating: readonly string[];
  readonly explain: boolean;
  readonly isRemote: boolean;
}

/** Tells each person at the keyboard what has happened since they were last told, and what is wanted now. */
export class Narrator {
  readonly #seats: HotSeat;
  readonly #explain: boolean;
  readonly #seating: readonly string[];
  /** For each client, its steps as they stood when it was last told of them. */
  readonly #told = new Map<Client, readonly SeenFrame[]>();
  /** A resumed battle is told from the start of its last turn, and a served one from the player's last orders. */
  readonly #firstTurn: number;
  readonly #shown = new Map<string, number>();

  constructor(seats: HotSeat, { seating, explain, isRemote }: Manner) {
    this.#seats = seats;
    this.#seating = seating;
    this.#explain = explain;
    const { frames, status } = seats.shown;
    const missed = isRemote
      ? frames.find(({ step }) => step > (status.player?.since ?? Infinity))
      : undefined;
    this.#firstTurn = (missed ?? frames.at(-1))?.turn ?? 0;
  }

  news(): string[] {
    const { shown } = this.#seats;
    const told = this.#told.get(shown);
    const fresh = shown.frames.filter((frame, index) =>
      told ? frame !== told[index] : frame.turn >= this.#firstTurn,
    );
    this.#told.set(shown, shown.frames);
    const { endOffer } = shown.status;
    const start = fresh[0]?.before ?? shown.snapshot;
    return [
      ...(told ? [] : [shown.welcome.name, '', ...prologue(start), ...this.#seating]),
      ...fresh.flatMap((frame) => transcribe(frame, { explain: this.#explain })),
      ...describeLull(shown.status),
      ...this.#request(),
      ...(endOffer && !endOffer.isTaken
        ? ['', `${describeEndOffer(endOffer, shown.snapshot)} "end" does that.`]
        : []),
      ...adviseOnStarting(shown.status),
    ];
  }

  #request(): string[] {
    const { wait, shown } = this.#seats;
    switch (wait.for) {
      case 'nothing':
        return epilogue(shown.snapshot);
      case 'dice': {
        const { words, details } = askForThrow(shown.snapshot, wait.wanted);
        return [words, ...(this.#explain ? details.map((line) => `    ${line}`) : [])];
      }
      case 'go':
        return shown.status.player ? [...this.#map(), ...askToGoOn(shown)] : this.#map();
      case 'others':
        return describeAwaited(shown.status);
      case 'orders': {
        const { client, sheet } = inHand(this.#seats);
        const { side, sides, phase } = sheet.view;
        const hint = this.#isFirst(`hint ${phase} ${side}`)
          ? hintFor(client.welcome, sheet.view, sheet.seat.stations)?.text
          : undefined;
        return [
          '',
          `${byId(sides, side).name}: ${phase} orders for ${timeOf(sheet.view)}`,
          ...(hint === undefined ? [] : [`  ${hint}`]),
          ...this.#map(),
          ...ordersReport(sheet),
        ];
      }
    }
  }

  /** Each viewpoint gets the map once a turn or round unasked. */
  #map(): string[] {
    const { phase, round, side = '' } = this.#seats.shown.snapshot;
    const due = (phase === 'movement' || phase === 'move') && this.#isFirst(`map ${round} ${side}`);
    return due ? ['', ...mapOf(this.#seats), ''] : [];
  }

  /** Whether something is being shown for the first time this turn. */
  #isFirst(what: string): boolean {
    const { turn } = this.#seats.shown.snapshot;
    const first = this.#shown.get(what) !== turn;
    this.#shown.set(what, turn);
    return first;
  }

  get prompt(): string {
    const { wait, shown } = this.#seats;
    const { turn, phase } = shown.snapshot;
    if (wait.for === 'nothing') return 'over> ';
    if (wait.for === 'others') return 'waiting> ';
    if (wait.for === 'dice') return `${diceOf(wait.wanted)}> `;
    if (wait.for === 'orders') return `${actorOf(inHand(this.#seats).sheet).name}, ${phase}> `;
    return turn === 0 ? 'before the battle> ' : `${timeOf(shown.snapshot)}, before ${phase}> `;
  }
}
