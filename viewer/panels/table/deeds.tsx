// The list of a turn's deeds on the table's screen. Each has the name of whoever did it, and its dice.

import type { JSX } from 'preact';
import { groupBy, must, sortedBy } from '#engine/base';
import type { PlayerSeat } from '#engine/files';
import { deedsIn, doerOf, seatOfDeed, type Scene } from '#engine/narration';
import { styleOf } from '../../map/side-style.ts';
import { Thrown } from '../bridge/dice.tsx';
import { Icon } from '../bridge/icon.tsx';

const MOST_DOERS = 6;

interface Props {
  readonly scenes: readonly Scene[];
  readonly players: readonly PlayerSeat[];
}

/** Each doer has one line, for the deed of theirs that mattered most. Players come before the rest, if there is not room for all. */
export function Deeds({ scenes, players }: Props): JSX.Element {
  const all = scenes.flatMap((scene) =>
    deedsIn(scene).map((deed) => ({
      deed,
      scene,
      doer: doerOf(deed, scene, players),
      isPlayers: seatOfDeed(deed, scene, players) !== undefined,
    })),
  );
  const chief = [...groupBy(all, ({ deed, doer }) => `${doer} ${deed.station}`).values()].map(
    (own) =>
      must(
        sortedBy(own.toReversed(), ({ deed }) => [deed.station === 'pilot' ? 0 : -deed.worth])[0],
        'deed',
      ),
  );
  const kept = sortedBy(chief, ({ deed, isPlayers }) => [isPlayers ? 0 : 1, -deed.worth]).slice(
    0,
    MOST_DOERS,
  );
  return (
    <ul class="deeds">
      {chief
        .filter((each) => kept.includes(each))
        .map(({ deed, doer, scene: { after } }, place) => {
          const side = [...after.units, ...after.figures].find(({ id }) => id === deed.unit)?.side;
          const thrown = deed.throws.find(({ success }) => success) ?? deed.throws[0];
          return (
            <li
              key={`${doer} ${deed.words}`}
              style={{ '--side': styleOf(after.sides, side ?? '').colour, '--place': place }}
            >
              <b>
                <Icon name={deed.station} /> {doer}
              </b>
              {thrown && <Thrown thrown={thrown} isBare />}
              <p>{deed.words}</p>
            </li>
          );
        })}
    </ul>
  );
}
