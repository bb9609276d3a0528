// `vectorlock train` learns the best way to play one side of a scenario against a bot, on every core.
// It writes the policy that it finds, and reports its score and its habits.

import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { nameOfBot, writePolicy } from '#engine/bots';
import {
  campsOf,
  DEFAULT_SEED,
  learnReply,
  USUAL_TRAINING_BATTLES,
  type Findings,
  type Lesson,
  type Showing,
  type TrainedReply,
  type TrainingTerms,
  type Trial,
  type TrialResult,
} from '#engine/trials';
import { describeTraining, trainingTable } from '#engine/narration';
import { killAll, noteProcess } from '../bots/orphans.ts';
import { isPolicyPath, lineupOf, readBot } from '../bots/spec.ts';
import { findScenario } from '../files/find.ts';
import { outputTo, refuseUnless } from '../files/write.ts';
import {
  battlesOption,
  forceOption,
  text,
  withTrialOptions,
  type TrialOptions,
} from '../options.ts';
import { columns, EXIT, print, printJson } from '../output.ts';
import { progressBar } from '../progress.ts';
import type { SparringPlan } from '../trials/sparring-thread.ts';

interface Options extends TrialOptions {
  readonly side?: string;
  readonly against: string;
  readonly battles: number;
  readonly seed: string;
  readonly out: string;
  readonly force: boolean;
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a bot to play one side, and report how it plays')
    .argument('<scenario>', 'a file, or a stock name from `list`')
    .requiredOption('--out <file>', 'where to write the bot, as a .json file', policyPath)
    .option('--side <id>', 'the side that learns (default: the first)', text)
    .option('--against <bot>', 'the bot that commands the opposing sides', text, 'standard')
    .addOption(battlesOption('about how many to learn from').default(USUAL_TRAINING_BATTLES))
    .option('--seed <text>', 'the same seed gives the same bot', text, DEFAULT_SEED)
    .addOption(forceOption());
  withTrialOptions(command).action(train);
}

function policyPath(typed: string): string {
  if (isPolicyPath(text(typed))) return typed;
  throw new InvalidArgumentError(
    'It must end in .json, by which other commands know a trained bot.',
  );
}

async function train(given: string, options: Options): Promise<void> {
  const { against, battles, seed, out, force } = options;
  const scenario = findScenario(given, options);
  const { side, opponents } = campsOf(scenario, options.side);
  const opponent = readBot(against);
  const lineup = lineupOf(scenario, Object.fromEntries(opponents.map((id) => [id, opponent])));
  const write = outputTo(out, force);
  // Minutes of training would be lost if this were found out only at the end.
  if (!force) refuseUnless(out, { test: () => false, otherwise: 'this file is already there' });
  const started = performance.now();
  const bar = progressBar('{value}/{total} {label}, {eta_formatted} left', battles, 'battles');
  const stopping = new AbortController();
  // The first Ctrl-C ends the learning, and keeps what there is. A second ends the command.
  const stop = (): void => {
    process.exitCode = EXIT.interrupted;
    stopping.abort();
  };
  process.once('SIGINT', stop);
  const trained = await learnInThreads(
    { ...lineup, side, seconds: options.botTimeout },
    { battles, seed, signal: stopping.signal, onProgress: (done) => bar.update(done) },
    options.workers,
  ).finally(() => {
    process.off('SIGINT', stop);
    bar.stop();
  });
  write(writePolicy(trained.policy));
  if (options.json) {
    const seconds = Math.round(performance.now() - started) / 1000;
    printJson({
      scenario: scenario.name,
      side,
      against,
      seed,
      out,
      ...figuresOf(trained),
      seconds,
    });
    return;
  }
  const count = (number: number): string => number.toLocaleString('en');
  print([
    `${scenario.name}: a reply to ${against} for ${side}, learned from ${count(trained.battles)} battles and scored on ${count(trained.trials)} fresh ones.`,
    ...(stopping.signal.aborted
      ? [`It was stopped short of the ${count(battles)} that were asked for.`]
      : []),
    ...scenario.sides
      .filter(
        ({ id, bot }) => opponents.includes(id) && bot !== 'standard' && against === 'standard',
      )
      .map(
        ({ id, bot }) =>
          `The scenario gives ${id} the ${nameOfBot(bot)} bot. Name that with --against to train against it.`,
      ),
    '',
    ...describeTraining(trained),
    '',
    ...columns(trainingTable(trained), 1),
    '',
    `It is in ${out}. Give that wherever a bot is named, as in --bot ${side}=${out}.`,
  ]);
}

async function learnInThreads(
  plan: SparringPlan,
  terms: TrainingTerms,
  threads = availableParallelism(),
): Promise<TrainedReply> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Lesson | Trial, Findings & TrialResult>({
    filename: new URL('sparring-thread.js', import.meta.url).href,
    workerData: JSON.stringify(plan),
    minThreads: threads,
    maxThreads: threads,
    // A thread that is blocked waiting for work would not hear a bot that it has started.
    atomics: 'disabled',
    recordTiming: false,
  });
  pool.on('message', noteProcess);
  try {
    return await learnReply(
      {
        study: (lesson) => pool.run(lesson, { name: 'study' }),
        trial: (trial) => pool.run(trial, { name: 'trial' }),
      },
      terms,
    );
  } finally {
    await pool.destroy();
    killAll();
  }
}

function figuresOf({ battles, trials, reply, baseline, gain }: TrainedReply): object {
  const interval = ({ low, high }: Showing['score']): number[] => [low, high];
  return {
    battles,
    trials,
    score: reply.score.rate,
    scoreInterval: interval(reply.score),
    baseline: baseline.score.rate,
    baselineInterval: interval(baseline.score),
    gainInterval: interval(gain),
    draws: reply.draws,
    medianTurns: reply.medianTurns,
    habits: reply.habits,
    baselineHabits: baseline.habits,
  };
}
