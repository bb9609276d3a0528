import type { BattleEvent, Hit } from '../battle/events.ts';
import type { Figure, Person, Sighting } from '../battle/figure.ts';
import type { Craft, System } from '../battle/ship.ts';
import type { AnyTask, AnyThrow } from '../dice/any-task.ts';
import type { Roll } from '../dice/dice.ts';
import type { Modifier } from '../dice/task.ts';
import type { Rules } from '../tables/rules.ts';
import type { SurfaceBand } from '../tables/surface.ts';
import type { Shot } from './system.ts';

/** What an attacker can see of its target. */
export interface Quarry extends Pick<Sighting, 'armour' | 'size' | 'flying'> {
  readonly kind: Sighting['kind'] | 'component';
  readonly evading: boolean;
  readonly inCover: boolean;
  readonly concealed: boolean;
  readonly failedHiding: boolean;
}

/** An attack on a surface map, by or at anything. */
export interface Assault {
  /** It says which table has the weapon: `arms`, `mounted`, or the ships' `weapons`. */
  readonly by: Figure['kind'] | 'orbit';
  readonly weapon: string;
  /** A ship's battery, as it would fire in space. */
  readonly shot: Shot | null;
  /** The skill that it takes, and its level: null for the untrained. */
  readonly skillName: string;
  readonly skill: number | null;
  readonly strength: number;
  readonly dexterity: number;
  readonly band: SurfaceBand;
  readonly metres: number;
  readonly thrown: boolean;
  /** The target only stands beside the one aimed at. */
  readonly beside: boolean;
  readonly drawing: boolean;
  readonly sights: boolean;
  readonly weightless: boolean;
  readonly parry: { readonly skill: number; readonly strength: number } | null;
  /** The referee's. */
  readonly dms: readonly Modifier[];
  readonly quarry: Quarry;
}

/** The exact odds of an attack on a surface map, and the throw that they come from. */
export interface AssaultOdds {
  readonly task: AnyTask;
  /** How many times that is thrown at the target. */
  readonly throws: number;
  /** The chance that anything hits, from 0 to 1. */
  readonly hit: number;
  /** Misses included: wounds to a person, and points to anything else. */
  readonly meanDamage: number;
  /** How a hit meets armour. */
  readonly force:
    | { readonly dice: number; readonly extraDie: number; readonly armour: number }
    | { readonly penetration: number; readonly damage: number; readonly armour: number };
}

/** One hit on a figure, and who dealt it. */
export interface Impact {
  readonly by: string;
  readonly assault: Assault;
  readonly hit: Hit;
}

/** How attacks on a surface map are resolved, and what they do. Movement and sight are common to all. */
export interface SurfaceSystem {
  reaches(assault: Assault, rules: Rules): boolean;
  /** How many throws go at the target, and at how many others beside it. */
  spread(assault: Assault, rules: Rules): { throws: number; others: number };
  attack(
    assault: Assault,
    purpose: string,
    rules: Rules,
    roll: Roll,
  ): { throw: AnyThrow; hits: Hit[] };
  odds(assault: Assault, rules: Rules): AssaultOdds;
  /** A hit that was not aimed, at a set margin. */
  strayHit(assault: Assault, margin: number, rules: Rules): Hit;
  /** Each event is applied to the figures before the next is asked for. */
  harm(
    figure: Figure,
    impact: Impact,
    riders: readonly Person[],
    rules: Rules,
    roll: Roll,
  ): Iterable<BattleEvent>;
  harmComponent(ship: Craft, system: System, impact: Impact, rules: Rules): Iterable<BattleEvent>;
  /** What a round's wounds come to, once all have fallen. */
  settle(person: Person, round: number, rules: Rules, roll: Roll): Iterable<BattleEvent>;
  /** What comes of being stunned or unconscious, when its time is up. */
  recover(person: Person): BattleEvent;
  feat(feat: 'stealth' | 'force', person: Person, rules: Rules): AnyTask;
  /** Whether a parry takes the place of an attack. If not, it needs no order. */
  parryIsOrdered(rules: Rules): boolean;
}
