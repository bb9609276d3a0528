// Sets two bots' habits side by side, and says where they differ most. `vectorlock train` shows them for
// a reply and `standard`, and a match for a bot that has lost and the one that beat it.

import { sortedBy } from '#engine/base';
import { DEEDS, type BotHabits, type Deed } from '#engine/trials';
import { capital, hexes } from './words.ts';

export const DEED_WORDS: Readonly<Record<Deed, string>> = {
  paint: 'paints',
  jam: 'jams',
  spoof: 'spoofs a flight',
  listen: 'listens for a jam',
  overcharge: 'overcharges',
  overload: 'overloads',
  rest: 'rests the plant or repairs',
  leadGunner: 'leads the gunners',
  leadPilot: 'leads the pilot',
  leadSensors: 'leads the sensors',
  leadEngineer: 'leads the engineer',
  rally: 'rallies the crew',
  snapShot: 'fires in passing',
  launch: 'launches missiles',
  fireAtMissiles: 'fires at missiles',
  pinpoint: 'takes pinpoint shots',
  calledShot: 'calls a shot',
};

/** A share in whole percentages. Unlike a chance, it may round to none or to all. */
export const percent = (share = 0): string => `${Math.round(100 * share)}%`;

type Two<Each> = readonly [Each, Each];

/** A row for each habit that either bot has: its name, and the figure of each. */
export function habitRows(both: Two<BotHabits>): string[][] {
  const row = (name: string, of: (habits: BotHabits) => string): string[] => [
    name,
    ...both.map(of),
  ];
  const isEverDone = (deed: Deed): boolean =>
    both.some(({ actions }) => percent(actions[deed]) !== percent(0));
  return [
    row('Median range', ({ range }) => String(range)),
    row('Mean burn', ({ burn }) => `${burn.toFixed(1)}G`),
    row('Of that, across the line', ({ jink }) => `${jink.toFixed(1)}G`),
    ...DEEDS.filter(isEverDone).map((deed) =>
      row(capital(DEED_WORDS[deed]), ({ actions }) => percent(actions[deed])),
    ),
  ];
}

const MOST_DIFFERENCES = 3;
/** A smaller difference than this share may well be luck. */
const LEAST_DIFFERENCE = 0.1;

/** A sentence for each of the largest differences, the largest first. */
export function describeDifferences(
  [name, rival]: Two<string>,
  [own, theirs]: Two<BotHabits>,
): string[] {
  const shareApart = (key: 'range' | 'burn' | 'jink'): number =>
    Math.abs(own[key] - theirs[key]) / Math.max(1, own[key], theirs[key]);
  const g = (burn: number): string => `${burn.toFixed(1)}G`;
  const differences = [
    {
      size: shareApart('range'),
      words: `fights at ${hexes(own.range)}, and ${rival} at ${theirs.range}`,
    },
    {
      size: shareApart('burn'),
      words: `burns ${g(own.burn)} a turn, and ${rival} ${g(theirs.burn)}`,
    },
    {
      size: shareApart('jink'),
      words: `burns ${g(own.jink)} across the line of fire, and ${rival} ${g(theirs.jink)}`,
    },
    ...DEEDS.map((deed) => {
      const [share = 0, usual = 0] = [own.actions[deed], theirs.actions[deed]];
      return {
        size: Math.abs(share - usual),
        words: `${DEED_WORDS[deed]} in ${percent(share)} of its turns, and ${rival} in ${percent(usual)}`,
      };
    }),
  ].filter(({ size }) => size >= LEAST_DIFFERENCE);
  return sortedBy(differences, ({ size }) => [-size])
    .slice(0, MOST_DIFFERENCES)
    .map(({ words }) => `${name} ${words}.`);
}
