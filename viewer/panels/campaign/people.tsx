// The campaign page's list of the party's people, with their stations and wounds, and the forms that hire and move them.

import { compact } from 'es-toolkit';
import type { JSX } from 'preact';
import { credits, LIMITS } from '#engine/base';
import { stationSchema } from '#engine/rules';
import type { CampaignPerson } from '#engine/files';
import { homeShipOf, peopleOf, shipsOf, type CampaignLobby } from '#engine/campaign';
import { capital, describeHome, describeWounds } from '#engine/narration';
import { act } from '../../model/campaign/actions.ts';
import { attempt } from '../../model/notices.ts';
import { Choice, type Option } from '../controls.tsx';
import { Fold, named, NumberField, optionsOf, PickField, TextField } from '../referee/form.tsx';
import { useViewer } from '../viewer-context.ts';
import {
  ActionForm,
  CharacterSheet,
  Entry,
  RenameForm,
  Section,
  type CampaignProps,
} from './parts.tsx';

const STATIONS = named(stationSchema.options);

export function People({
  state,
  rules,
  isReferee,
  players,
}: CampaignProps & Pick<CampaignLobby, 'players'>): JSX.Element {
  const people = peopleOf(state).filter(({ side }) => side === state.party);
  const ships = optionsOf(
    shipsOf(state).filter(({ side, carrier }) => side === state.party && carrier === null),
  );
  const about = (person: CampaignPerson): string => {
    const player = players.find((each) => each.person === person.id);
    return compact([describeHome(state, person), player && `played by ${player.name}`]).join(', ');
  };
  return (
    <Section title="People">
      <ul class="holdings">
        {people.map((person) => (
          <Entry
            key={person.id}
            holding={person}
            about={about(person)}
            hurt={capital(describeWounds(person, rules))}
          >
            {isReferee && (
              <>
                <CharacterSheet state={state} rules={rules} person={person} />
                <PersonForms
                  person={person}
                  ships={ships}
                  ship={homeShipOf(state, person)?.id ?? ''}
                />
              </>
            )}
          </Entry>
        ))}
      </ul>
      {isReferee && (
        <Fold title="Hire somebody">
          <ActionForm
            action={`Hire, for ${credits(rules.refit.prices.gunner)}`}
            read={(fields) => ({
              type: 'hire',
              station: stationSchema.parse(fields.text('Job')),
              ship: fields.text('Aboard') || undefined,
              name: fields.text('Name') || undefined,
            })}
          >
            <PickField name="Job" options={STATIONS} />
            {ships.length > 1 && <PickField name="Aboard" options={ships} />}
            <TextField name="Name" longest={LIMITS.nameLength} blank="any" />
          </ActionForm>
        </Fold>
      )}
    </Section>
  );
}

interface PersonProps {
  readonly person: CampaignPerson;
  readonly ships: readonly Option[];
  /** The id of their ship. It is empty for somebody ashore. */
  readonly ship: string;
}

function PersonForms({ person, ships, ship }: PersonProps): JSX.Element {
  const viewer = useViewer();
  const { id, name, home } = person;
  const assign = (to: string, typed: string | null): void => {
    const station = stationSchema.safeParse(typed).data;
    attempt(viewer, () => act(viewer, { type: 'assign', person: id, ship: to || null, station }));
  };
  return (
    <>
      <div class="row">
        <Choice
          label={`Where ${name} is`}
          value={ship}
          none="Ashore"
          options={ships}
          onSet={(to) => assign(to, null)}
        />
        <Choice
          label={`${name}’s station`}
          value={home.station ?? ''}
          {...(home.station === null && { none: 'No station' })}
          options={STATIONS}
          onSet={(station) => assign(ship, station)}
        />
      </div>
      <RenameForm holding={person} />
      <ActionForm
        action="Award"
        read={(fields) => ({ type: 'award', person: id, points: fields.number('Points') })}
      >
        <NumberField name="Points" range={[1, 3]} value={1} />
      </ActionForm>
      <ActionForm action={`Dismiss ${name}`} read={() => ({ type: 'dismiss', person: id })} />
    </>
  );
}
