// What plays the game: the built-in captains, and the navigation that they share.
// A bot is a function from one side's view to its orders. Start at `bots.ts`.
//
// The other wings, the command and the viewer import only what is listed here, as `#engine/bots`.

export { advise, type Advice } from './advice.ts';
export { enemies, isFairGame, liesHoveTo, shipsInFight, type Bot } from './bot.ts';
export {
  botChoiceSchema,
  botFor,
  botIdSchema,
  BOTS,
  nameOfBot,
  type BotChoice,
  type BotId,
} from './bots.ts';
export { captainsDie } from './die.ts';
export { botsStandingIn, fillInOrders, nextStepOf } from './fill-in.ts';
export { burnsUpTo, flee, holdRange, intercept, jinkAt, matchVectors } from './navigator.ts';
export { isSafeBurn } from './pilotage.ts';
export { playOut, stepFillingIn } from './playout.ts';
export { isRetiredBot, refuseRetiredBot } from './retired.ts';

// The standard captain
export { firepower } from './standard/firepower.ts';
export { inbound, takenFromFlights } from './standard/defence.ts';
export { damageTaken, outlookOf, type Outlook } from './standard/outlook.ts';
export { isAtTheYielded } from './standard/quarter.ts';
export { captain } from './standard/standard.ts';
export { conditionOf, gunsShare } from './standard/strength.ts';
export { pickFocus } from './standard/targeting.ts';

// The policy that it chooses by, for the files that store one and for training
export type { Chooser, DecisionName, Habits } from './policy/decisions.ts';
export { INPUT_NAMES } from './policy/inputs.ts';
export { addToRow, Network, sizeOf, type Shape } from './policy/network.ts';
export {
  PARAMETER_COUNT,
  parametersOf,
  POLICY_SHAPE,
  policyOf,
  TARGETS_START,
  USUAL_WEIGHTS_START,
  WEIGHT_NAMES,
  withHabits,
  withRules,
  type RuleOfThumb,
} from './policy/parameters.ts';
export { policySchema, writePolicy, type Policy } from './policy/policy-file.ts';
export { logShare } from './policy/scaling.ts';
export { drawn, FIRST_WEIGHT, Scorer } from './policy/scorer.ts';
export { STANDARD_POLICY, standardChooser } from './policy/standard-policy.ts';
