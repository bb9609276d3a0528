// Splits a measurement into jobs, and adds up what comes back.
import { chunk, mean, meanBy, range, sumBy } from 'es-toolkit';

const BATTLES_A_JOB = 50;
const WORDS = ['description', 'briefing', 'hints', 'expect'];

/** A scenario as text, less what cannot change its battles. */
export const textOf = (scenario) =>
  JSON.stringify(scenario, (key, value) => (WORDS.includes(key) ? undefined : value));

/** The ways to measure, when `run` does each job. */
export function trialsBy(run) {
  const jobs = (scenario, count, { seed = '0', ...job }) => {
    const seeds = range(count).map((index) => `${seed}/${index}`);
    // A room records its scenario, and so needs all of it.
    const text = job.kind === 'table' ? JSON.stringify(scenario) : textOf(scenario);
    return Promise.all(
      chunk(seeds, BATTLES_A_JOB).map((some) => run({ ...job, scenario: text, seeds: some })),
    );
  };

  /** Battles with the seeds `<seed>/0` and on, their shots, and each job's count of each side's habits. */
  async function fought(scenario, count, { policy = 'standard', side, ...options } = {}) {
    // Where no side is changed, the same battles serve whichever side is asked about.
    const changed = policy !== 'standard' || options.crew ? side : undefined;
    const job = { kind: 'fight', policy, side: changed, ...options };
    const results = await jobs(scenario, count, job);
    return {
      battles: results.flatMap(({ battles }) => battles),
      nearShare:
        sumBy(results, ({ shots }) => shots.near) / sumBy(results, ({ shots }) => shots.all),
      habits: results.map(({ habits }) => habits),
    };
  }

  /** A win counts 1 and a draw a half. */
  async function scoreOf(scenario, count, options) {
    const { battles } = await fought(scenario, count, options);
    return meanBy(battles, ({ winners }) =>
      winners.length === 0 ? 0.5 : Number(winners.includes(options.side)),
    );
  }

  /** The battles are shared among the sides that a matchup is measured from. */
  async function scoreIn({ scenario, sides }, count, options) {
    const scores = sides.map((side) =>
      scoreOf(scenario, count / sides.length, { ...options, side }),
    );
    return mean(await Promise.all(scores));
  }

  const atTable = async (scenario, count) =>
    (await jobs(scenario, count, { kind: 'table' })).flat();

  return { fought, scoreOf, scoreIn, atTable };
}
