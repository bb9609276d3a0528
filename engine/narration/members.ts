import { conditionOf, digitsOf, fullScores, type Health } from '../model/health.ts';
import type { Berth, Member } from '../model/member.ts';
import type { Ship } from '../model/ship.ts';
import { isAsleep, sleepiness } from '../model/sleep.ts';
import { totalOf } from '../dice/totals.ts';
import { woundDm } from '../systems/stations.ts';
import { SKILL_AT } from '../tables/crew.ts';
import type { Rules } from '../tables/rules.ts';
import { WOUND_LEVELS } from '../tables/storyteller.ts';
import { describeBackgrounds } from './backgrounds.ts';
import type { Cast } from './cast.ts';
import { CONDITION_WORDS } from './figures.ts';
import { aside, say, type LogLine, type Told } from './line.ts';
import { brief, explainTask } from './throws.ts';
import { describeWill } from './tracks.ts';
import { capital, plural, systemName } from './words.ts';

// The named members of a crew.

/** As in `57A of 77A`, or a wound level. It is empty for somebody who is whole. */
function describeHealth({ design }: Pick<Member, 'design'>, { scores, wounds }: Health): string {
  const [now, full] = [digitsOf(scores), digitsOf(fullScores(design))];
  if (conditionOf({ scores, wounds }) === 'dead') return '';
  return [now !== full && `${now} of ${full}`, WOUND_LEVELS[wounds.marked - 1]]
    .filter(Boolean)
    .join(', ');
}

/** How a member stands, in a few words. It is empty for one who is whole and rested. */
export function standingOfMember(member: Member, rules: Rules): string {
  const { health, bleeding, away, design, awake } = member;
  const condition = conditionOf(health);
  const tired = sleepiness(design, awake, rules)[0];
  const isUp = condition === 'fit';
  return [
    away && condition !== 'dead' && 'boarding',
    !isUp && CONDITION_WORDS[condition],
    bleeding !== null && `bleeding, with ${plural(bleeding, 'turn')} left`,
    describeHealth(member, health),
    isUp && woundDm(member, rules) < 0 && `wounds ${woundDm(member, rules)}`,
    isUp && tired && (isAsleep(design, awake, rules) ? 'asleep' : `sleepy ${tired.value}`),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a member brings to its station. */
export function skillOfMember({ station, design }: Berth): string {
  if (station === 'captain') return `morale ${design.morale}`;
  const level = design.skills[SKILL_AT[station]];
  return level === undefined
    ? `no ${systemName(SKILL_AT[station])}`
    : `${capital(systemName(SKILL_AT[station]))}-${level}`;
}

export function describeMember(member: Member, rules: Rules): string {
  return `${member.name}, ${member.station}: ${[skillOfMember(member), standingOfMember(member, rules), ...describeBackgrounds(member.design)].filter(Boolean).join('; ')}.`;
}

/** The gunners that have no names, if there are any or there is nobody else. */
export function describeGunners({ gunners, members, crew }: Ship): string[] {
  return gunners > 0 || members.length === 0
    ? [
        `${plural(gunners, members.length > 0 ? 'other gunner' : 'gunner')} at Gunnery-${crew.gunnery}`,
      ]
    : [];
}

export function crewHit({ unit, member, pick, dice }: Told<'CrewHit'>, cast: Cast): LogLine {
  return (member === null ? aside : say)(
    `The hit on ${cast.name(unit)}'s crew falls on ${member ?? 'a gunner'}${member === null ? '' : `, for ${plural(totalOf(dice), 'point')}`}.`,
    [
      `${pick.die} on a die of ${pick.of}, among those aboard.`,
      ...(member === null ? [] : ['The first die says which score they fall on first.']),
    ],
    dice.length > 0 ? dice.join('+') : null,
  );
}

export function crewStunChecked(
  { unit, member, dice, endurance, held, minutes }: Told<'CrewStunChecked'>,
  cast: Cast,
): LogLine {
  return say(
    `${member}, of ${cast.name(unit)}, ${held ? 'is only stunned, and stays at work' : `is knocked out for ${plural(totalOf(minutes), 'minute')}`}.`,
    held ? [] : [`The minutes are ${minutes.join('+')}.`],
    `${dice.join('+')}, needing END ${endurance} or less`,
  );
}

export function aidTried(
  { unit, member, patient, throw: thrown }: Told<'AidTried'>,
  cast: Cast,
): LogLine {
  return say(
    `Aboard ${cast.name(unit)}, ${member} ${thrown.success ? 'gives' : 'fails to give'} ${patient} first aid.`,
    explainTask(thrown),
    brief(thrown),
  );
}

export function memberChanged(
  { unit, member: name, cause, now }: Told<'MemberChanged'>,
  cast: Cast,
): LogLine[] {
  const member = cast.ships.get(unit)?.unit?.members.find((each) => each.name === name);
  // Who goes across, and what befalls them there, is told with the fight.
  if (!member || cause === 'party' || cause === 'fight') return [];
  if (cause === 'willpower')
    return now.will
      ? [aside(`${name}, of ${cast.name(unit)}, has ${describeWill(now.will)}.`)]
      : [];
  if (cause === 'waking' && now.wakesIn !== 0) return [];
  const standing = standingOfMember({ ...member, ...now }, cast.after.rules) || 'whole and rested';
  const why = {
    hit: '',
    referee: '',
    waking: ', and has come round',
    radiation: ' from the radiation',
    bleeding: conditionOf(now.health) === 'dead' ? ', for want of first aid' : '',
    aid: conditionOf(now.health) === 'fit' ? ', and back at work' : ', and stable',
  }[cause];
  return [say(`${name}, of ${cast.name(unit)}, is ${standing}${why}.`)];
}
