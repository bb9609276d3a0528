// The game itself: what a state, an order and an event are, and how orders and dice become events.
// It is pure, and knows nothing of bots, files or seats. Start at `steps/decide.ts`, and then
// `turn/phases.ts`.  The other wings, the command and the viewer import only what is listed here,
// as `#engine/rules`.

// The rules' figures
export { ledStationSchema, type LedStation } from './tables/action-stations.ts';
export { bandAt, bandNumber, BANDS, bandSchema, type Band, type FireBand } from './tables/bands.ts';
export { ALL_TRADES, SKILL_AT, stationSchema, type Station } from './tables/crew.ts';
export { locationSchema, type Location } from './tables/damage.ts';
export {
  ATTRIBUTES,
  BACKGROUNDS,
  characterDotsSchema,
  MOST_DOTS,
  VIRTUES,
  type Attribute,
  type CharacterDots,
} from './tables/storyteller/dots.ts';
export {
  characterSchema,
  NOBODY,
  traitsSchema,
  UPP_DIGITS,
  vehicleSchema,
  type Character,
  type VehicleDesign,
  VEHICLE_PARTS,
  type CarriedWeapon,
} from './tables/people.ts';
export { keptRefusal, trickNames, trickOf } from './tables/storyteller/psionics.ts';
export { portSchema, type Port, type Yard } from './tables/refit.ts';
export {
  armOf,
  missileWeapon,
  optionsSchema,
  type RulesChoices,
  RULES_REVISION,
  rulesSchema,
  STANDARD_RULES,
  STANDARD_TABLES,
  systemNameSchema,
  tablesSchema,
  weaponOf,
  type Rules,
  type SystemName,
} from './tables/rules.ts';
export {
  emissionSchema,
  SENSOR_TYPES,
  sensorTypeSchema,
  type SensorType,
  type Emission,
} from './tables/sensors.ts';
export { POOL_DIFFICULTIES, WOUND_LEVELS } from './tables/storyteller/table.ts';
export { CTI_DIFFICULTIES, ROUNDS_A_TURN } from './tables/surface.ts';
export { amount } from './tables/table.ts';
export { DIFFICULTIES } from './tables/tasks.ts';
export type { Mount } from './tables/weapons.ts';

// Dice and tasks
export {
  anyOdds,
  rollsOf,
  throwAny,
  type AnyTask,
  type AnyThrow,
  type Dodge,
} from './dice/any-task.ts';
export { ctiTask, type CtiThrow } from './dice/cti.ts';
export {
  GENERATOR,
  seededDice,
  seededDie,
  seededRoll,
  type Dice,
  type Die,
  type Roll,
} from './dice/dice.ts';
export { shiftsFor, timePercent, type Manner } from './dice/storyteller/manner.ts';
export {
  meanOverPool,
  POOL_FACES,
  poolOdds,
  poolTask,
  throwPool,
  type PoolTask,
  type PoolThrow,
} from './dice/storyteller/pool.ts';
export { t5Task } from './dice/t5.ts';
export {
  areEven,
  attempt,
  succeeds,
  sumOf,
  task,
  taskOdds,
  type Modifier,
  type Task,
  type Throw,
} from './dice/task.ts';
export { totalOf } from './dice/totals.ts';

// States, views and events
export {
  LONG_SILENCE,
  turnsOf,
  turnsPushed,
  type Overcharge,
  type Push,
  type SensorAction,
} from './model/actions.ts';
export {
  busySchema,
  roleKindSchema,
  shipRoleSchema,
  type Busy,
  type RoleKind,
  type ShipRole,
} from './model/duties.ts';
export type { FireOrder } from './model/orders/ship-orders.ts';
export { burdensOn } from './model/burdens.ts';
export { craftNames, fateOf, settled, stowedIn, withCraft } from './model/carried.ts';
export {
  batteryGroupSchema,
  carriedSchema,
  crewSchema,
  designSchema,
  hitsSchema,
  ORDINARY_CREW,
  postSchema,
  type Crew,
  type Design,
  type Printed,
  type BoardingPost,
  type BatteryGroup,
} from './model/design.ts';
export {
  abilityOf,
  attributeOf,
  moraleFor,
  skillsFor,
  uppFor,
  willOf,
  WILLPOWER_OVER_VIRTUE,
  withWill,
  type Dots,
} from './model/storyteller/dots.ts';
export { editSchema, REFEREE, type Edit, type EditOf } from './model/edits.ts';
export type { Reading } from './model/events/sensors.ts';
export type { EventOf } from './model/events.ts';
export {
  crewOf,
  holdsField,
  isPerson,
  isPresent,
  postureSchema,
  ridersOf,
  STATUS_OF,
  type Condition,
  type Figure,
  type Landed,
  type Person,
  type Posture,
  type Sighting,
  type Vehicle,
} from './model/figure.ts';
export { batteriesIn, fleetRefusal, past, unitsRefusal } from './model/fleet-size.ts';
export {
  conditionOf,
  digitsOf,
  fullScores,
  healed,
  healthOf,
  SCORE_NAMES,
  scoresIn,
  zeros,
  type Health,
} from './model/health.ts';
export { ID, type ContactId, type SideId, type UnitId } from './model/ids.ts';
export { atLeast, contactId, contactIndex, levelSchema, type Level } from './model/level.ts';
export {
  AIRLOCK,
  BREACH,
  BRIDGE,
  ENGINEERING,
  GROUND,
  groundMaps,
  groundSchema,
  jobSchema,
  LOCK_DOOR,
  LOCKED_HATCH,
  OPEN_HATCH,
  placesOf,
  SHUT_HATCH,
  signAt,
  terrainAt,
  TERRAINS,
  VOID,
  WALL,
  type Deck,
  type Job,
  type SurfaceMap,
  type Ground,
} from './model/map.ts';
export {
  berthSchema,
  countAt,
  isAble,
  signOn,
  workersAt,
  type Berth,
  type Member,
} from './model/member.ts';
export {
  figurePlacementSchema,
  HANDS,
  type FigurePlacement,
  type Kit,
} from './model/new-figure.ts';
export { placementSchema, unitId, type Placement, type ShipPlacement } from './model/new-ship.ts';
export type { AnyOrder, Reason } from './model/order-kind.ts';
export { standardHits } from './model/points.ts';
export { dmScopeSchema, type RefereeDm } from './model/referee-dm.ts';
export {
  objectiveSchema,
  placeSchema,
  worldSchema,
  type Objective,
  type World,
} from './model/setting.ts';
export {
  computerJobSchema,
  gunsLeft,
  hasYielded,
  isOnMap,
  isSensing,
  isWorking,
  penaltyOf,
  spareComputers,
  statusSchema,
  workingThrust,
  type Battery,
  type Ship,
  type Status,
  type System,
} from './model/ship.ts';
export { isAsleep, sleepiness } from './model/sleep.ts';
export {
  isAllied,
  isHostile,
  isRetaken,
  stanceSchema,
  stancesSchema,
  type Stance,
  type Stances,
} from './model/stance.ts';
export {
  byId,
  hasWon,
  indexUnits,
  isInRound,
  isSurfaceOnly,
  outcomeSchema,
  phaseSchema,
  stateSchema,
  unitBehind,
  unitById,
  type Flight,
  type FlightPlot,
  type Outcome,
  type Phase,
  type State,
} from './model/state.ts';
export { systemName } from './model/system-names.ts';
export { penaltyOn, UNWOUNDED, type Track, type Wounds } from './model/track.ts';
export {
  isView,
  viewSchema,
  type Contact,
  type SeenFlight,
  type SeenSide,
  type Snapshot,
  type View,
} from './model/view.ts';
export { wearSchema, type Wear } from './model/wear.ts';
export { MOST_WILLPOWER, type Will } from './model/storyteller/willpower.ts';
export {
  withEffort,
  hasOwnFigures,
  asksEffort,
  DESIGN_PARTS,
  designPartsOf,
  ownSkillsOf,
  isSystemCause,
  type DesignParts,
  type SystemForce,
} from './model/system-parts.ts';
export { shipWith } from './model/working.ts';

// Attack and damage, by rules system
export type { Assault, AssaultOdds } from './systems/assault.ts';
export type { AttackOdds, Defender } from './systems/attack.ts';
export { conditionAfter, isSound, patched } from './systems/craft.ts';
export { asDefender, type Flying } from './systems/defender.ts';
export {
  kitOf,
  newFigure,
  newKitOf,
  newShip,
  outfit,
  rescaled,
  type SystemsUnder,
} from './systems/fitting.ts';
export { Gun, gunBehind, OddsTable, type Conditions } from './systems/odds-table.ts';
export {
  isPlainFigure,
  PLAIN_FIGURES,
  plainFigureRefusal,
  STATION_OF,
  type PlainFigure,
} from './systems/plain-crew.ts';
export { HANDS_STATIONS, standInsFor, stationsFor, withStandIns } from './systems/stations-for.ts';
export { levelIn, operatorAt, woundDm } from './systems/stations.ts';
export type { Pools } from './model/storyteller/pools.ts';
export { willAt } from './systems/storyteller/willpower.ts';
export { systemOf, SYSTEMS } from './systems/systems.ts';

// A ship's turn
export type { ActingStation } from './space/actions/action.ts';
export { leavesPower, mishapPoints, STRAINED } from './space/actions/engineer.ts';
export { assumedShip, reckon } from './space/assumptions.ts';
export { characterNow, complementOf, partyOf } from './space/complement.ts';
export { canFly, thrustOnceLaunched } from './space/craft.ts';
export { repairable } from './space/damage-control.ts';
export { isLeavingBehind } from './space/escape.ts';
export {
  batteryRefusal,
  gunOf,
  gunsOf,
  missileAttackOf,
  targetRefusal,
  type ShotOrder,
} from './space/fire/aim.ts';
export { gunnersEffortRefusal } from './space/fire/effort.ts';
export { interruptTask } from './space/fire/interrupt.ts';
export { isWithDrift, jinkIn, steadyThrust } from './space/fire/jinking.ts';
export { crewingRefusal, shotsLeft } from './space/fire/shot-limit.ts';
export {
  findContact,
  isFlight,
  isLive,
  locksOn,
  solveFor,
  targetsOf,
  type Refusal,
  type Target,
  type Timing,
} from './space/fire/targets.ts';
export { interiorArmour } from './space/interior.ts';
export { jumpRefusal, plotLeft, plotRefusal } from './space/jump.ts';
export { readyCasters, sandThrow } from './space/missiles/sand.ts';
export { usedToItsDamage } from './space/morale.ts';
export { burnIn, burnLimit, legalBurns, pullOn } from './space/movement.ts';
export { isOvermatched } from './space/parley/hails.ts';
export { stationsOfPeople } from './space/people-stations.ts';
export { pullAt, worldBarringJump, worldBetween } from './space/worlds.ts';

// A round on the ground or a deck
export {
  aimFrom,
  assaultOn,
  COMPONENT,
  isGrenade,
  previewAttack,
  standOf,
  type AttackPreview,
  type Seen,
  type Stand,
} from './surface/aim.ts';
export { attackerInOrbit, attackerWith, skillWith, type Attacker } from './surface/attacker.ts';
export { isVisiting } from './space/parley/inspections.ts';
export { contestedDecks } from './surface/boarding.ts';
export { isBoardable } from './surface/deck-plan.ts';
export { gridOf, groundAt, isInSight, numberOf, type Grid } from './surface/grid.ts';
export { postureRefusal } from './surface/moving.ts';
export { previewTrick, USED_ON, type TrickPreview } from './surface/storyteller/psionics/aim.ts';
export type { TrickOrder } from './model/orders/round-orders.ts';
export { knows, trickPool } from './surface/storyteller/psionics/pools.ts';
export { canCross, gaitOf, paceOf, routesFrom } from './surface/routes.ts';
export { lookOf } from './surface/sight.ts';
export { isHull } from './surface/work.ts';

// Orders, and their odds
export { attemptOf, edgesOf, meanOf, resultsOf, type Effect } from './orders/action-odds.ts';
export { battleEventSchema, type BattleEvent } from './orders/events.ts';
export {
  defenderOf,
  previewFire,
  shotOdds,
  type BatteryOdds,
  type FirePreview,
} from './orders/fire-odds.ts';
export {
  burnDm,
  dealtIn,
  dealtWith,
  runningDm,
  forecastOf,
  jinkAgainst,
  takenIn,
  takenWith,
  type Edge,
  type Forecast,
  type Prospect,
} from './orders/forecast.ts';
export { legalOrders } from './orders/legal-orders.ts';
export {
  canAct,
  judgeOrders,
  orderRefusal,
  surfaceRefusal,
  withPosture,
  type Rejection,
} from './orders/legality.ts';
export {
  isAction,
  ofType,
  orderSchema,
  ordersFrom,
  ordersSchema,
  ruleOf,
  SHIP_RULES,
  slotOf,
  type Order,
  type OrderOf,
  type Orders,
  type ShipOrderType,
} from './orders/orders.ts';
export type { ActionOrder } from './model/orders/action-orders.ts';
export { checkSides, readOrders } from './orders/read-orders.ts';

// Applying events
export { applyEvents, newContactFile } from './evolve/evolve.ts';

// What a side knows
export { applySideEvents } from './views/evolve-view.ts';
export { outcomeAsKnown, UNKNOWN_SIDE } from './views/known-sides.ts';
export { observe, type Transition } from './views/observe.ts';
export { ownCopy } from './views/own-copy.ts';
export {
  isRuling,
  sideEventSchema,
  UNKNOWN,
  type AnyEvent,
  type SideEvent,
} from './views/side-events.ts';
export { view } from './views/view.ts';

// The turn, and victory
export { objectivesInHindsight, type Objectives } from './turn/assumed-objectives.ts';
export { endOnOffer } from './turn/early-end.ts';
export { suppose } from './turn/imagine.ts';
export { aimsMet } from './turn/victory.ts';

// The referee's edits
export { partsOf, standingRefusal, stockPlacement } from './referee/figures.ts';
export { editRefusal, freeName } from './referee/refusals.ts';

// Playing a step
export { decideEdit } from './steps/decide.ts';
export { Simulation, type SimulationOptions } from './steps/simulation.ts';
export { stepOf, type Step, type StepInput } from './steps/step.ts';
export {
  fits,
  readFaces,
  seeThrow,
  sideOf,
  tableDiceFor,
  tableThrowSchema,
  wantedThrowSchema,
  withTableDice,
  type TableThrow,
  type WantedThrow,
} from './steps/table-dice.ts';
