// Describes a figure on a surface map: what it is, where it is and what state it is in. The words
// go in cards, in the log, and at the start and end of a transcript.

import { compact } from 'es-toolkit';
import {
  burdensOn,
  byId,
  isPresent,
  NOBODY,
  ridersOf,
  terrainAt,
  type Condition,
  type Figure,
  type Posture,
  type Snapshot,
} from '#engine/rules';
import { ofScores, woundsInFull, woundsOf } from './gauges.ts';
import type { Piece } from './pieces.ts';
import { describeDm } from './rulings.ts';
import { SYSTEM_WORDS } from './system-words.ts';
import { capital, hex, list, plural, statusWord, systemName } from './words.ts';

export const CONDITION_WORDS: Readonly<Record<Condition, string>> = {
  fit: 'in the fight',
  stunned: 'stunned',
  unconscious: 'unconscious',
  serious: 'seriously wounded',
  dead: 'dead',
  withdrawn: 'withdrawn',
  surrendered: 'surrendered',
  removed: 'removed',
};

const POSTURE_WORDS: Readonly<Record<Posture, string>> = {
  stand: '',
  evade: 'evading',
  cover: 'in cover',
  hide: 'half hidden',
};

/** How a figure stands, in a few words. */
export function standingOfPiece({ look, figure }: Piece): string {
  const { condition, status, trail, posture, hurt, manned } = look;
  const person = figure?.kind === 'person' ? figure : undefined;
  const fighting = status === 'fighting';
  return compact([
    fighting && trail !== 'seen' && 'out of sight',
    condition === null
      ? !fighting && (status === 'disabled' ? 'knocked out' : statusWord(status))
      : condition !== 'fit' && CONDITION_WORDS[condition],
    fighting && (person?.hidden ? 'hidden' : POSTURE_WORDS[posture]),
    fighting && hurt && (person ? woundsOf(person) : condition === null ? 'damaged' : 'wounded'),
    fighting && !manned && 'unmanned',
  ]).join(' · ');
}

function armourWords(armour: string | number): string {
  if (typeof armour === 'number') return `armour ${armour}`;
  return armour === 'none' ? 'no armour' : systemName(armour);
}

/** What sort of figure it is, as far as that is known. */
export function kindOfPiece({ look, figure }: Piece): string {
  const armour = armourWords(look.armour);
  if (!figure)
    return `${look.look}, ${armour}, ${look.weapon === null ? 'no weapon to be seen' : systemName(look.weapon)}`;
  if (figure.kind === 'landed')
    return `${look.look}, landed, ${figure.design.tons} tons, ${armour}`;
  if (figure.kind === 'vehicle')
    return `${look.look}, ${armour}, ${figure.design.speed} m a round, ${plural(figure.design.seats, 'seat')}`;
  return `${look.look === NOBODY.name ? '' : `${look.look}, `}${ofScores(figure, `${figure.design.upp}, `)}${armour}`;
}

/** Where it is: in a vehicle, or in a hex and its terrain. */
export function placeOfPiece({ at, map, figure }: Piece, snapshot: Snapshot): string {
  if (figure?.kind === 'person' && figure.riding !== null)
    return `in ${byId(snapshot.figures, figure.riding).name}`;
  const terrain = terrainAt(byId(snapshot.maps, map), at);
  return `at ${hex(at)}${terrain && terrain.name !== 'open ground' ? `, ${terrain.name}` : ''}`;
}

/** Its weapons, each with what is left in it. */
function armsOf(figure: Figure, round: number): string[] {
  return figure.arms
    .filter(({ id }) => id !== 'hands')
    .map(({ id, loaded, spare, sights, readyRound }) => {
      const notes = [
        figure.kind === 'person' && figure.inHand === id && 'in hand',
        sights && 'sights',
        loaded !== null && (spare > 0 ? `${loaded} + ${spare}` : `${loaded} left`),
        readyRound > round && `ready in ${plural(readyRound - round, 'round')}`,
      ].filter(Boolean);
      return notes.length > 0 ? `${systemName(id)} (${notes.join(', ')})` : systemName(id);
    });
}

/** All else that a figure's own side knows of it, a sentence each. */
export function factsOf(figure: Figure, snapshot: Snapshot): string[] {
  const sentence = (parts: readonly string[]): string[] =>
    parts.length > 0 ? [`${capital(list(parts))}.`] : [];
  const facts = [
    ...sentence(armsOf(figure, snapshot.round)),
    ...figure.dms.map((dm) => `${describeDm(dm)}.`),
  ];
  if (figure.kind === 'vehicle') {
    const riders = ridersOf(snapshot.figures, figure).map(({ name }) => name);
    return riders.length > 0 ? [...facts, `Aboard: ${list(riders)}.`] : facts;
  }
  if (figure.kind === 'landed' || !isPresent(figure)) return facts;
  const { design, breath, charges } = figure;
  const own = SYSTEM_WORDS.sheetOf(figure);
  const skills =
    own?.skills ??
    Object.entries(design.skills).map(([skill, level]) => `${capital(skill)}-${level}`);
  const stores = compact([
    `morale ${design.morale}`,
    ...(own?.stores ?? []),
    `breath for ${plural(breath, 'round')} of running`,
    ...burdensOn(figure, snapshot.rules).map(
      ({ name, value }) => `${name === 'sleepiness' ? 'sleepy' : name} ${value}`,
    ),
    figure.mending > 0 && `regenerating for ${plural(figure.mending, 'round')}`,
    charges > 0 && plural(charges, 'breaching charge'),
  ]);
  return [...facts, ...[skills, own?.powers ?? [], stores].flatMap(sentence)];
}

/** What a figure is, and where. */
export function introducePiece(piece: Piece, snapshot: Snapshot): string {
  const { name, figure } = piece;
  const arms =
    figure?.arms.filter(({ id }) => id !== 'hands').map(({ id }) => systemName(id)) ?? [];
  const parts = [kindOfPiece(piece), arms.join(', '), placeOfPiece(piece, snapshot)];
  return `${name}: ${parts.filter(Boolean).join('; ')}.`;
}

/** What state a figure is in. */
export function surveyPiece(piece: Piece, snapshot: Snapshot): string {
  const { name, figure, look, status } = piece;
  const fighting = status === 'fighting';
  const condition = look.condition ?? (fighting ? 'fit' : null);
  const standing = condition ? CONDITION_WORDS[condition] : standingOfPiece(piece);
  const known = figure?.kind === 'person' && woundsInFull(figure);
  const seen = fighting && (look.condition === null ? 'damaged' : 'wounded');
  const wounds = look.hurt && (known || seen);
  const lost = look.trail !== 'seen' && fighting ? 'last seen ' : '';
  return `${name}: ${lost}${standing}${isPresent(piece) ? ` ${placeOfPiece(piece, snapshot)}` : ''}${wounds ? `; ${wounds}` : ''}.`;
}
