// Decides the fact that comes of each thing that a referee does between battles. It finds whom the
// action names, has the roster or the downtime rules make the change on a draft, and checks the purse.

import { sumBy } from 'es-toolkit';
import { choose, credits, InputError, LIMITS, withCommas } from '#engine/base';
import type { Rules } from '#engine/rules';
import {
  loadRulesOver,
  rulesOfFile,
  writtenRules,
  type CampaignPerson,
  type CampaignShip,
  type Fetching,
} from '#engine/files';
import { giveAward, passDays } from '../downtime/downtime.ts';
import { describePort, refit, type Bill } from '../downtime/refit.ts';
import { sell } from '../downtime/selling.ts';
import { Draft } from '../roster/draft.ts';
import { findHolding, homeShipOf, peopleOf, shipsOf, vehiclesOf } from '../roster/holdings.ts';
import { enrolImports } from '../roster/imports.ts';
import { assign, dismiss, hire, jobAt, rename } from '../roster/personnel.ts';
import type { CampaignAction, RefitAction } from './action-types.ts';
import type { CampaignFact } from './facts.ts';
import type { CampaignState } from './state.ts';

/** What an action is decided in. */
interface Occasion {
  readonly state: CampaignState;
  readonly draft: Draft;
  readonly rules: Rules;
  readonly seed: string;
  readonly fetching: Fetching;
}

/** The dice of the next thing to happen. To undo something and do it again gives the same throws. */
function seedOf({ id, story }: CampaignState): string {
  return `${id}/${story.length}`;
}

/** Throws an {@link InputError} if the action cannot be done, or the purse cannot meet it. */
export function factOf(
  state: CampaignState,
  action: CampaignAction,
  fetching: Fetching,
): CampaignFact {
  const draft = new Draft(state);
  const fact = decide(
    { state, draft, rules: rulesOfFile(state.rules), seed: seedOf(state), fetching },
    action,
  );
  const change = sumBy(fact.payments ?? [], (payment) => payment.credits);
  if (state.credits + change < 0)
    throw new InputError(
      `That costs ${credits(-change)}, and the purse has ${credits(state.credits)}: it is ${credits(-change - state.credits)} short.`,
    );
  if (state.credits + change > LIMITS.credits)
    throw new InputError(`The purse cannot hold more than ${credits(LIMITS.credits)}.`);
  return { ...fact, ...draft.settle() };
}

function decide(occasion: Occasion, action: CampaignAction): CampaignFact {
  const { state, draft, rules, seed, fetching } = occasion;
  const { party } = state;
  const personCalled = (typed: string): CampaignPerson =>
    findHolding('person', typed, peopleOf(state), state);
  const shipCalled = (typed: string): CampaignShip =>
    findHolding('ship', typed, shipsOf(state), state);
  const firstShipOf = (side: string): CampaignShip | undefined =>
    shipsOf(state).find((ship) => ship.side === side && ship.carrier === null);
  const about = (
    { side }: { readonly side: string },
    type: CampaignFact['type'],
    text: string,
  ): CampaignFact => ({
    type,
    text,
    ...(side !== party && { isSecret: true }),
  });
  switch (action.type) {
    case 'refit':
      return refitted(occasion, action);
    case 'rest':
      passDays(draft, action.days, { rules, seed });
      return { type: 'rested', text: `${daysOf(action.days)} of rest.`, days: action.days };
    case 'pay':
    case 'earn': {
      const isIncome = action.type === 'earn';
      const { reason = isIncome ? 'Income' : 'Expenses' } = action;
      return {
        type: 'paid',
        text: `${credits(action.credits)} ${isIncome ? 'comes in' : 'is paid'}: ${reason.replace(/\.$/, '')}.`,
        payments: [{ credits: isIncome ? action.credits : -action.credits, reason }],
      };
    }
    case 'sell': {
      const sold = findHolding(
        'ship or vehicle',
        action.what,
        [...shipsOf(state), ...vehiclesOf(state)],
        state,
      );
      if (sold.side !== party) throw new InputError(`${sold.name} is not the party’s to sell.`);
      const worth = sell(draft, sold, rules);
      const price = action.credits ?? worth;
      const payments = [{ credits: price, reason: `Sale of ${sold.name}` }];
      return { type: 'sold', text: `${sold.name} is sold for ${credits(price)}.`, payments };
    }
    case 'hire': {
      const ship = action.ship === undefined ? firstShipOf(party) : shipCalled(action.ship);
      const side = ship?.side ?? party;
      const fact = about({ side }, 'joined', hire(draft, { ...action, side, ship }, rules, seed));
      const fee = {
        credits: -rules.refit.prices.gunner,
        reason: `Hiring a new ${jobAt(action.station)}`,
      };
      return side === party ? { ...fact, payments: [fee] } : fact;
    }
    case 'add': {
      const names = enrolImports(draft, party, action.files, rules, fetching);
      if (names.length === 0) throw new InputError(...draft.news.map(({ text }) => text));
      return { type: 'joined', text: `The party gains ${names.join(', ')}.` };
    }
    case 'assign': {
      const person = personCalled(action.person);
      const usual = homeShipOf(state, person) ?? firstShipOf(person.side);
      const ship =
        typeof action.ship === 'string'
          ? shipCalled(action.ship)
          : action.ship === null
            ? undefined
            : usual;
      return about(person, 'assigned', assign(draft, person, ship, action.station));
    }
    case 'rename': {
      const holding = findHolding('ship, vehicle or person', action.what, state.roster, state);
      return about(holding, 'ruled', rename(draft, holding, action.name));
    }
    case 'dismiss': {
      const person = personCalled(action.person);
      return about(person, 'ruled', dismiss(draft, person));
    }
    case 'award': {
      const person = personCalled(action.person);
      giveAward(draft, person, action.points);
      return about(person, 'ruled', `${person.name} is awarded ${action.points}.`);
    }
    case 'setRules': {
      const changed = loadRulesOver(rules, action.houseRules, {
        ...fetching,
        system: action.system,
      });
      return { type: 'ruled', text: 'The rules are changed.', rules: writtenRules(changed) };
    }
    case 'undo': {
      const last = state.story.at(-1);
      if (!last || state.story.length === 1) throw new InputError('There is nothing to undo.');
      return { type: 'undone', text: `Undone: ${last.text}` };
    }
  }
}

function daysOf(days: number): string {
  return days === 1 ? 'A day' : `${withCommas(days)} days`;
}

/** The bill for a refit, and the part of it that the purse can meet. */
export interface Estimate {
  readonly whole: Bill;
  /** There is none if the purse can meet the whole. */
  readonly withinMeans?: Bill;
}

/** What a refit would take and cost. It changes nothing. */
export function estimateRefit(
  state: CampaignState,
  { port, side }: Pick<RefitAction, 'port' | 'side'>,
): Estimate {
  const seed = seedOf(state);
  const rules = rulesOfFile(state.rules);
  const own = sideCalled(state, side);
  const billFor = (budget: number): Bill =>
    refit(new Draft(state), own, port, { rules, seed }, budget).bill;
  const whole = billFor(Infinity);
  const isShort = own === state.party && whole.credits > state.credits;
  return isShort ? { whole, withinMeans: billFor(state.credits) } : { whole };
}

function sideCalled({ sides, party }: CampaignState, typed = party): string {
  return choose(
    'side',
    typed,
    sides.map(({ id }) => id),
  );
}

function refitted({ state, draft, rules, seed }: Occasion, action: RefitAction): CampaignFact {
  const { port } = action;
  const side = sideCalled(state, action.side);
  const isParty = side === state.party;
  const budget = isParty && action.withinMeans ? state.credits : Infinity;
  const { bill, inHospital } = refit(draft, side, port, { rules, seed }, budget);
  if (bill.items.length === 0 && budget < estimateRefit(state, action).whole.credits)
    throw new InputError(
      `The purse has ${credits(state.credits)}, which cannot pay for any of this refit. A rest is free.`,
    );
  const days = Math.min(LIMITS.days, Math.max(1, bill.days, action.days ?? 0));
  for (const line of bill.undone) draft.tell(side, line);
  passDays(draft, days, { rules, seed }, inHospital);
  // The players are told only that the days have passed.
  if (!isParty) return { type: 'refitted', text: `${daysOf(days)} of rest for the party.`, days };
  const payments = bill.items
    .filter((item) => item.credits > 0)
    .map((item) => ({ credits: -item.credits, reason: `${item.name}: ${item.work}` }));
  return {
    type: 'refitted',
    text: `${daysOf(days)} of refit ${describePort(port)}, for ${credits(bill.credits)}.`,
    days,
    payments,
  };
}
