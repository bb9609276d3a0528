// The targets that the rules are held to in each matchup. `page.ts` measures them at length, and a
// slow test on a small sample.
import { maxBy, meanBy, median } from 'es-toolkit';
import { habitsOf } from '../../engine/trials/habits.ts';

export const percent = (share) => `${Math.round(100 * share)}%`;
const hundredths = (score) => score.toFixed(2).replace('-0.00', '0.00');

/** No score or share, being between 0 and 1, has a greater standard deviation than this. */
const MOST_DEVIATION = 0.5;
const errorOf = (count, scores = 1) => MOST_DEVIATION * Math.sqrt(scores / count);

export const turnsOf = (battles) => median(battles.map(({ turn }) => turn));
const drawsOf = (battles) => meanBy(battles, ({ winners }) => Number(winners.length === 0));

/** The actions of each station, under the names that `train` gives them. */
export const ACTIONS = {
  Sensors: ['paint', 'jam', 'listen', 'spoof'],
  Engineer: ['overcharge', 'overload', 'rest'],
  Captain: ['leadGunner', 'leadPilot', 'leadSensors', 'leadEngineer', 'rally'],
};

/** The share of its turns in which a side takes each action. */
export const sharesOf = (habits, side) => habitsOf(habits.map((each) => each[side])).actions;

const plainly = (trials, { scenario }, count) =>
  trials.fought(scenario, count, { isWatched: true });

// A target has a `least`, a `most` or both. Its `measure` gives a `value`, the standard `error` of that, and its `text`.

export const TURNS = { least: 6, most: 14 };
export const DRAWS = { most: 0.08 };

export const COURSE = [
  {
    name: 'Median turns',
    wanted: '6 to 14',
    ...TURNS,
    async measure(...trial) {
      const { battles } = await plainly(...trial);
      const value = turnsOf(battles);
      // A battle's length varies by about as much as its median.
      return { value, error: value / Math.sqrt(battles.length), text: String(value) };
    },
  },
  {
    name: 'Draws',
    wanted: 'at most 8%',
    ...DRAWS,
    async measure(...trial) {
      const { battles } = await plainly(...trial);
      const value = drawsOf(battles);
      const error = Math.sqrt((DRAWS.most * (1 - DRAWS.most)) / battles.length);
      return { value, error, text: percent(value) };
    },
  },
  {
    name: 'Shots and launches from Medium or nearer',
    wanted: 'at least 50%',
    least: 0.5,
    async measure(...trial) {
      const { nearShare, battles } = await plainly(...trial);
      return { value: nearShare, error: errorOf(battles.length), text: percent(nearShare) };
    },
  },
  ...Object.entries(ACTIONS).map(([station, actions]) => ({
    name: `${station}: the commonest action, on either side`,
    wanted: 'at most 70%',
    most: 0.7,
    async measure(trials, matchup, count) {
      const { habits } = await plainly(trials, matchup, count);
      const shares = matchup.scenario.sides.flatMap(({ id }) =>
        actions.map((action) => sharesOf(habits, id)[action]),
      );
      const value = maxBy(shares, (share) => share);
      return { value, error: errorOf(count), text: percent(value) };
    },
  })),
];

const HELD_TO = {
  Pilot: ['a full jink', 'bear down', 'close', 'keep away'],
  Gunner: ['a plain shot', 'pinpoint', 'the snap shot'],
  Sensors: ['paint', 'jam', 'listen', 'spoof'],
  Engineer: ['overcharge', 'overload', 'rest'],
  Captain: ['lead the pilot', 'lead the gunners', 'lead the sensors', 'lead the engineer'],
};

const losing = (name, policy) => ({
  name,
  wanted: 'loses at least 0.05',
  least: 0.05,
  async measure(trials, matchup, count) {
    // From both sides, `standard` scores a half against itself.
    const isEven = matchup.sides.length === matchup.scenario.sides.length;
    const [usual, held] = await Promise.all([
      isEven ? 0.5 : trials.scoreIn(matchup, count, {}),
      trials.scoreIn(matchup, count, { policy }),
    ]);
    const value = usual - held;
    return { value, error: errorOf(count, isEven ? 1 : 2), text: hundredths(value) };
  },
});

export const HABITS = [
  {
    name: 'Pilot: never burn',
    wanted: 'scores at most 0.25',
    most: 0.25,
    async measure(trials, matchup, count) {
      const value = await trials.scoreIn(matchup, count, { policy: 'never burn' });
      return { value, error: errorOf(count), text: hundredths(value) };
    },
  },
  ...Object.entries(HELD_TO).flatMap(([station, habits]) =>
    habits.map((habit) => losing(`${station}: always ${habit}`, `always ${habit}`)),
  ),
  losing('Gunner: idle', 'gunners idle'),
  losing('Sensors: idle', 'sensors idle'),
  losing('Captain: idle', 'captain idle'),
];

const SKILL_NAMES = {
  pilot: 'Pilot',
  gunnery: 'Gunnery',
  sensorOps: 'Sensor Ops',
  engineering: 'Engineering',
  leader: 'Leader',
};

export const SKILLS = Object.entries(SKILL_NAMES).map(([skill, name]) => ({
  name,
  wanted: 'gains at least 0.10',
  least: 0.1,
  async measure(trials, matchup, count) {
    const at = (level) => trials.scoreIn(matchup, count, { crew: { skill, level } });
    const [low, high] = await Promise.all([at(0), at(4)]);
    const text = `${hundredths(low)} to ${hundredths(high)}`;
    return { value: high - low, error: errorOf(count, 2), text };
  },
}));

/** These are of `all-hands` alone. */
export const THE_HOUR = [
  ['Times that the busiest player presses Commit', 'commits', 14],
  ['Throws by all the players', 'throws', 45],
].map(([name, key, most]) => ({
  name,
  wanted: `at most ${most}`,
  most,
  async measure(trials, { scenario }, count) {
    const value = median((await trials.atTable(scenario, count)).map((battle) => battle[key]));
    return { value, error: value / 2 / Math.sqrt(count), text: String(value) };
  },
}));

/** How far a value is on the right side of its target. It is below 0 for a miss. */
export function marginOf({ least = -Infinity, most = Infinity }, value) {
  // A score is a sum of halves, so one that is just on its target may fall a hair to either side.
  return Math.min(value - least, most - value) + 1e-9;
}

/** A measurement grows through these numbers of battles. The earlier ones are kept, and are not fought again. */
const SAMPLES = [200, 400, 1000, 2000];
/** A figure is clear of its target once it is this many standard errors from it. */
const CLEAR_BY = 2.5;

/** Measures with more and more battles, until the figure is clearly on one side of its target. */
export async function untilClear(target, trials, matchup, samples = SAMPLES) {
  let measured;
  for (const count of samples) {
    measured = await target.measure(trials, matchup, count);
    if (Math.abs(marginOf(target, measured.value)) >= CLEAR_BY * measured.error) break;
  }
  return { ...measured, isMet: marginOf(target, measured.value) >= 0 };
}
