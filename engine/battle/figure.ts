import type { Immutable } from 'immer';
import { z } from 'zod';
import { hexSchema } from '../hex/hex.ts';
import type { Place } from '../hex/offset.ts';
import type { Character, VehicleDesign } from '../tables/people.ts';
import type { Crew, Design } from './design.ts';
import { fullScores, type Scores } from './health.ts';
import type { RefereeDm } from './referee-dm.ts';
import { penaltyOf, statusSchema, type Status, type System } from './ship.ts';
import { penaltyOn, type Track, type Wounds } from './track.ts';
import type { Will } from './will.ts';

export const postureSchema = z.enum(['stand', 'evade', 'cover', 'hide']).meta({ title: 'status' });
export type Posture = z.infer<typeof postureSchema>;

export const conditionSchema = z.enum([
  'fit',
  'stunned',
  'unconscious',
  'serious',
  'dead',
  'withdrawn',
  'surrendered',
  'removed',
]);
export type Condition = z.infer<typeof conditionSchema>;

/** What a person's condition comes to, in the terms that serve for ships too. */
export const STATUS_OF: Readonly<Record<Condition, Status>> = {
  fit: 'fighting',
  stunned: 'fighting',
  unconscious: 'disabled',
  serious: 'disabled',
  dead: 'destroyed',
  withdrawn: 'escaped',
  surrendered: 'struck',
  removed: 'removed',
};

export const armSchema = z.object({
  id: z.string(),
  weapon: z.string(),
  /** The attacks left in it, or null if it needs no ammunition, and the shots to reload it with. */
  loaded: z.int().nullable(),
  spare: z.int(),
  sights: z.boolean(),
  /** The first round in which it can be used again. */
  readyRound: z.int(),
});

/** A weapon as a figure has it. */
export type Arm = Immutable<z.infer<typeof armSchema>>;

interface Common {
  /** Its side's id and its name, as a ship's is. */
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly map: string;
  readonly at: Place;
  readonly status: Status;
  readonly arms: readonly Arm[];
  readonly dms: readonly RefereeDm[];
}

/** Somebody on a surface map, with their wounds, stance and kit. */
export interface Person extends Common {
  readonly kind: 'person';
  readonly design: Character;
  readonly scores: Scores;
  /** Under rules that wound by levels and not by scores, its track and what is marked on it. */
  readonly track: Track | null;
  readonly wounds: Wounds;
  /** Null under rules that have no Willpower. */
  readonly will: Will | null;
  /** The levels that a trick has still to heal, at one a round. */
  readonly mending: number;
  /** Whose crew or people it is one of, and under what name. */
  readonly berth: { readonly ship: string; readonly name: string } | null;
  /** It has had its first wound. */
  readonly bloodied: boolean;
  readonly condition: Condition;
  /** The round at whose start it gets over being stunned or unconscious. */
  readonly recoversRound: number;
  /** The rounds that it can still run. */
  readonly breath: number;
  readonly posture: Posture;
  readonly hidden: boolean;
  readonly inMelee: boolean;
  readonly inHand: string | null;
  /** The last round in which it attacked, or -1. */
  readonly attackedRound: number;
  /** What its armour has taken this round. */
  readonly soaked: number;
  readonly charges: number;
  /** The vehicle that it is in. */
  readonly riding: string | null;
  /** Where it is cutting, and for how many rounds it has been. */
  readonly cutting: { readonly at: Place; readonly rounds: number } | null;
}

/** A vehicle on a surface map. It is worked by the people who ride in it. */
export interface Vehicle extends Common {
  readonly kind: 'vehicle';
  readonly design: VehicleDesign;
  readonly systems: readonly System[];
}

/** A ship on the ground, or hovering over it. */
export interface Landed extends Common {
  readonly kind: 'landed';
  readonly design: Design;
  readonly crew: Crew;
  readonly gunners: number;
  readonly systems: readonly System[];
}

/** Anything that a side commands on a surface map. */
export type Figure = Person | Vehicle | Landed;

export const sightingSchema = z.object({
  /** A side numbers them E1, E2… as it first sees them. */
  id: z.string(),
  side: z.string(),
  kind: z.enum(['person', 'vehicle', 'landed']),
  /** What it looks like, and its own name if the side has it on file. */
  look: z.string(),
  name: z.string().nullable(),
  /** Once it is out of sight, all else here is as it last was. The trail is `cold` when that hex has been searched. */
  trail: z.enum(['seen', 'lost', 'cold']),
  lostRound: z.int().nullable(),
  map: z.string(),
  at: hexSchema,
  status: statusSchema,
  /** A person's, or null. */
  condition: conditionSchema.nullable(),
  posture: postureSchema,
  hurt: z.boolean(),
  /** What a person wears, or a hull's armour. */
  armour: z.union([z.string(), z.int()]),
  /** What is in a person's hands, or a craft's first weapon that works. */
  weapon: z.string().nullable(),
  /** A person's Size, or a craft's tons. */
  size: z.int(),
  flying: z.boolean(),
  /** A vehicle has somebody in it. */
  manned: z.boolean(),
});

/** What a side knows of a figure that is not its own. */
export type Sighting = Immutable<z.infer<typeof sightingSchema>>;

/** A sighting, with whose it is and what it really is of. */
export interface SightingFile {
  readonly side: string;
  readonly figure: string;
  readonly sighting: Sighting;
}

/** The STR and DEX that throws go by. A load lowers them, but wounds do not until the fight is over. */
export function ableScores(character: Character): readonly [strength: number, dexterity: number] {
  const [strength, dexterity] = fullScores(character);
  return [Math.max(0, strength - character.load), Math.max(0, dexterity - character.load)];
}

/** Bodies and wrecks stay where they fall. */
export function isPresent({ status }: { readonly status: Status }): boolean {
  return status !== 'escaped' && status !== 'removed';
}

export function isPerson(figure: Figure): figure is Person {
  return figure.kind === 'person';
}

/** Those in a vehicle who can work it, in the order that they are listed. */
export function crewOf(figures: readonly Figure[], { id }: Vehicle): Person[] {
  return figures
    .filter(isPerson)
    .filter(({ riding, condition }) => riding === id && condition === 'fit');
}

export function ridersOf(figures: readonly Figure[], { id }: Vehicle): Person[] {
  return figures.filter(isPerson).filter((person) => person.riding === id && isPresent(person));
}

/** Whether it keeps its side in the fight, which a vehicle by itself does not. */
export function holdsField({ kind, status }: Figure): boolean {
  return status === 'fighting' && kind !== 'vehicle';
}

/** What a figure's wounds take off its dice. */
export function woundPenalty(figure: Figure): number {
  return figure.kind === 'person'
    ? penaltyOn(figure.track ?? undefined, figure.wounds.marked)
    : penaltyOf(figure);
}
