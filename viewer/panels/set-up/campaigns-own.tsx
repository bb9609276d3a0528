// What the set-up page shows of a ship, a vehicle or a person that is the campaign's: its damage and
// wounds. Those are changed on the campaign's page, and not here.

import type { JSX } from 'preact';
import { foldCase } from '#engine/base';
import { rulesOfFile, type Holding } from '#engine/files';
import { peopleAboard, type CampaignState } from '#engine/campaign';
import { capital, describeHome, describeWear, describeWounds } from '#engine/narration';
import type { Plan } from '../../model/plan.ts';

/** One of a campaign's ships, vehicles or people. */
export interface Known {
  readonly state: CampaignState;
  readonly holding: Holding;
}

/** What a name on one of a scene's sides means in its campaign, if it means anything. */
export function knownAs(plan: Plan | null, side: number, name = ''): Known | undefined {
  const state = plan?.campaign?.state;
  if (!state || plan.file.sides[side]?.new) return undefined;
  const namesakes = state.roster.filter((each) => foldCase(each.name) === foldCase(name));
  // The party is always a set-up's first side.
  const holding =
    namesakes.find((each) => (each.side === state.party) === (side === 0)) ?? namesakes[0];
  return holding && { state, holding };
}

export function CampaignsOwn({ state, holding }: Known): JSX.Element {
  const rules = rulesOfFile(state.rules);
  const harmOf = (each: Holding): JSX.Element => {
    const harm =
      each.kind === 'person' ? describeWounds(each, rules) : describeWear(each, rules).join('; ');
    const whole = each.kind === 'person' ? 'Fit' : 'Undamaged';
    return <span class={harm ? 'hurt' : 'quiet'}>{capital(harm) || whole}</span>;
  };
  const aboard = holding.kind === 'ship' ? peopleAboard(state, holding) : [];
  return (
    <>
      <h3>From the campaign</h3>
      <ul class="holdings">
        <li>
          <b>{holding.name}</b> {harmOf(holding)}
        </li>
        {aboard.map((person) => (
          <li key={person.id}>
            <b>{person.name}</b> <span class="quiet">{describeHome(state, person)}</span>{' '}
            {harmOf(person)}
          </li>
        ))}
      </ul>
      <p class="quiet">Repairs, rest and stations are on the campaign’s page.</p>
    </>
  );
}
