// The public API. Whatever is exported here is kept working in every later release.

export { InputError, type Problem } from './base/errors.ts';
export { VERSION } from './base/version.ts';

// Scenarios and designs
export type {
  Crew,
  Design,
  BatteryGroup,
  BoardingPost,
  CarriedCraft,
  HitPoints,
  HullDesign,
  Printed,
} from './rules/model/design.ts';
export type { Source } from './files/document/text.ts';
export type { HouseRules } from './files/scenario/house-rules/layers.ts';
export {
  importShips,
  type Imported,
  type ImportedPerson,
  type ImportedShip,
  type ImportedVehicle,
} from './files/imports/import-ships.ts';
export { loadDesign, type DesignOptions } from './files/scenario/load-design.ts';
export { loadRules, type RulesOptions } from './files/scenario/load-rules.ts';
export { loadScenario } from './campaign/load-scenario.ts';
export { type ScenarioOptions } from './files/scenario/draft.ts';
export type { Scenario, Hint, ScenarioSide } from './files/scenario/scenario.ts';
export { setUp } from './files/scenario/set-up.ts';
export { STOCK, stockDesign } from './files/scenario/stock.ts';
export { stockScenario } from './campaign/load-scenario.ts';
export type { Rules, RulesChoices, SystemName } from './rules/tables/rules.ts';

// Playing
export { type BattleEvent, type OrderRejectedEvent } from './rules/orders/events.ts';
export { endOnOffer, type EarlyEnd } from './rules/turn/early-end.ts';
export { applyEvents } from './rules/evolve/evolve.ts';
export { type Order, type OrderOf, type Orders } from './rules/orders/orders.ts';
export type { Objective, World } from './rules/model/setting.ts';
export type { Stance } from './rules/model/stance.ts';
export type {
  Ship,
  Battery,
  ComputerJob,
  MoraleCause,
  Sensor,
  Status,
  System,
} from './rules/model/ship.ts';
export type {
  Flight,
  Outcome,
  Phase,
  State,
  ContactFile,
  FlightControl,
  Side,
  SightingFile,
  SnapshotBase,
} from './rules/model/state.ts';
export { seededDice, type Dice, type Die, type Occasion } from './rules/dice/dice.ts';
export { Battle } from './play/room/battle.ts';
export type { Step } from './rules/steps/step.ts';
export { decide } from './rules/steps/decide.ts';
export { Simulation, type SimulationOptions } from './rules/steps/simulation.ts';
export { Game, type Seat, type Seats } from './play/room/game.ts';
export { Forfeit, type Captain } from './play/room/captains.ts';
export { runBattle, type RunOptions, type RunResult } from './play/room/run.ts';

// Rooms and clients
export { Client, type SeenFrame } from './play/client/client.ts';
export type { Drafts, OrderSheet } from './play/client/order-book.ts';
export { Line, type LineOptions } from './play/lobby/line.ts';
export type {
  Errand,
  Lobby,
  BattleListing,
  Claim,
  HostRole,
  Link,
  PlayerRole,
  RefereeRole,
  Role,
  ServerMessage,
  SideRole,
  WatcherRole,
} from './play/lobby/protocol.ts';
export { REFEREE_SEAT } from './play/seating/seats.ts';
export { type PlayerSeat, type Seating } from './files/recording/seating.ts';
export type { Wait } from './play/room/feed-messages.ts';
export type { Action, FeedMessage, RoomRequest, Transport } from './play/room/protocol.ts';
export { answerAsBot, type AskBot, type BotQuestion } from './play/room/outside-bots.ts';
export { Room, type RoomOptions } from './play/room/room.ts';

// People and vehicles
export type {
  Figure,
  Person,
  Sighting,
  Vehicle,
  Arm,
  Condition,
  Landed,
  Posture,
} from './rules/model/figure.ts';
export type { SurfaceMap, Deck, Ground, GroundMap, Job } from './rules/model/map.ts';
export { gap, type Place } from './base/hex/offset.ts';
export { previewAttack, type AttackPreview } from './rules/surface/aim.ts';
export { isInSight } from './rules/surface/grid.ts';

// Crews
export type { Member, Berth, MemberState } from './rules/model/member.ts';
export {
  aftermath,
  type Aftermath,
  type AftermathOptions,
} from './campaign/aftermath/aftermath.ts';
export type { CampaignAction, RefitAction } from './campaign/log/action-types.ts';
export type { Estimate } from './campaign/log/actions.ts';
export type { CampaignOptions } from './campaign/log/beginning.ts';
export { Campaign, type Report } from './campaign/log/campaign.ts';
export type { CampaignFact, Payment, ReportedBattle } from './campaign/log/facts.ts';
export {
  knownToParty,
  type CampaignState,
  type LedgerEntry,
  type PastBattle,
  type StoryEntry,
} from './campaign/log/state.ts';
export type { News } from './campaign/roster/changes.ts';
export {
  summarise,
  type CampaignSummary,
  type CraftSummary,
  type PersonSummary,
} from './campaign/roster/summary.ts';
export type { SceneOptions } from './campaign/load-scenario.ts';
export type { Bill } from './campaign/downtime/refit.ts';
export type { BillItem } from './campaign/downtime/yard.ts';
export type { Port, RefitTable, Yard } from './rules/tables/refit.ts';
export { makeCrew, type CrewOptions } from './campaign/crew/recruit.ts';

// Trials
export type { Expectations } from './files/scenario/scenario.ts';
export { runBatch, type BatchOptions, type BatchReport } from './trials/batch.ts';
export { decisionsIn, type Decision } from './trials/review/decisions.ts';
export { findBlunders, type Blunder, type ReviewOptions } from './trials/review/review.ts';
export {
  findEncounters,
  type EncounterOptions,
  type Progress,
} from './trials/encounters/search.ts';
export type { Encounter } from './trials/encounters/trial.ts';
export { objectivesInHindsight, type Objectives } from './rules/turn/assumed-objectives.ts';
export { winChances, type ChanceOptions, type Chances } from './trials/chances.ts';
export {
  train,
  type Showing,
  type TrainedReply,
  type TrainingTerms,
  type TrainOptions,
} from './trials/training/reply.ts';
export type { BotHabits, Deed } from './trials/habits.ts';
export type { Rate } from './trials/intervals.ts';

// Refereeing
export type {
  Edit,
  AdjustEdit,
  Adjustment,
  BindMoraleEdit,
  CaptureEdit,
  DamageEdit,
  EndEarlyEdit,
  EndEdit,
  ForfeitEdit,
  GiveDmEdit,
  MendEdit,
  MoveEdit,
  NoteEdit,
  PlaceEdit,
  PlayOnEdit,
  PostEdit,
  RemoveEdit,
  RevealEdit,
  SetStanceEdit,
  SupplyEdit,
  TendEdit,
  TerrainEdit,
} from './rules/model/edits.ts';
export type { ThrowKind } from './rules/dice/duty.ts';
export type { TableThrow, WantedThrow } from './rules/steps/table-dice.ts';

// What a side knows
export { applySideEvents } from './rules/views/evolve-view.ts';
export { observe } from './rules/views/observe.ts';
export type {
  SideEvent,
  AttackSeenEvent,
  ContactPlottedEvent,
  ContactSightedEvent,
  FlightSightedEvent,
  SandSeenEvent,
  SidesKnownEvent,
} from './rules/views/side-events.ts';
export { view } from './rules/views/view.ts';
export { type Contact, type SeenFlight, type View, type SeenSide } from './rules/model/view.ts';
export { imagine } from './rules/turn/imagine.ts';
export { checkOrders } from './rules/orders/read-orders.ts';
export { type Rejection } from './rules/orders/legality.ts';
export { legalOrders, type LegalDecision, type LegalFilter } from './rules/orders/legal-orders.ts';
export { legalBurns } from './rules/space/movement.ts';

// Bots and navigation
export type { Bot } from './bots/bot.ts';
export { botFor, BOTS, type BotChoice, type BotId } from './bots/bots.ts';
export { writePolicy, type Policy } from './bots/policy/policy-file.ts';
export { loadPolicy } from './files/scenario/load-policy.ts';
export { flee, holdRange, intercept, jinkAt, matchVectors } from './bots/navigator.ts';
export { advise, type Advice } from './bots/advice.ts';
export { distance, type Hex } from './base/hex/hex.ts';
export type { Body } from './base/hex/motion.ts';

// Odds
export type { Refusal } from './rules/space/fire/targets.ts';
export { task, taskOdds, type Task, type Throw, type Modifier } from './rules/dice/task.ts';
export {
  previewFire,
  shotOdds,
  type BatteryOdds,
  type FirePreview,
  type ShotQuestion,
} from './rules/orders/fire-odds.ts';
export type { Prospect } from './rules/orders/forecast.ts';
export {
  previewBurn,
  type BeamOdds,
  type BurnPreview,
  type FlightOdds,
} from './play/ordering/burn-odds.ts';
export { previewActions, type ActionPreview } from './play/ordering/station-choices.ts';

// Recordings and narration
export type { LogLine } from './narration/line.ts';
export { narrate } from './narration/narrate.ts';
export { readRecording } from './files/recording/reader.ts';
export type { BattleRecording, Recording, SideRecording } from './files/recording/recording.ts';
export { replay, type Frame } from './files/recording/replay.ts';
export { sideRecording } from './files/recording/side.ts';
export { verify, type Verdict } from './files/recording/verify.ts';
export { headlineOf, periodsOf, type Period } from './narration/headline.ts';
export { battleReport } from './narration/report.ts';

// The parts of the types above, so that whatever a program reaches in them has a name to import.
export type { BattleHeader, SideHeader, StartState } from './files/recording/format.ts';
export type { CharacterFile, HandFile, MemberFile } from './files/scenario/figure-files.ts';
export type { DesignFile, HullFile, SensorReach } from './files/scenario/files.ts';
export type {
  CampaignPerson,
  CampaignShip,
  CampaignSide,
  CampaignVehicle,
  FormerOwner,
  Held,
  Holding,
  Holdings,
  Home,
  Loss,
  Scene,
} from './files/scenario/holdings.ts';
export type { RulesFile } from './files/scenario/load-rules.ts';
export type { SystemTraitsFile } from './files/scenario/system-traits.ts';
export type * from './play/room/action-types.ts';
export type * from './play/room/feed-messages.ts';
export type { AnyThrow, ClassicTask, ClassicThrow, Dodge } from './rules/dice/any-task.ts';
export type { CtiTask, CtiThrow } from './rules/dice/cti.ts';
export type { PoolTask, PoolThrow } from './rules/dice/storyteller/pool.ts';
export type { T5Task, T5Throw } from './rules/dice/t5.ts';
export type {
  ActionEvent,
  JamTriedEvent,
  JammedEvent,
  ListenTriedEvent,
  SignalHeardEvent,
  LeadTriedEvent,
  OverchargeForgoneEvent,
  OverchargeTriedEvent,
  OverloadTriedEvent,
  PaintTriedEvent,
  RallyTriedEvent,
  SpoofTriedEvent,
} from './rules/model/action-events.ts';
export type { Actions, Overcharge } from './rules/model/actions.ts';
export type {
  AidTriedEvent,
  CrewEvent,
  CrewHitEvent,
  CrewStunCheckedEvent,
  MemberChangedEvent,
} from './rules/model/crew-events.ts';
export type { Reading } from './rules/model/events/sensors.ts';
export type { RuleEvent } from './rules/model/events.ts';
export type * from './rules/model/events/craft.ts';
export type * from './rules/model/events/damage.ts';
export type * from './rules/model/events/fire.ts';
export type * from './rules/model/events/missiles.ts';
export type * from './rules/model/events/movement.ts';
export type * from './rules/model/events/parley.ts';
export type * from './rules/model/events/rulings.ts';
export type * from './rules/model/events/sensors.ts';
export type * from './rules/model/events/sequence.ts';
export type * from './rules/model/events/surface-attacks.ts';
export type * from './rules/model/events/surface-maps.ts';
export type * from './rules/model/events/surface-moves.ts';
export type * from './rules/model/events/surface-wounds.ts';
export type { Health, Scores } from './rules/model/health.ts';
export type { Hit } from './rules/model/hit.ts';
export type { Level } from './rules/model/level.ts';
export type {
  FigurePlacement,
  Kit,
  LandedPlacement,
  PersonPlacement,
  VehiclePlacement,
} from './rules/model/new-figure.ts';
export type { ShipPlacement } from './rules/model/new-ship.ts';
export type * from './rules/model/orders/action-orders.ts';
export type * from './rules/model/orders/round-orders.ts';
export type * from './rules/model/orders/ship-orders.ts';
export type { DmScope, RefereeDm } from './rules/model/referee-dm.ts';
export type {
  CoolnessTestedEvent,
  DamageThrownEvent,
  MendingSetEvent,
  MindFocusedEvent,
  PoolDamageEvent,
  TrackClearedEvent,
  TrackMarkedEvent,
  TrickEvent,
  TrickFeltEvent,
  TrickTriedEvent,
  WillpowerChangedEvent,
  WoundLevelEvent,
} from './rules/model/storyteller/events.ts';
export type { Will } from './rules/model/storyteller/willpower.ts';
export type { SurfaceEvent } from './rules/model/surface-events.ts';
export type {
  AdjustmentParts,
  CrewParts,
  DesignParts,
  Effort,
  OptionalPersonParts,
  PersonParts,
} from './rules/model/system-parts.ts';
export type { Track, Wounds } from './rules/model/track.ts';
export type { Wear } from './rules/model/wear.ts';
export type {
  ActionsTable,
  JinkingTable,
  LedStation,
  SnapShotTable,
  EarlyEndTable,
  NearLaunchTable,
} from './rules/tables/action-stations.ts';
export type { ArmRow, ArmourWorth } from './rules/tables/arms.ts';
export type { Band, BandTable, FireBand } from './rules/tables/bands.ts';
export type { CraftTable } from './rules/tables/craft.ts';
export type { CrewTable, Station } from './rules/tables/crew.ts';
export type {
  DamageTable,
  Location,
  PenetrationTable,
  PointsTable,
  SystemKind,
} from './rules/tables/damage.ts';
export type { FireTable } from './rules/tables/fire.ts';
export type { MissileTable, SandTable } from './rules/tables/missiles.ts';
export type { MesonTable, MountTable } from './rules/tables/mounts.ts';
export type { CarriedWeapon, Character, VehicleDesign } from './rules/tables/people.ts';
export type { Emission, SensorTable, SensorType } from './rules/tables/sensors.ts';
export type {
  CharacterDots,
  CraftDots,
  CrewDots,
  VehicleDots,
} from './rules/tables/storyteller/dots.ts';
export type { PsionicsTable } from './rules/tables/storyteller/psionics.ts';
export type { CraftLine, Scaling, StorytellerTable } from './rules/tables/storyteller/table.ts';
export type { ShipPool, SurfacePool } from './rules/tables/storyteller/weapons.ts';
export type {
  AcrossTable,
  BoardingTable,
  CtiTable,
  PersonalOptions,
  SurfaceBand,
  SurfaceTable,
  T5Table,
} from './rules/tables/surface.ts';
export type { Difficulty, TaskTable } from './rules/tables/tasks.ts';
export type { Loudness, Mount, Weapon } from './rules/tables/weapons.ts';
export type { Gunnery } from './trials/result.ts';
export type { Example, Tally } from './trials/tally.ts';
