// All wording: the log, headlines, cards, odds and advice, as plain text that any screen can show.
// Start at `narrate.ts`.  The other wings, the command and the viewer import only what is listed
// here, as `#engine/narration`.

export { describeAdvice, describeAdviceOn, describeBlunder, describeReview } from './advice.ts';
export { briefAny, describeTask, explainAnyThrow, rangeWords, reckoningOf } from './any-throws.ts';
export { describeBill } from './bills.ts';
export {
  describeCampaign,
  describeFact,
  describeHome,
  describeLedger,
  describeLosses,
  describeMake,
  describeSheet,
  describeShortfall,
  describeStory,
  describeWear,
  describeWounds,
} from './campaigns.ts';
export { castOf } from './cast.ts';
export { describeChances } from './chances.ts';
export { chatText } from './chat.ts';
export { colourOf } from './colours.ts';
export { bulletinOf } from './deeds/bulletin.ts';
export { briefName, type Deed } from './deeds/deed.ts';
export { deedsIn, doerOf, latestDeeds, seatOfDeed } from './deeds/deeds.ts';
export { describeLuck, honoursOf, type Honours } from './deeds/honours.ts';
export { describeNote, outlineOf, ownFiguresOf, printedFigures } from './designs.ts';
export { describeRole, ROLE_WORDS } from './duties.ts';
export { describeEncounter, describeNoEncounter } from './encounters.ts';
export { factsOf, kindOfPiece, placeOfPiece, standingOfPiece } from './figures.ts';
export { describeHull, gaugeOf, healthKept, nounsFor, type Gauge } from './gauges.ts';
export { headlineOf, periodsOf, type Period } from './headline.ts';
export { drawTrack, trackLines } from './hit-tracks.ts';
export type { LogLine } from './line.ts';
export {
  describeGunners,
  describeMember,
  describeSkills,
  skillOfMember,
  stationsOfMember,
  standingOfMember,
} from './members.ts';
export {
  describeObjective,
  describeStances,
  describeWorld,
  hintFor,
  stanceBetween,
} from './mission.ts';
export { narrate, type Scene } from './narrate.ts';
export { newsFor, scenesSince, type NewsPeriod } from './news.ts';
export { explainAttack, explainOdds, explainPreview, headline } from './odds.ts';
export { describeOrder, idleOf, SWITCH_TYPES, SWITCHES, type SwitchType } from './orders.ts';
export { describeEndOffer, describeTargets, describeUndoable } from './pace.ts';
export { pieces, type Piece } from './pieces.ts';
export { markers, type Marker } from './plot.ts';
export { battleReport } from './report.ts';
export { timeOf } from './rounds.ts';
export { describeDm, DM_SCOPES } from './rulings.ts';
export {
  describeAwaited,
  describeJob,
  describeShare,
  idleAt,
  JOBS,
  mustSayReady,
  nameOfSeat,
  NOTHING_TO_ORDER,
  unreadySeats,
} from './seats.ts';
export { wholePercents } from './shares.ts';
export { hullShare, kindOf, remarksOn, standingOf } from './ship.ts';
export { describeSkips } from './skips.ts';
export {
  ACTING_STATIONS,
  actionHeadline,
  amount,
  describeBurnOdds,
  describeHeard,
  describeSnapOdds,
  explainAction,
  restOf,
  stationTitle,
  whole,
} from './station-odds.ts';
export { priceOf } from './storyteller/orders.ts';
export { briefPool, describePool, explainPool } from './storyteller/pools.ts';
export { trickHeadline } from './storyteller/tricks.ts';
export { progressOf, resultOf, storesOf, verdictOf } from './summary.ts';
export { SYSTEM_WORDS } from './system-words.ts';
export { askForThrow, describeLull, describeVoided, diceOf } from './table-dice.ts';
export { describeDifferences, habitRows } from './habits.ts';
export { describeTraining, trainingTable } from './training.ts';
export { epilogue, prologue, rulerOf, transcribe } from './transcript.ts';
export { describeUndone } from './undone-orders.ts';
export { capital, hex, hexes, list, percent, plural, signed, someOf, statusWord } from './words.ts';
