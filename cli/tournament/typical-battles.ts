// Writes the page that a tournament's HTML report links to: the viewer, with a typical battle of each
// pairing inside it.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { must, sortedBy } from '#engine/base';
import { cutPage, loadPage } from '#engine/files';
import { pairingsOf, seedOf, type Meeting, type TournamentTable } from '#engine/trials';
import { BotProcesses } from '../bots/processes.ts';
import { blankPage } from '../files/page.ts';
import { outputTo, refuseUnless, type Replaces } from '../files/write.ts';
import { savingReport } from '../reports/report-file.ts';
import { recordBattle } from '../trials/verdicts.ts';
import { planOf, type Draw } from './draw.ts';

/** Battles are added until the page holds this many characters of them, those of the closest pairings first. */
const MOST_HELD = 30_000_000;

/** The address of a meeting's typical battle, if the page has it. */
export type LinkTo = (meeting: Meeting) => string | undefined;

/** Claims the page that goes beside a report, and gives the function that fills it. */
export function typicalBattlesTo(
  report: string,
  force: boolean,
): (draw: Draw, table: TournamentTable, seconds: number) => Promise<LinkTo> {
  const file = `${report.replace(/\.html?$/i, '')}-battles.html`;
  const anEarlierOne: Replaces = {
    test: () => cutPage(readFileSync(file, 'utf8'))?.[1].startsWith('{"recordings":') ?? false,
    otherwise: 'this file is not the battles of an earlier report',
  };
  const write = outputTo(file, force, anEarlierOne);
  if (!force) refuseUnless(file, anEarlierOne);
  return async (draw, { meetings }, seconds) => {
    const recordings = await recordTypical(draw, meetings, seconds);
    savingReport(() => write(loadPage(blankPage(), { recordings: [...recordings.values()] })));
    const held = [...recordings.keys()];
    return ({ pairing }) =>
      held.includes(pairing)
        ? `./${encodeURIComponent(basename(file))}?battle=${held.indexOf(pairing)}`
        : undefined;
  };
}

/** The recordings, under their pairings. */
async function recordTypical(
  draw: Draw,
  meetings: readonly Meeting[],
  seconds: number,
): Promise<Map<number, string>> {
  const pairings = pairingsOf(draw.entrants.length);
  const recordings = new Map<number, string>();
  const processes = new BotProcesses();
  let held = 0;
  try {
    for (const { pairing, typical } of sortedBy(meetings, ({ score }) => [Math.abs(score - 0.5)])) {
      const two = must(pairings[pairing], 'pairing');
      const canPlay = two.every(
        (place) => draw.entrants[place]?.bot ?? draw.entrants[place]?.designs,
      );
      if (recordings.has(pairing) || !canPlay || held > MOST_HELD) continue;
      const plan = planOf(draw, two, seconds);
      const lineup = must(plan.lineups[typical % plan.lineups.length], 'lineup');
      const captains = processes.captainsOf(lineup, plan);
      const text = await recordBattle({ ...lineup, captains }, seedOf(plan.seed, typical >> 1));
      recordings.set(pairing, text);
      held += text.length;
    }
  } finally {
    processes.close();
  }
  return recordings;
}
