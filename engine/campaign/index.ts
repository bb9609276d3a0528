// What lasts between battles: a campaign's log, its roster and its purse, the scenes that are deployed
// from it, and making crews. Start at `log/campaign.ts`. The other wings, the command and the viewer
// import only what is listed here, as `#engine/campaign`.

export { loadScenario, stockScenario } from './load-scenario.ts';

// Making crews
export { CAREER_NAMES } from './crew/career-tables.ts';
export { overspendsOf, POINT_BUY } from './storyteller/point-buy.ts';
export { makeCrew } from './crew/recruit.ts';

// A campaign
export type { CampaignAction } from './log/action-types.ts';
export { estimateRefit, type Estimate } from './log/actions.ts';
export { Campaign, type Report } from './log/campaign.ts';
export type { CampaignFact } from './log/facts.ts';
export {
  knownToParty,
  staleRefusal,
  type CampaignState,
  type LedgerEntry,
  type StoryEntry,
} from './log/state.ts';
export { reportRefusal } from './report/report.ts';
export { homeShipOf, peopleAboard, peopleOf, shipsOf, vehiclesOf } from './roster/holdings.ts';
export { summarise } from './roster/summary.ts';
export { encounterScene, fleetOf, partyAlone } from './scenes/own-scenes.ts';

// A campaign on a server
export {
  campaignLobbySchema,
  campaignRequestSchema,
  partSchema,
  type CampaignLobby,
  type CampaignRequest,
  type PlayersPart,
} from './served/protocol.ts';
export { botsAgainst, partOf, partySidesIn, placeIn } from './served/seats.ts';

// Between battles
export { asBuilt } from './downtime/as-built.ts';
export { worthOf } from './downtime/selling.ts';
export { describePort, type Bill } from './downtime/refit.ts';
export { convalesce } from './storyteller/convalescence.ts';

// Aftermaths
export { aftermath, type Aftermath } from './aftermath/aftermath.ts';
export { readAftermath } from './aftermath/read-aftermath.ts';
