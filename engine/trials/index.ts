// Many battles: batches, matches, sweeps, chances to win, reviews, and the search for a fair encounter.
//
// The other wings, the command and the viewer import only what is listed here, as `#engine/trials`.

export { reportOf, runBatch, type BatchReport } from './batch.ts';
export { MOST_UNASKED, studyChances, winChances, type Chances } from './chances.ts';
export { isFirm, momentsToChart, refineChart } from './chart.ts';
export { checksOf, DEFAULT_BATTLES, type Check } from './expectations.ts';
export { quantileOf, type Rate } from './intervals.ts';
export { Contest, seatingsOf } from './match.ts';
export {
  eloOf,
  scoreAfterStopping,
  scoreOf,
  SPRT_BOUND,
  sprtRatio,
  sprtVerdict,
  type Leads,
} from './pairs.ts';
export { parsePlain } from './plain-copy.ts';
export {
  addGunnery,
  DEFAULT_SEED,
  fight,
  resultSchema,
  seedOf,
  type Gunnery,
  type Result,
} from './result.ts';
export { scaleOdds } from './scales.ts';
export { addResult, addTally, isSpoilt, newTally, survives, tallySchema } from './tally.ts';
export { vary } from './vary.ts';

// Playouts, and sharing them among workers
export type { Ending } from './playouts/ending.ts';
export { runPlayoutJob, type PlayoutJob } from './playouts/job.ts';
export { shareStudy, type PlayoutPool, type Study } from './playouts/study.ts';

// Reviews
export { decisionsIn, viewsDeciding } from './review/decisions.ts';
export { studyBlunders, type Blunder, type Review } from './review/review.ts';

// Encounters
export { CHANCES, studyEncounters, type Progress } from './encounters/search.ts';
export type { Encounter } from './encounters/trial.ts';

// Training
export { study, type Findings, type Lesson } from './training/study.ts';
export { newParameters, Trainer } from './training/trainer.ts';
export {
  campsOf,
  learnReply,
  USUAL_TRAINING_BATTLES,
  type Showing,
  type TrainedReply,
  type TrainingTerms,
} from './training/reply.ts';
export { sparringHere, type Trial, type TrialResult } from './training/sparring.ts';
export { DEEDS, type BotHabits, type Deed } from './habits.ts';
export { compareHabits } from './compared-habits.ts';

// Tournaments
export {
  battlesAPairing,
  boutOf,
  boutSchema,
  Ledger,
  pairingsOf,
  type Bout,
  type Format,
  type Pairing,
} from './tournament/ledger.ts';
export { withDesigns, squadronSize, type Field } from './tournament/fields.ts';
export { LEVEL_ELO } from './tournament/ratings.ts';
export { nextRound, type Fixture } from './tournament/schedule.ts';
export { tableOf, type Meeting, type Standing, type TournamentTable } from './tournament/table.ts';

// Bots and learners that are other programs
export { Environment } from './programs/environment.ts';
export { replyTo, type Occasion, type Reply } from './programs/questions.ts';
