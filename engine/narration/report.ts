// Sums up a whole battle in a few sentences: the result, each side's losses and the turning point.
// The `replay` command and the viewer's log show it.

import { maxBy, sumBy } from 'es-toolkit';
import { conditionOf, fateOf, isRetaken, type Snapshot, type Status } from '#engine/rules';
import { CONDITION_WORDS } from './figures.ts';
import { headlineOf, periodsOf } from './headline.ts';
import type { Scene } from './narrate.ts';
import { pieces } from './pieces.ts';
import { markers } from './plot.ts';
import { verdictOf } from './summary.ts';
import { someOf, statusWord } from './words.ts';

/** A battle in a few sentences: who won and how, what each side lost, and the turn that did most to decide it. */
export function battleReport(scenes: readonly Scene[]): string[] {
  const end = scenes.at(-1)?.after;
  return end ? [verdictOf(end), ...lossesOf(end), ...turningPointOf(scenes, end)] : [];
}

function isLost({ status }: { readonly status: Status }): boolean {
  return !['fighting', 'escaped', 'stowed', 'removed'].includes(status);
}

function lossesOf(end: Snapshot): string[] {
  const ships = markers(end);
  const fates = ships.flatMap(({ side, name, status, unit }) => {
    // A stowed craft is lost only if its carrier is destroyed or captured.
    const fate = unit && { side, ...fateOf(unit, end.units) };
    if (fate && isRetaken(fate, end.sides)) return [];
    const isShared = fate?.status === 'destroyed' || fate?.status === 'captured';
    return { side, name, status: isShared ? fate.status : status };
  });
  const losses = [
    ...fates
      .filter(isLost)
      .map(({ side, name, status }) => ({ side, words: `${name} (${statusWord(status)})` })),
    ...ships.flatMap(({ side, unit }) =>
      (unit?.members ?? [])
        .filter(({ health, away }) => !away && conditionOf(health) === 'dead')
        .map(({ name }) => ({ side, words: `${name} (dead)` })),
    ),
    ...pieces(end)
      .filter(isLost)
      .map(({ side, name, status, look: { condition } }) => ({
        side,
        words: `${name} (${condition && condition !== 'fit' ? CONDITION_WORDS[condition] : statusWord(status)})`,
      })),
  ];
  const lines = end.sides.flatMap(({ id, name }) => {
    const own = losses.filter(({ side }) => side === id).map(({ words }) => words);
    return own.length > 0 ? `${name} lost ${someOf([...new Set(own)])}.` : [];
  });
  return lines.length > 0 ? lines : ['No loss is known.'];
}

/** The harm that the losers have taken less the winners', in shares of a ship and in whole figures. */
function leadOf(snapshot: Snapshot, winners: readonly string[]): number {
  const sign = (side: string): number => (winners.includes(side) ? 1 : -1);
  const harm = sumBy(markers(snapshot), ({ side, status, unit, contact }) => {
    const systems = (unit ?? contact)?.systems ?? [];
    const share =
      sumBy(systems, ({ damage, points }) => Math.min(1, damage / points[0])) /
      (systems.length || 1);
    // The blow that ends a ship seldom decides its fight, so it counts for little more than the damage.
    return sign(side) * (share + (isLost({ status }) ? 0.1 : 0));
  });
  return (
    -harm - sumBy(pieces(snapshot), ({ side, status }) => (isLost({ status }) ? sign(side) : 0))
  );
}

function turningPointOf(scenes: readonly Scene[], { outcome }: Snapshot): string[] {
  if (!outcome?.winner) return [];
  const winners = [outcome.winner, ...(outcome.sharedWith ?? [])];
  const swings = periodsOf(scenes).flatMap((period) => {
    const first = period.scenes[0];
    const last = period.scenes.at(-1);
    return first && last
      ? { period, gain: leadOf(last.after, winners) - leadOf(first.before, winners) }
      : [];
  });
  const best = maxBy(swings, ({ gain }) => gain);
  if (!best || best.gain <= 0) return [];
  return [
    `The heaviest blow fell in ${best.period.title.toLowerCase()}. ${headlineOf(best.period.scenes)}`,
  ];
}
