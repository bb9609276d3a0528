// The verbs of `vectorlock campaign` that show a campaign or take in a battle, and the reporting that
// `run` and `play` do when a battle of theirs ends.

import { InputError } from '#engine/base';
import type { Scenario } from '#engine/files';
import { reportRefusal, summarise, type Report } from '#engine/campaign';
import { describeCampaign, describeFact, describeLedger, describeStory } from '#engine/narration';
import { openCampaign, recordingFileOf, reportBattle } from '../files/campaign-file.ts';
import { readWhole } from '../files/read.ts';
import { whole, type JsonOption } from '../options.ts';
import { columns, print, printJson } from '../output.ts';
import type { AddVerb } from './starting.ts';

export function addReading(verb: AddVerb): void {
  verb('show', 'its day, purse, ships and people')
    .option(
      '--at <n>',
      'as it stood after this entry of its log',
      whole(1, Number.MAX_SAFE_INTEGER),
    )
    .option('--all', 'with the other sides too', false)
    .action(show);
  verb('log', 'all that has happened, with the recording of each battle').action(showLog);
  verb('ledger', 'every payment, in and out').action((file: string, { json }: JsonOption) => {
    const { ledger, credits } = openCampaign(file).state;
    if (json) printJson({ credits, ledger });
    else print(columns(describeLedger(ledger), 2));
  });
  verb(
    'report',
    'add the result of a battle that was started with --campaign, but finished without it',
  )
    .argument('<recording>', 'the whole battle')
    .action((file: string, recording: string, { json }: JsonOption) => {
      const { is, lines } = report(file, readWhole(recording), recording);
      if (json) printJson({ report: is });
      else print(lines);
    });
}

function show(file: string, { at, all, json }: JsonOption & { at?: number; all: boolean }): void {
  const campaign = openCampaign(file);
  if (at !== undefined && at > campaign.facts.length)
    throw new InputError({ file, message: `its log has only ${campaign.facts.length} entries` });
  const state = at === undefined ? campaign.state : campaign.stateAt(at);
  if (!json) {
    print(describeCampaign(state, { withOthers: all }));
    return;
  }
  const summary = summarise(state);
  const battles = summary.battles.map((battle) => ({
    ...battle,
    recording: recordingFileOf(file, battle.hash),
  }));
  printJson({ ...summary, battles });
}

function showLog(file: string, { json }: JsonOption): void {
  const { story } = openCampaign(file).state;
  if (json) printJson({ story });
  else print(describeStory(story, (hash) => recordingFileOf(file, hash)));
}

/** Reports a battle, and gives the lines that say what came of that. */
export function report(
  file: string,
  recording: string,
  name: string,
): { is: Report['is']; lines: string[] } {
  const { campaign, result } = reportBattle(file, recording, name);
  const heading = {
    new: `Reported to ${file}.`,
    known: `This battle was reported to ${file} before, and is not counted again.`,
    replaced: `This ending takes the place of the one that was reported to ${file}.`,
  }[result.is];
  return {
    is: result.is,
    lines: [heading, ...(result.is === 'known' ? [] : describeFact(result.fact, campaign.state))],
  };
}

/** Refuses to go on with an unfinished battle whose result a campaign could not take. */
export function refuseUnreportable(file: string, scenario: Scenario): void {
  const message = reportRefusal(scenario, openCampaign(file).state);
  if (message !== undefined) throw new InputError(message);
}
