// People at a battle: the room that runs it, the seats in it, the client behind each screen, and
// help in giving orders. Start at `room/room.ts`.  The other wings, the command and the viewer
// import only what is listed here, as `#engine/play`.

// The room
export {
  askCaptains,
  Forfeit,
  forfeitOf,
  readCaptains,
  type Captain,
  scenarioBots,
} from './room/captains.ts';
export type { Seat, Seats } from './room/game.ts';
export { answerAsBot, type AskBot, type BotQuestion } from './room/outside-bots.ts';
export type { EndOffer, Undoable, Wait } from './room/feed-messages.ts';
export {
  feedSchema,
  requestSchema,
  type Action,
  type Message,
  type Transport,
} from './room/protocol.ts';
export { Room } from './room/room.ts';
export { runBattle, type RunOptions } from './room/run.ts';
export { isOpen } from './room/waiting-room.ts';

// Clients
export { Client, type SeenFrame } from './client/client.ts';
export { REPLACED } from './client/command-queue.ts';
export { accepted, commanderOf, HotSeat, seatingFor, type Stop } from './client/hot-seat.ts';
export { migrateSave, oldSaveSchema } from './client/migrate.ts';
export {
  actorOf,
  allOrders,
  burnOf,
  draftsSchema,
  type Drafts,
  heldBy,
  mayGive,
  OrderBook,
  ordersOf,
  ordersOfOthers,
  seatsOfSide,
  shipOf,
  type OrderSheet,
  withTargets,
  suggested,
} from './client/order-book.ts';
export { playBack, recordingOf } from './client/side-file.ts';

// Served battles
export { Line } from './lobby/line.ts';
export {
  CLOSED,
  HEARTBEAT_MS,
  linkSchema,
  MOST_IN_PARTS,
  MOST_MESSAGE_BYTES,
  stepSecondsSchema,
  tokenSchema,
  type Answer,
  type Claim,
  type Errand,
  type Link,
  type Lobby,
  type Role,
  type ServerMessage,
  type ServerRequest,
} from './lobby/protocol.ts';
export { readRequest } from './lobby/requests.ts';
export { openSeat, openSeating, placeOf, withSeat } from './lobby/seating.ts';

// Help in giving orders
export {
  burnOdds,
  outlookFor,
  snapOdds,
  type BeamOdds,
  type BurnPreview,
  type SnapOdds,
} from './ordering/burn-odds.ts';
export { areSameOrders, differing } from './ordering/differences.ts';
export {
  beamsAfter,
  footingAfter,
  rangeAfter,
  volleyKey,
  volleysOf,
  type Volley,
} from './ordering/order-odds.ts';
export { actionsLast, aimAll, amend, bestShot } from './ordering/choices.ts';
export {
  attacksOn,
  attackWithAll,
  componentOf,
  moveIn,
  moveTo,
  sightedTargets,
  type LaidAttack,
} from './ordering/round-choices.ts';
export { previewActions, type ActionPreview } from './ordering/station-choices.ts';
export { optionsFor } from './ordering/options.ts';
export { undoneFor, type SharedOrders } from './ordering/undone-orders.ts';

// Seats
export {
  holdable,
  holds,
  holdsAnyFighting,
  isWholeSide,
  NOBODY_SEATED,
  overlap,
  worksOnlyGuns,
} from './seating/seats.ts';
export { postOfUnit } from './seating/posts.ts';
export { holdsPost, type Post } from './seating/shares.ts';
