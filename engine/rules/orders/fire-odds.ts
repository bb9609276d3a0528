// The odds of a ship's fire, worked out without throwing dice. `previewFire` answers for an order
// in a battle, from the side's view, and `shotOdds` for two designs outside any battle. The viewer,
// the terminal, the bots and the `odds` command call them.

import { ZERO } from '#engine/base';
import { ORDINARY_CREW, type Design } from '../model/design.ts';
import { byId } from '../model/state.ts';
import type { View } from '../model/view.ts';
import { assumedDefender, assumedDesign } from '../space/assumptions.ts';
import { aim, attackOf, type ShotOrder } from '../space/fire/aim.ts';
import { hardBurnDm, isChase, jinkIn } from '../space/fire/jinking.ts';
import {
  isFlight,
  lockRefusal,
  TOO_FAR,
  type Refusal,
  type Target,
} from '../space/fire/targets.ts';
import { burnIn } from '../space/movement.ts';
import type { AttackOdds, Defender } from '../systems/attack.ts';
import { dodgeOf, dodgingG } from '../systems/defender.ts';
import { newShip } from '../systems/fitting.ts';
import { systemOf } from '../systems/systems.ts';
import { bandAt } from '../tables/bands.ts';
import { STANDARD_RULES, weaponOf, type Rules } from '../tables/rules.ts';
import { orderRefusal } from './legality.ts';
import type { Order } from './orders.ts';

/** The odds of an order to fire, as far as its side can know them. */
export interface FirePreview extends AttackOdds {
  /** The armour supposed for a ship that is not identified; null when nothing was assumed. */
  readonly assumedArmour: number | null;
  /** The figures rest on something that the side has had to assume, and so may be wrong. */
  readonly isGuess: boolean;
  /** It is a launch of missiles, and not a shot. */
  readonly launch: boolean;
}

export function defenderOf(view: View, target: Target): Defender {
  return isFlight(target) ? target : assumedDefender(view, target);
}

/**
 * The odds of an order to fire, which are exact unless marked as a guess, or why it cannot be given. A launch's odds are those of its
 * attack if the whole flight arrives and no sand stops it; an interrupt's, if its task is made,
 * the ship burns as `others` order it to, and its target as it last did.
 */
export function previewFire(
  view: View,
  order: ShotOrder,
  others: readonly Order[] = [],
): FirePreview | Refusal {
  const refused = orderRefusal(view, order, []);
  if (refused !== undefined) return { refused };
  const ship = byId(view.units, order.unit);
  const burn = order.type === 'interrupt' ? burnIn(others, ship.id) : ship.burn;
  const aimed = aim(view, ship, byId(ship.batteries, order.battery), order, { burn });
  if ('refused' in aimed) return aimed;
  const { target, attack } = aimed;
  const guessed = !isFlight(target) && target.design === null;
  const odds = systemOf(view.rules).odds(attack, defenderOf(view, target), view.rules);
  const launch = attack.kind === 'missiles';
  // A shot in passing is laid, and a flight is launched, before the burn that it will meet is seen.
  const isBlind = order.type === 'interrupt' || launch;
  const assumesBurn = isBlind && !isFlight(target) && view.rules.jinking.on;
  // Where attacks are pools of dice, a ship dodges by a skill that its enemy cannot know.
  const assumesPilot = odds.force !== null && 'soak' in odds.force;
  return {
    ...odds,
    isGuess: guessed || assumesBurn || assumesPilot,
    assumedArmour: guessed ? assumedDesign(view, target).armour : null,
    launch,
  };
}

/** One design firing at another, outside any battle. */
export interface ShotQuestion {
  readonly from: Design;
  readonly at: Design;
  readonly range: number;
  /** The two are in one hex, and have come to Close. */
  readonly close?: boolean;
  /** How many types of sensor are locked on. The default is 1. */
  readonly locks?: number;
  /** The default is an ordinary crew's. */
  readonly gunnery?: number;
  /** The target's, for rules under which it dodges beams or missiles. The default is an ordinary crew's. */
  readonly pilot?: number;
  /** Whether the beams try pinpoint shots. */
  readonly pinpoint?: boolean;
  readonly hitLastTurn?: boolean;
  /** Where ships jink: the G that the target burns across the line of fire, which also dodge missiles, and that the firing ship burns beyond its Pilot skill. */
  readonly jink?: number;
  readonly hardBurn?: number;
  /** In a chase, the G that the ship burns toward its target, and that the target burns away. It counts only beyond Medium range. */
  readonly chase?: number;
  readonly rules?: Rules;
}

/** One battery's part of the answer to a {@link ShotQuestion}. */
export interface BatteryOdds {
  readonly battery: string;
  readonly weapon: string;
  readonly guns: number;
  readonly odds: AttackOdds | Refusal;
}

/** The exact odds of each battery of an undamaged ship, sandcasters aside. */
export function shotOdds(question: ShotQuestion): BatteryOdds[] {
  const { from, at, range, locks = 1, hitLastTurn = false, rules = STANDARD_RULES } = question;
  const crew = { ...ORDINARY_CREW, gunnery: question.gunnery ?? ORDINARY_CREW.gunnery };
  const posture = { at: ZERO, vector: ZERO, dark: false, activeSensor: true };
  const ship = newShip({ name: from.name, side: '', design: from, crew, ...posture }, rules);
  const level = question.pilot ?? ORDINARY_CREW.pilot;
  const defender = {
    design: at,
    pilot: dodgeOf({ level, dms: [] }, rules),
    dodgingG: dodgingG(question.jink ?? 0, level, rules),
    thrust: at.thrust,
    inFight: true,
  };
  const band = question.close ? 'close' : bandAt(range, rules.bands);
  const chase = isChase([range, 0], ZERO, rules) ? (question.chase ?? 0) : 0;
  const dms = [
    { name: 'hard burn', value: hardBurnDm(question.hardBurn ?? 0, 0, rules) },
    { name: 'chase', value: chase * rules.jinking.chase.dm },
  ];
  return ship.batteries.flatMap((battery): BatteryOdds[] => {
    const { kind } = weaponOf(rules, battery.weapon);
    if (kind === 'sand') return [];
    const pinpoint = kind === 'beam' && question.pinpoint === true;
    const attack =
      band === 'interplanetary'
        ? TOO_FAR
        : (lockRefusal(range, locks) ??
          attackOf(
            ship,
            battery,
            {
              band,
              locks,
              hitLastTurn,
              pinpoint,
              dms,
              jink: jinkIn(band, question.jink ?? 0, rules),
            },
            rules,
          ));
    const odds = 'refused' in attack ? attack : systemOf(rules).odds(attack, defender, rules);
    return [{ battery: battery.id, weapon: battery.weapon, guns: battery.guns, odds }];
  });
}
