import type { BattleEvent } from '../battle/events.ts';
import type { Figure, Person, Sighting } from '../battle/figure.ts';
import type { Health } from '../battle/health.ts';
import type { Hit } from '../battle/hit.ts';
import type { Kit } from '../battle/muster.ts';
import type { Craft, System } from '../battle/ship.ts';
import type { AnyTask } from '../dice/any-task.ts';
import type { Roll } from '../dice/dice.ts';
import type { Modifier } from '../dice/task.ts';
import type { Character } from '../tables/people.ts';
import type { Rules } from '../tables/rules.ts';
import type { SurfaceBand } from '../tables/surface.ts';
import type { Pools, Shot, Thrown } from './system.ts';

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
  /** The person behind it, unless that is a ship's unnamed gunner. */
  readonly wielder: Character | null;
  /** What wounds take off its dice, and whether a point of Willpower is spent on it. */
  readonly penalty: number;
  readonly willpower: boolean;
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
    | { readonly penetration: number; readonly damage: number; readonly armour: number }
    | Pools;
}

/** The figure that is really attacked, and those in it. */
export interface Victim {
  readonly figure: Figure;
  readonly riders: readonly Person[];
}

/** One hit on a figure, and who dealt it. */
export interface Impact {
  readonly by: string;
  readonly assault: Assault;
  readonly hit: Hit;
}

/** How a person's wounds are kept. */
export interface Body {
  /** What a new person has besides scores. */
  fit(design: Character, rules: Rules): Pick<Kit, 'track' | 'will'>;
  /** What a round's wounds come to, once all have fallen. */
  settle(person: Person, round: number, rules: Rules, roll: Roll): Iterable<BattleEvent>;
  /** What comes of being stunned or unconscious, when its time is up. */
  recover(person: Person): Iterable<BattleEvent>;
  /** What the referee can name, to wound or heal. */
  readonly parts: readonly string[];
  harmTo(person: Person, part: string): number;
  /** The referee's wounds to one part; or, with negative points, healing of that or of all. No dice are thrown. */
  alter(person: Person, part: string | undefined, points: number): Iterable<BattleEvent>;
  /** The wounds of somebody aboard a ship. `first` is a die, for rules that ask where they fall. */
  hurt(health: Health, points: number, first: number): Health;
}

/** How attacks on a surface map are resolved, and what they do. Movement and sight are common to all. */
export interface SurfaceSystem {
  reaches(assault: Assault, rules: Rules): boolean;
  /** How many throws go at the target, and at how many others beside it. */
  spread(assault: Assault, rules: Rules): { throws: number; others: number };
  /** A ship's component is no `victim`. */
  attack(assault: Assault, victim: Victim | null, rules: Rules, roll: Roll): Thrown;
  odds(assault: Assault, rules: Rules): AssaultOdds;
  /** About the damage that puts each kind of thing out of the fight, for bots to weigh the odds by. */
  readonly enough: Readonly<Record<Quarry['kind'], number>>;
  /** A hit that was not aimed, at a set margin. */
  strayHit(assault: Assault, margin: number, rules: Rules): Hit;
  /** Each event is applied to the figures before the next is asked for. */
  harm(victim: Victim, impact: Impact, rules: Rules, roll: Roll): Iterable<BattleEvent>;
  harmComponent(
    ship: Craft,
    system: System,
    impact: Impact,
    rules: Rules,
    roll: Roll,
  ): Iterable<BattleEvent>;
  readonly body: Body;
  feat(feat: 'stealth' | 'force', person: Person, rules: Rules): AnyTask;
  /** Whether a parry takes the place of an attack. If not, it needs no order. */
  parryIsOrdered(rules: Rules): boolean;
}
