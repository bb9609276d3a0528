// The contents of the "Who commands?" dialog, which starts a battle or plays on from the moment
// shown. A served battle's seats are managed in `served/seats.tsx`.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { commanderOf, seatingFor, type Seat, type Seats } from '#engine/play';
import { hostBattle } from '../model/hosting.ts';
import { branchAtCursor, isPlanned, playFromHere, underChoices } from '../model/matches.ts';
import { attempt } from '../model/notices.ts';
import { changeScenario } from '../model/planning.ts';
import { Commander } from './commander.tsx';
import { Badge, Switch, type ScreenProps } from './controls.tsx';
import { HouseRulesChoice } from './house-rules-choice.tsx';
import { SystemChoice } from './system-choice.tsx';
import { useViewer } from './viewer-context.ts';

const BRANCH = 'A new battle goes on from the moment shown. This one stays as it is.';
const WHAT_IF = `${BRANCH} This page holds only what one side knew, so the enemy’s ships are a guess from that, and start with a lock on all of yours. The dice are new.`;

/** Who is to command each side, from the moment shown. */
export function SeatsForm({ screen }: ScreenProps): JSX.Element {
  const viewer = useViewer();
  const branch = useMemo(() => branchAtCursor(viewer), [screen.match, screen.cursor]);
  const { scenario, seating, isWhatIf, hasBegun: begun } = branch;
  const { sides, description } = scenario;
  const isSeated = seating.refereed || seating.players.length > 0;
  const usual = isSeated ? undefined : (screen.viewpoint ?? sides[0]?.id);
  const seatOf = (id: string): Seat => (id === usual ? 'person' : commanderOf(seating, id));
  const [seats, setSeats] = useState(Object.fromEntries(sides.map(({ id }) => [id, seatOf(id)])));
  const [system, setSystem] = useState(scenario.rules.system);
  const [houseRules, setHouseRules] = useState<string>();
  const [newDice, setNewDice] = useState(false);
  const [refereed, setRefereed] = useState(seating.refereed);
  const bots = Object.fromEntries(
    sides.map(({ id, bot }) => [id, seats[id] === 'person' ? bot : (seats[id] ?? bot)]),
  );
  const begin = (commanders: Seats): void =>
    attempt(viewer, () =>
      playFromHere(viewer, branch, { commanders, newDice, refereed, system, houseRules }),
    );
  const isHosted = screen.hosted !== null && !begun && !scenario.scene?.campaign;
  const invite = (): Promise<void> =>
    hostBattle(viewer, underChoices(scenario, { system, houseRules }), seatingFor(seats).bots);
  return (
    <>
      <p class={begun ? 'quiet' : 'quiet unbegun'}>
        {isWhatIf ? WHAT_IF : begun ? BRANCH : description}
      </p>
      {sides.map(({ id, name, bot }) => (
        <div key={id} class="row spread">
          <span>
            <Badge sides={sides} side={id} /> {name}
          </span>
          <Commander
            side={name}
            seat={seats[id] ?? 'person'}
            usual={bot}
            onSeat={(seat) => setSeats({ ...seats, [id]: seat })}
          />
        </div>
      ))}
      {!begun && (
        <>
          <div class="row spread">
            <span>Rules</span>
            <SystemChoice value={system} onSet={setSystem} />
          </div>
          <div class="row spread">
            <span>House rules</span>
            <HouseRulesChoice scenario={scenario} value={houseRules} onSet={setHouseRules} />
          </div>
        </>
      )}
      <Switch on={refereed} onSwitch={setRefereed}>
        Referee it <span class="quiet">to see everything, and change anything</span>
      </Switch>
      {begun && !isWhatIf && (
        <Switch on={newDice} onSwitch={setNewDice}>
          New dice <span class="quiet">or else the same orders get the same throws</span>
        </Switch>
      )}
      <div class="row end">
        {!begun && !isPlanned(viewer) && !scenario.scene?.campaign && (
          <button onClick={() => attempt(viewer, () => changeScenario(viewer, scenario))}>
            Change it
          </button>
        )}
        <button onClick={() => begin(bots)}>Watch the bots</button>
        <button
          class={isHosted ? '' : 'primary'}
          autofocus={!isHosted}
          onClick={() => begin(seats)}
        >
          {isHosted ? 'Play here' : 'Begin'}
        </button>
        {isHosted && (
          <button class="primary" autofocus onClick={() => attempt(viewer, invite)}>
            Invite players
          </button>
        )}
      </div>
    </>
  );
}
