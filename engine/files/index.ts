// What is read and written: scenarios, designs and crews, other games' ships and characters, and
// recordings. It turns text into checked values and back. The command and the viewer do the reading
// from disk.  The other wings, the command and the viewer import only what is listed here, as
// `#engine/files`.

// Reading YAML and JSON
export { conform, MOST_PROBLEMS, tidied } from './document/conform.ts';
export { readDocument, within, type Locate, type Path } from './document/document.ts';
export { isAftermath, textOf, type Source } from './document/text.ts';

// Scenarios and designs
export { factorOf } from './scenario/batteries.ts';
export { memberCautions, scenarioCautions } from './scenario/cautions.ts';
export { charactersOf, handsOf, spelt, speltVehicle } from './scenario/characters.ts';
export { loadCrew, membersOf, splitCrew } from './scenario/crews.ts';
export { designCautions } from './scenario/design-cautions.ts';
export { overloadsOf } from './scenario/design-room.ts';
export {
  completeScenario,
  draftScenario,
  openScenario,
  ownForces,
  type Forces,
  type ScenarioDraft,
  type ScenarioOptions,
} from './scenario/draft.ts';
export { findShipId, withIds } from './scenario/expectations.ts';
export { looksLikePath, type Fetching } from './scenario/fetching.ts';
export { characterFileSchema, type MemberFile } from './scenario/figure-files.ts';
export type { Setting } from './scenario/figures.ts';
export {
  designFileSchema,
  heading,
  scenarioFileSchema,
  unitFileSchema,
  type DesignFile,
  type ScenarioFile,
  type SideFile,
  type UnitFile,
} from './scenario/files.ts';
export { crewFinder, designFinder } from './scenario/finders.ts';
export {
  campaignSideSchema,
  holdingSchema,
  holdingsSchema,
  lossSchema,
  writtenSchema,
  type CampaignPerson,
  type CampaignShip,
  type CampaignSide,
  type CampaignVehicle,
  type Holding,
  type Holdings,
  type Home,
  type Loss,
  type Scene,
  type Written,
} from './scenario/holdings.ts';
export { houseRulesNamedBy, layersGiven, type HouseRules } from './scenario/house-rules/layers.ts';
export { kindOfFile } from './scenario/identify.ts';
export {
  isCampaign,
  isSideRecording,
  otherKindError,
  startsAsRecording,
  type FileKind,
} from './scenario/kind.ts';
export { completeDesign, loadDesign, sensorsOf } from './scenario/load-design.ts';
export { loadPolicy } from './scenario/load-policy.ts';
export {
  loadRules,
  loadRulesOver,
  rulesOfDocument,
  rulesOfFile,
  underStockRules,
  type RulesFile,
} from './scenario/load-rules.ts';
export { fileOfScenario, writtenVehicle } from './scenario/reopen.ts';
export { briefSides, nameSides, sideIds, type Roster } from './scenario/roster.ts';
export {
  expectSchema,
  hintSchema,
  rosterOf,
  scenarioSchema,
  underSystem,
  type Expectations,
  type Scenario,
  type ScenarioSide,
  type Hint,
  type Hinted,
} from './scenario/scenario.ts';
export { setUp, startOf } from './scenario/set-up.ts';
export { sizeRefusal } from './scenario/size.ts';
export {
  describeStockRules,
  STOCK,
  stockDesign,
  stockSource,
  type StockKind,
} from './scenario/stock.ts';
export { vehicleKit, vehicleWear } from './scenario/wear.ts';
export { stockDesignsUnder, writtenRules, writtenUnit } from './scenario/write-loaded.ts';
export {
  toYaml,
  withoutDefaults,
  writtenCharacter,
  writtenDesign,
  writtenScenario,
  writtenWhole,
} from './scenario/write.ts';

// Other games' ships and people
export { isProfileText, splitPick } from './imports/entries.ts';
export type { Note } from './imports/import-log.ts';
export { importShips, type Imported, type ImportedPerson } from './imports/import-ships.ts';

// Recordings
export { Chain, digestOf, isSealed } from './recording/chain.ts';
export {
  battleHeaderSchema,
  changeSchema,
  headerOf,
  newRecording,
  sideHeaderSchema,
  stepFields,
  tableSchema,
  wholeStepFields,
  type BattleHeader,
  type Change,
  type Table,
} from './recording/format.ts';
export {
  cutPage,
  loadPage,
  pageContentSchema,
  shownContent,
  type PageContent,
} from './recording/page.ts';
export {
  DamagedRecording,
  formatOf,
  onLine,
  readRecording,
  RecordingReader,
  refuseUnholdable,
} from './recording/reader.ts';
export type { AnyStep, BattleRecording, Recording, SideRecording } from './recording/recording.ts';
export { checkFits, checkIsNext, opening, replay, type Frame } from './recording/replay.ts';
export {
  playerSeatSchema,
  seatingSchema,
  type PlayerSeat,
  type Seating,
} from './recording/seating.ts';
export { asSeenBy, linesOfSide, seeStep, sideLines, sideRecording } from './recording/side.ts';
export { verify, type Verdict } from './recording/verify.ts';
export { whatIf } from './recording/what-if.ts';

// Stored data that names a bot which has been removed
export { withCurrentBots } from './retired-bots.ts';
export { armourFor, stillPrinted } from './imports/books/printed.ts';
export { isMapping } from './document/mapping.ts';
export { inMCr } from './imports/books/terms.ts';
export { corrected, readingsOf, type ImportedItem, type Reading } from './imports/readings.ts';
export { completeBattery } from './scenario/batteries.ts';
