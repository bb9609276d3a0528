// The public API. Whatever is exported here is kept working in every later release.

export { InputError, type Problem } from './errors.ts';
export { VERSION } from './version.ts';

// Scenarios and designs
export type { Crew, Design } from './battle/design.ts';
export type { Source } from './scenario/document/text.ts';
export { importShips, type ImportedShip } from './scenario/import-ships.ts';
export { loadDesign, type DesignOptions } from './scenario/load-design.ts';
export { loadScenario, type ScenarioOptions } from './scenario/load-scenario.ts';
export type { Scenario } from './scenario/scenario.ts';
export { setUp } from './scenario/set-up.ts';
export { STOCK, stockDesign, stockScenario } from './scenario/stock.ts';
export type { Rules } from './tables/rules.ts';

// Playing
export type { BattleEvent } from './battle/events.ts';
export { applyEvents } from './battle/evolve.ts';
export type { Order, OrderOf, Orders } from './battle/orders.ts';
export type { Objective, World } from './battle/setting.ts';
export type { Stance } from './battle/stance.ts';
export type { Ship } from './battle/ship.ts';
export type { Flight, Outcome, Phase, State } from './battle/state.ts';
export { seededDice, type Dice, type Die, type Occasion } from './dice/dice.ts';
export { Battle } from './play/battle.ts';
export type { Step } from './play/step.ts';
export { decide } from './play/decide.ts';
export { Game, type Seat, type Seats } from './recording/game.ts';
export {
  Forfeit,
  runBattle,
  type Captain,
  type RunOptions,
  type RunResult,
} from './recording/run.ts';

// People and vehicles
export type { Figure, Person, Sighting, Vehicle } from './battle/figure.ts';
export type { SurfaceMap } from './battle/map.ts';
export { gap, type Place } from './hex/offset.ts';
export { previewAttack, type AttackPreview } from './surface/aim.ts';
export { isInSight } from './surface/grid.ts';

// Crews
export type { Member } from './battle/member.ts';
export { aftermath, type Aftermath, type AftermathOptions } from './crew/aftermath.ts';
export { makeCrew, type CrewOptions } from './crew/recruit.ts';

// Trials
export type { Expectations } from './scenario/scenario.ts';
export { runBatch, type BatchOptions, type BatchReport } from './trials/batch.ts';
export { winChances, type Chances } from './trials/chances.ts';
export type { Rate } from './trials/intervals.ts';

// Refereeing
export type { Edit } from './battle/edits.ts';
export type { TableThrow, WantedThrow } from './play/table-dice.ts';

// What a side knows
export { applySideEvents } from './battle/evolve-view.ts';
export { observe } from './battle/observe.ts';
export type { SideEvent } from './battle/side-events.ts';
export { view, type Contact, type SeenFlight, type View } from './battle/view.ts';
export { imagine } from './turn/imagine.ts';
export { checkOrders } from './play/read-orders.ts';
export type { Rejection } from './turn/legality.ts';
export { legalBurns } from './space/movement.ts';

// Bots and navigation
export type { Bot } from './bots/bot.ts';
export { BOTS, type BotId } from './bots/bots.ts';
export { flee, holdRange, intercept, matchVectors } from './bots/navigator.ts';
export { searching } from './bots/search/search.ts';
export { distance, type Hex } from './hex/hex.ts';
export type { Body } from './hex/motion.ts';

// Odds
export type { Refusal } from './space/fire/targets.ts';
export { task, taskOdds, type Task, type Throw } from './dice/task.ts';
export {
  previewFire,
  shotOdds,
  type BatteryOdds,
  type FirePreview,
  type ShotQuestion,
} from './space/fire/odds.ts';

// Recordings and narration
export type { LogLine } from './narration/line.ts';
export { narrate } from './narration/narrate.ts';
export { readRecording } from './recording/reader.ts';
export type { BattleRecording, Recording, SideRecording } from './recording/recording.ts';
export { replay, type Frame } from './recording/replay.ts';
export { sideRecording } from './recording/side.ts';
export { verify, type Verdict } from './recording/verify.ts';
