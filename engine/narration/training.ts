// Puts a trained reply into plain words, for `vectorlock train`: its score beside `standard`'s, its
// habits, and what those say about the scenario.

import { DEEDS, type BotHabits, type Showing, type TrainedReply } from '#engine/trials';
import { DEED_WORDS, habitRows, percent } from './habits.ts';
import { capital, hexes, list } from './words.ts';

/** A table with a row for each figure: its name, the reply's, and `standard`'s. */
export function trainingTable({ reply, baseline }: TrainedReply): string[][] {
  const row = (name: string, of: (showing: Showing) => string): string[] => [
    name,
    of(reply),
    of(baseline),
  ];
  return [
    ['', 'Reply', 'standard'],
    row('Score', ({ score }) => score.rate.toFixed(2)),
    row('Draws', ({ draws }) => percent(draws)),
    row('Median turns', ({ medianTurns }) => String(medianTurns)),
    ...habitRows([reply.habits, baseline.habits]),
  ];
}

/** A habit that is kept in this share of turns leaves a player nothing to decide. */
const NEARLY_ALWAYS = 0.9;
/** Two bots' shares of turns must differ by this much to be worth a remark. */
const MARKED_CHANGE = 0.15;

/** A shorter training that finds nothing is no sign that there is nothing to find. */
const FEWEST_TO_TELL = 3000;

/** What the reply does, and whether it found a better way than `standard`'s. */
export function describeTraining({ reply, baseline, gain, battles }: TrainedReply): string[] {
  const { habits } = reply;
  if (habits.turns === 0)
    return ['Its ships never had an enemy in contact, so nothing was learned.'];
  const doing = (is: (share: number, usual: number) => boolean): string =>
    list(
      DEEDS.filter((deed) => is(habits.actions[deed] ?? 0, baseline.habits.actions[deed] ?? 0)).map(
        (deed) => DEED_WORDS[deed],
      ),
    );
  const always = doing((share) => share >= NEARLY_ALWAYS);
  const more = doing((share, usual) => share - usual >= MARKED_CHANGE);
  const less = doing((share, usual) => usual - share >= MARKED_CHANGE);
  return [
    gain.low <= 0 && battles < FEWEST_TO_TELL
      ? `That is too few battles to learn much, so it says nothing of the scenario. Train it for at least ${FEWEST_TO_TELL.toLocaleString('en')}.`
      : describeGain(gain),
    describeRange(habits),
    ...(always === '' ? [] : [`In nearly every turn it ${always}.`]),
    ...(more === '' ? [] : [`More often than standard, it ${more}.`]),
    ...(less === '' ? [] : [`Less often than standard, it ${less}.`]),
  ];
}

function describeGain({ rate, low, high }: TrainedReply['gain']): string {
  const by = `${Math.abs(rate).toFixed(2)} ±${(high - rate).toFixed(2)}`;
  if (low > 0) return `It scores ${by} more than standard, so it has found a better way to play.`;
  if (high < 0) return `It scores ${by} less than standard. Train it for more battles.`;
  return `It found no better way than standard’s: they differ by ${by}, which may be luck.`;
}

function describeRange({ range, bands }: BotHabits): string {
  const shares = Object.entries(bands)
    .filter(([, share]) => percent(share) !== percent(0))
    .sort(([, a], [, b]) => b - a)
    .map(([band, share]) => `${percent(share)} at ${capital(band)}`);
  return `It fights at about ${hexes(range)}, with its turns spent ${list(shares)}.`;
}
