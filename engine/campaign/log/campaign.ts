// The `Campaign` class, which holds a campaign's log and adds to it. It does no reading or writing of
// files: whoever keeps the campaign stores its `text`, and the recordings of its battles.

import { freeze } from 'immer';
import { InputError, must, parsed, type Problem } from '#engine/base';
import type { BattleRecording, Fetching, Source } from '#engine/files';
import { reportOf } from '../report/report.ts';
import { campaignActionSchema, type CampaignAction, type RefitAction } from './action-types.ts';
import { estimateRefit, factOf, type Estimate } from './actions.ts';
import { beginning, type CampaignOptions } from './beginning.ts';
import { factSchema, type CampaignFact, type CampaignHeading } from './facts.ts';
import { readLog } from './read.ts';
import { standing, stateAfter, type CampaignState } from './state.ts';

/** What came of reporting a battle. */
export interface Report {
  /** It is `known` if it had been reported before, and `replaced` if it had, but has since been given another ending. */
  readonly is: 'new' | 'known' | 'replaced';
  readonly fact: CampaignFact;
}

/** A campaign: an append-only log of facts, and the roster, purse and calendar that they come to. */
export class Campaign {
  /** What was wrong with its text, and was passed over. */
  readonly warnings: readonly Problem[];
  readonly #heading: CampaignHeading;
  readonly #facts: CampaignFact[];
  #text: string;
  #state: CampaignState | undefined;

  /** Starts a campaign from a scenario, an aftermath, a recording or anything that imports. Throws an {@link InputError}. */
  static start(
    from: Source | BattleRecording | readonly Source[],
    options: CampaignOptions,
  ): Campaign {
    return new Campaign(beginning(from, options).map(lineOf).join(''));
  }

  /** Opens a campaign's log. Throws an {@link InputError} if it is damaged. */
  constructor(text: string, file = 'the campaign') {
    const log = readLog(text, file);
    this.warnings = log.warnings;
    this.#heading = log.heading;
    this.#facts = log.facts;
    this.#text = log.text;
  }

  /** Its whole log. A change only ever adds lines to the end. */
  get text(): string {
    return this.#text;
  }

  /** Every fact, the undone ones too. */
  get facts(): readonly CampaignFact[] {
    return this.#facts;
  }

  get state(): CampaignState {
    return (this.#state ??= this.stateAt(this.#facts.length));
  }

  /** How it stood when its log had so many facts. */
  stateAt(facts: number): CampaignState {
    return freeze(stateAfter(this.#heading, this.#facts.slice(0, facts)));
  }

  /** Does something between battles, and gives the fact that says what came of it. If it is refused, with an {@link InputError}, nothing has changed. */
  act(action: CampaignAction, fetching: Fetching = {}): CampaignFact {
    return this.#append(this.preview(action, fetching));
  }

  /** The fact that an action would add. */
  preview(action: CampaignAction, fetching: Fetching = {}): CampaignFact {
    return factOf(this.state, parsed('', campaignActionSchema, action), fetching);
  }

  /** What a refit would take and cost, and as much of it as the purse can meet. */
  estimate(refit: Pick<RefitAction, 'port' | 'side'>): Estimate {
    return estimateRefit(this.state, refit);
  }

  /**
   * Takes in what a battle has left. It must have ended, and have been deployed from this campaign.
   * To report it again changes nothing. Throws an {@link InputError}.
   */
  report(recording: BattleRecording): Report {
    const kept = standing(this.#facts);
    const report = reportOf(recording, this.state);
    const earlier = kept.find(({ battle }) => battle?.key === report.key);
    if (!earlier) return { is: 'new', fact: this.#append(report.factAfter(this.state)) };
    if (earlier.battle?.ending === report.ending) return { is: 'known', fact: earlier };
    if (earlier !== kept.at(-1))
      throw new InputError(
        `${must(earlier.battle, 'battle').name} was reported with another ending, and the campaign has gone on since. To change its ending, undo what came after it first.`,
      );
    const undoing = this.preview({ type: 'undo' });
    const fact = report.factAfter(stateAfter(this.#heading, [...this.#facts, undoing]));
    this.#append(undoing);
    return { is: 'replaced', fact: this.#append(fact) };
  }

  #append(fact: CampaignFact): CampaignFact {
    const line = lineOf(fact);
    // What is kept is what a later reading of the log will give.
    this.#facts.push(factSchema.parse(JSON.parse(line)));
    this.#text += line;
    this.#state = undefined;
    return fact;
  }
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
