import { GENERATOR } from '../dice/dice.ts';
import type { Step } from '../play/step.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { RULES_REVISION } from '../tables/rules.ts';
import { FORMAT, VERSION } from '../version.ts';
import { Chain } from './chain.ts';
import type { BattleHeader, Line } from './format.ts';
import type { Moment } from './moment.ts';
import type { BattleRecording } from './recording.ts';

/** Makes the lines of a recording, each with its line end. Append them in the order made. */
export class Recorder {
  /** The first line, which holds all that is needed to start the battle again. */
  readonly header: string;
  #chain = new Chain();

  constructor(scenario: Scenario, seed: string, start?: Moment) {
    const header: BattleHeader = {
      format: FORMAT,
      kind: 'battle',
      engine: VERSION,
      rulesRevision: RULES_REVISION,
      generator: GENERATOR,
      seed,
      scenario,
      ...(start && { start }),
    };
    this.header = this.#chain.seal(header);
  }

  /** A recorder whose lines go on from the end of a recording. */
  static after({ scenario, seed, hash }: BattleRecording): Recorder {
    const recorder = new Recorder(scenario, seed);
    recorder.#chain = new Chain(hash);
    return recorder;
  }

  /** The hash of everything recorded so far. */
  get hash(): string {
    return this.#chain.hash;
  }

  /** The line for a step that was played. */
  step({ turn, phase, orders, thrown, edit, events }: Step): string {
    return this.#line({ type: 'step', turn, phase, orders, thrown, edit, events });
  }

  /** The line that says later steps use other dice. */
  reseed(seed: string): string {
    return this.#line({ type: 'reseed', seed });
  }

  /** The line that undoes all but the first `keep` steps. */
  rewind(keep: number): string {
    return this.#line({ type: 'rewind', keep });
  }

  #line(line: Line): string {
    return this.#chain.seal(line);
  }
}
