// The ways to put a battle on the screen: from a recording, a scenario or a save, or by playing on
// from the moment shown. It also has the way back to the start page, and a battle's address. The
// start page, `files.ts` and `address.ts` are among the callers. All that can fail is done first,
// so a failure changes nothing.

import { isEqual } from 'es-toolkit';
import { must } from '#engine/base';
import type { SystemName } from '#engine/rules';
import {
  isSideRecording,
  newRecording,
  readRecording,
  underStockRules,
  underSystem,
  whatIf,
  type Scenario,
  type Seating,
} from '#engine/files';
import { Client, playBack, recordingOf, seatingFor, type Seats } from '#engine/play';
import { stockScenario } from '#engine/campaign';
import { mayLeave, newSave, noteOpened } from './autosave.ts';
import { listCampaigns } from './campaign/stored.ts';
import { changeOwnBattle, cursorFor, host, show } from './host.ts';
import { listHosted } from './hosting.ts';
import { openRoom } from './open-room.ts';
import { lastingOrigin } from './original.ts';
import type { Plan } from './plan.ts';
import { enterSetUp } from './planning.ts';
import { randomName } from './random-name.ts';
import { listPlans, listSaves, readSave } from './saves.ts';
import type { Screen } from './screen.ts';
import { mayReseat } from './secrets.ts';
import type { Origin } from './shown-battle.ts';
import type { Viewer } from './viewer.ts';

export function showRecording(
  viewer: Viewer,
  text: string,
  origin: Origin,
  file = 'recording',
): void {
  const own = isSideRecording(text) ? readRecording(text, file) : undefined;
  show(
    viewer,
    own?.kind === 'side' ? new Client(playBack(own)) : openRoom(viewer, text, file),
    origin,
  );
}

/** Shows how a scenario starts, and asks who is to command. */
export function showScenario(viewer: Viewer, scenario: Scenario, origin: Origin): void {
  show(viewer, openRoom(viewer, newRecording(scenario, randomName())), origin);
  viewer.update({ dialog: 'seats' });
}

/** Shows the battle that a set-up gives, and remembers the way back to that set-up. */
export function showPlanned(viewer: Viewer, scenario: Scenario, cameFrom: Plan): void {
  showScenario(viewer, scenario, { kind: 'page' });
  if (viewer.mode.kind === 'replay') viewer.setMode({ ...viewer.mode, cameFrom });
}

/** Whether the battle that is shown has just come from a set-up. */
export function isPlanned(viewer: Viewer): boolean {
  return viewer.mode.kind === 'replay' && viewer.mode.cameFrom !== null;
}

/** Goes back from a battle that has not begun, to its set-up, to its campaign, or else to the start page. */
export async function declineToBegin(viewer: Viewer): Promise<void> {
  const { mode, screen } = viewer;
  if (mode.kind === 'replay' && mode.cameFrom !== null) enterSetUp(viewer, mode.cameFrom);
  else if (screen.wayBack !== null) viewer.browser.address.go(screen.wayBack);
  else await showStart(viewer);
}

export function watchStock(viewer: Viewer, id: string, seed: string): void {
  show(
    viewer,
    openRoom(viewer, newRecording(stockScenario(id), seed)),
    { kind: 'stock', id, seed },
    {},
  );
}

/** What a battle that is played from the moment shown would start from. One side's recording gives a what-if. */
interface Branch {
  readonly scenario: Scenario;
  readonly seating: Seating;
  readonly isWhatIf: boolean;
  readonly hasBegun: boolean;
  readonly recording: () => string;
}

export function branchAtCursor(viewer: Viewer): Branch {
  const { source } = host(viewer);
  const own = source instanceof Client ? readRecording(recordingOf(source)) : undefined;
  const room =
    own?.kind === 'side'
      ? openRoom(viewer, whatIf(own, viewer.screen.cursor, randomName()))
      : source;
  if (room instanceof Client) throw new Error('A battle without a room must be one side’s');
  const { scenario, seating } = room;
  const hasBegun = room.frames.length > 0 || room.opening.turn > 0 || own !== undefined;
  return {
    scenario,
    seating,
    isWhatIf: own !== undefined,
    hasBegun,
    recording: () => room.recording,
  };
}

interface Choices {
  readonly commanders: Seats;
  readonly newDice: boolean;
  readonly refereed: boolean;
  readonly system: SystemName;
  /** A stock set to lay on the scenario's own. */
  readonly houseRules: string | undefined;
}

export function underChoices(
  scenario: Scenario,
  { system, houseRules }: Pick<Choices, 'system' | 'houseRules'>,
): Scenario {
  return underSystem(
    houseRules === undefined ? scenario : underStockRules(scenario, houseRules),
    system,
  );
}

/** Starts a new battle from the moment shown, and leaves the old one as it was. From the present, all that is in hand goes with it. */
export async function playFromHere(
  viewer: Viewer,
  { scenario, seating, recording, hasBegun }: Branch,
  { commanders, newDice, refereed, system, houseRules }: Choices,
): Promise<void> {
  const screen = viewer.screen;
  const match = must(screen.match, 'battle');
  if (!mayReseat(viewer, screen, seating, { commanders, refereed })) return;
  const chosen = underChoices(scenario, { system, houseRules });
  const room = openRoom(
    viewer,
    isEqual(chosen.rules, scenario.rules) ? recording() : newRecording(chosen, randomName()),
  );
  const keep = Math.min(cursorFor(viewer, null), room.frames.length);
  const isPresent = keep === room.frames.length;
  if (!isPresent && !(await mayLeave(viewer))) return;
  if (!isPresent) room.act({ type: 'rewind', keep });
  if (newDice) room.act({ type: 'reseed', seed: randomName() });
  const seats = seatingFor(commanders);
  const tableDice = room.seating.tableDice.filter(
    (side) => refereed || commanders[side] === 'person',
  );
  room.act({ type: 'arrange', seating: { ...seats, tableDice, refereed, playersUndo: !refereed } });
  const trunk =
    screen.served?.token ??
    (screen.frames.length > 0 && !(screen.play && isPresent)
      ? bookmarkOf({ ...screen, match: { ...match, origin: await lastingOrigin(viewer, screen) } })
      : screen.trunk);
  show(
    viewer,
    room,
    match.origin.kind === 'save' && !hasBegun ? match.origin : newSave(),
    (isPresent && !screen.served && host(viewer).seats?.drafts) || {},
  );
  changeOwnBattle(viewer, { trunk });
  if (viewer.mode.kind === 'replay') viewer.update({ cursor: keep, playing: true });
}

export async function resumeSave(viewer: Viewer, key: string): Promise<void> {
  const { drafts, recording, trunk = null } = await readSave(viewer, key);
  if (drafts) show(viewer, openRoom(viewer, recording), { kind: 'save', key }, drafts);
  else showRecording(viewer, recording, { kind: 'save', key });
  changeOwnBattle(viewer, { trunk });
  noteOpened(viewer);
}

export async function showStart(viewer: Viewer): Promise<void> {
  if (!(await mayLeave(viewer))) return;
  // The start page keeps its lists while they are read again.
  if (viewer.mode.kind === 'start') viewer.update({ notice: null, fault: null });
  else viewer.leave();
  listHosted(viewer);
  // A browser that stores nothing has none to list, and says so when it is first asked to save.
  const [saves, plans, campaigns] = await Promise.all([
    listSaves(viewer),
    listPlans(viewer),
    listCampaigns(viewer),
  ]).catch(() => [[], [], []]);
  if (viewer.mode.kind === 'start') viewer.setMode({ kind: 'start', saves, plans, campaigns });
}

/** The part of an address that names a battle and the place in it. Where players share the screen, it names no more than the battle. */
export function bookmarkOf({
  match,
  cursor,
  viewpoint,
  selected,
  trunk,
  curtain,
  play,
}: Screen): string {
  const { origin } = must(match, 'battle');
  const place = {
    step: String(cursor),
    ...(viewpoint !== null && { side: viewpoint }),
    ...(selected !== null && { unit: selected }),
  };
  return new URLSearchParams({
    ...(origin.kind === 'stock' && { watch: origin.id, seed: origin.seed }),
    ...(origin.kind === 'save' && { save: origin.key }),
    ...(curtain === null && !play?.isShared && place),
    ...(trunk !== null && { from: trunk }),
  }).toString();
}
