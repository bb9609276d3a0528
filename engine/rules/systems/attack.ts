// The types that describe an attack in space, its target and its odds. The rules in `space/` fill
// them in, and a rules system resolves them.

import type { AnyTask, AnyThrow, Dodge } from '../dice/any-task.ts';
import type { Modifier } from '../dice/task.ts';
import type { Overcharge } from '../model/actions.ts';
import type { Design } from '../model/design.ts';
import type { Hit } from '../model/hit.ts';
import type { SystemForce } from '../model/system-parts.ts';
import type { FireBand } from '../tables/bands.ts';
import type { Location } from '../tables/damage.ts';
import type { Mount } from '../tables/weapons.ts';

/** Somebody's figures in a rules system's own terms, under the names that it has for them. */
export type Ratings = Readonly<Record<string, number | undefined>>;

/** What any attack in space has. It holds only what the firing side knows. */
interface Common {
  readonly weapon: string;
  readonly mount: Mount;
  readonly tl: number;
  readonly gunnery: number;
  /** The gunner's ratings, where the rules system has its own and they do not follow from `gunnery`. */
  readonly ratings: Ratings | undefined;
  /** The range band. For missiles, it is the band at their launch. */
  readonly band: FireBand;
  /** What the ship's hit track takes off its dice. */
  readonly penalty: number;
  /** The DMs of the referee, of the gunner, and of flying and the stations' actions. */
  readonly dms: readonly Modifier[];
}

/** A battery's beams, aimed. */
export interface Shot extends Common {
  readonly kind: 'shot';
  readonly factor: number;
  readonly guns: number;
  readonly pilot: number;
  /** The level of the design's own fire control. Without that, the computer's model, or its Predict program's level if that is lower. */
  readonly computer: number;
  readonly hasFireControl: boolean;
  readonly hud: boolean;
  /** How many types of sensor are locked on. */
  readonly locks: number;
  readonly hitLastTurn: boolean;
  readonly pinpoint: boolean;
  /** Where a called shot is aimed. */
  readonly location?: Location | undefined;
  readonly handicaps: readonly Modifier[];
  /** Its gunner makes an extra effort. */
  readonly effort: boolean;
  /** The G that its target burns across it, as they count in this band. Null where nobody jinks. */
  readonly jink: number | null;
  readonly overcharge: Overcharge | null;
}

/** Missiles that have reached their target and passed its sand. */
export interface MissileAttack extends Common {
  readonly kind: 'missiles';
  readonly missiles: number;
}

export type Attack = Shot | MissileAttack;

/** An attack that has been thrown. */
export interface Thrown {
  readonly throw: AnyThrow;
  readonly dodge?: Dodge;
  readonly hits: readonly Hit[];
}

/** The exact odds of an attack, and the throw that they come from. */
export interface AttackOdds {
  readonly against: 'ship' | 'flight';
  readonly task: AnyTask;
  /** The chance that anything hits, from 0 to 1. */
  readonly hit: number;
  /** Misses included: points, or wounds on a hit track. Against a flight it counts missiles killed. */
  readonly meanDamage: number;
  /** The part of that done by the first hit, which a called shot can place. */
  readonly meanFirstHit: number;
  /** How it meets a ship's armour: by the share of its damage that gets through, or by pools. Null for a flight, or if armour plays no part. */
  readonly force:
    | { readonly penetration: number; readonly armour: number; readonly percent: number }
    | SystemForce
    | null;
}

/** A ship as a target: its class, and the G and the pilot's dice that it can dodge with now. */
export interface ShipDefender {
  readonly design: Design;
  readonly pilot: number;
  readonly thrust: number;
  readonly inFight: boolean;
  /** The G of its burn that count against missiles, under the jinking house rule. */
  readonly dodgingG: number;
  /** Its pilot has made an extra effort for this dodge. */
  readonly braced?: boolean;
}

/** What an attack is made against: a ship, or a flight of some size. */
export type Defender = ShipDefender | { readonly missiles: number };

/** Who did some harm, and with what. */
export interface Cause {
  readonly by: string;
  readonly weapon: string;
}

/** One hit, and who dealt it. */
export interface Blow extends Cause {
  readonly hit: Hit;
}
