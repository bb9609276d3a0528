import { of, type Subscription } from 'rxjs';
import { must } from '../../engine/errors.ts';
import { Game, type Seats } from '../../engine/recording/game.ts';
import { readRecording } from '../../engine/recording/reader.ts';
import { opening, replay } from '../../engine/recording/replay.ts';
import { halted, letEnd, NEW_SITTING } from '../../engine/recording/sitting.ts';
import { isSideRecording } from '../../engine/scenario/kind.ts';
import { underSystem, type Scenario } from '../../engine/scenario/scenario.ts';
import { stockScenario } from '../../engine/scenario/stock.ts';
import type { SystemName } from '../../engine/tables/rules.ts';
import { bookmarkOf } from './bookmark.ts';
import { listSaves, readSave } from './saves.ts';
import {
  attendedGame,
  NO_BATTLE,
  now,
  openDesk,
  peopleOf,
  update,
  type Match,
  type Origin,
  type Screen,
} from './screen.ts';
import { draftsOf, proceed } from './turns.ts';

// Putting a battle on the screen. All that can fail is done first, so a failure changes nothing.

export function randomName(): string {
  return [...crypto.getRandomValues(new Uint8Array(4))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

export function newSave(): Origin {
  return { kind: 'save', key: randomName() };
}

let following: Subscription | undefined;

export function show(match: Match, changes: Partial<Screen> = {}): void {
  following?.unsubscribe();
  // A referee sees everything, so nobody is seated behind a curtain.
  const people = changes.sitting?.refereed ? [] : peopleOf({ match });
  const viewpoint = 'side' in match.opening ? match.opening.side : (people[0] ?? null);
  update({
    ...NO_BATTLE,
    match,
    viewpoint,
    curtain: people.length > 1 && !match.game?.state.outcome,
    ...changes,
  });
  following = match.frames$.subscribe((frames) => {
    update({ frames, cursor: Math.min(now().cursor, frames.length) });
  });
}

function matchOf(game: Game, origin: Origin, live: boolean): Match {
  const { scenario, frames$ } = game;
  return {
    title: scenario.name,
    preface: scenario.description,
    origin,
    opening: game.opening,
    frames$,
    recording: () => game.recording,
    game,
    live,
  };
}

export function showRecording(text: string, origin: Origin, file = 'recording'): void {
  const own = isSideRecording(text) ? readRecording(text, file) : undefined;
  if (own?.kind !== 'side') {
    show(matchOf(new Game(text, {}, file), origin, false));
    return;
  }
  const frames$ = of([...replay(own)]);
  show({
    title: own.name,
    preface: own.briefing ?? '',
    origin,
    opening: opening(own),
    frames$,
    recording: () => text,
    game: null,
    live: false,
  });
}

/** Shows how a scenario starts, and asks who is to command. */
export function showScenario(scenario: Scenario, origin: Origin): void {
  show(matchOf(Game.start(scenario, randomName()), origin, false), { dialog: 'seats' });
}

export function watchStock(id: string, seed: string, changes?: Partial<Screen>): void {
  show(matchOf(Game.start(stockScenario(id), seed), { kind: 'stock', id, seed }, true), changes);
  proceed();
}

/** The game that would be played from the moment shown. A side's recording gives a what-if. */
export function gameAtCursor({ match, cursor }: Screen): Game {
  const { game, recording } = must(match, 'battle');
  if (game) return game;
  const own = readRecording(recording());
  if (own.kind !== 'side') throw new Error('A battle without a game must be one side’s');
  return Game.whatIf(own, cursor, randomName());
}

/** Starts a new battle from the moment shown, and leaves the old one as it was. */
export function playFromHere(
  source: Game,
  seats: Seats,
  {
    newDice,
    refereed,
    system,
  }: { readonly newDice: boolean; readonly refereed: boolean; readonly system: SystemName },
): void {
  const { match, frames, trunk, sitting: old } = now();
  const drafts = openDesk(now()) ? draftsOf(now()) : {};
  if (!match) return;
  const { scenario } = source;
  const cursor = Math.min(now().cursor, source.frames.length);
  const game =
    system === scenario.rules.system
      ? new Game(source.recording, seats)
      : Game.start(underSystem(scenario, system), randomName(), seats);
  game.rewind(cursor);
  if (newDice) game.reseed(randomName());
  if (!refereed) letEnd(game);
  const { origin } = match;
  const unplayed = origin.kind === 'save' && frames.length === 0;
  const sitting = {
    ...halted(refereed ? old : NEW_SITTING),
    standing: cursor === frames.length ? old.standing : {},
    refereed,
  };
  const isReplay = frames.length > 0 && !attendedGame(now());
  show(matchOf(game, unplayed ? origin : newSave(), true), {
    sitting,
    trunk: isReplay ? bookmarkOf(match, now()) : trunk,
  });
  update({ cursor, playing: !attendedGame(now()) });
  proceed(sitting, drafts);
}

export async function resumeSave(key: string): Promise<void> {
  const { save, recording } = await readSave(key);
  const { seats, sitting, drafts } = save;
  if (seats) show(matchOf(new Game(recording, seats), { kind: 'save', key }, true), { sitting });
  else showRecording(recording, { kind: 'save', key });
  proceed(sitting, drafts);
}

export function leaveBattle(): void {
  following?.unsubscribe();
  update(NO_BATTLE);
}

export async function showStart(): Promise<void> {
  leaveBattle();
  // A browser that stores nothing has no saves to list, and says so when it is first asked to save.
  update({ saves: await listSaves().catch(() => []) });
}
