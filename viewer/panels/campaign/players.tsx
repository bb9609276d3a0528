// The parts of a served campaign's page that are about its players: the referee's links for them,
// the form by which one picks a character, and that character's sheet.

import type { JSX } from 'preact';
import { LIMITS } from '#engine/base';
import { stationSchema } from '#engine/rules';
import type { CampaignPerson } from '#engine/files';
import type { Lobby } from '#engine/play';
import { peopleOf, type CampaignLobby } from '#engine/campaign';
import { capital, describeHome } from '#engine/narration';
import { pickCharacter } from '../../model/campaign/actions.ts';
import { attempt } from '../../model/notices.ts';
import { renewOwnLink } from '../../model/served.ts';
import type { Option } from '../controls.tsx';
import { Fold, Form, PickField, TextField, type Fields } from '../referee/form.tsx';
import { addressIn, Invitation, Reach } from '../served/invitation.tsx';
import { useViewer } from '../viewer-context.ts';
import { CharacterSheet, Section, type CampaignProps } from './parts.tsx';

export function Players({
  campaign,
  lobby,
}: {
  readonly campaign: CampaignLobby;
  readonly lobby: Lobby;
}): JSX.Element {
  const viewer = useViewer();
  const { players, invitation = '', state } = campaign;
  const url = addressIn(viewer, lobby);
  return (
    <Section title="Players">
      <details class="fold" open={players.length === 0}>
        <summary>The code to join by</summary>
        <Reach lobby={lobby} />
        <Invitation
          url={url}
          link={{ token: invitation, role: { is: 'campaign' } }}
          name="the players"
        />
      </details>
      {players.map(({ name, person, station, token = '' }) => (
        <Fold
          key={token}
          title={`${name}: ${state.roster.find(({ id }) => id === person)?.name ?? station ?? 'no character'}`}
        >
          <Invitation
            url={url}
            link={{ token, role: { is: 'campaign' } }}
            name={name}
            action="Remove this player"
          />
        </Fold>
      ))}
      <button onClick={() => attempt(viewer, () => renewOwnLink(viewer))}>
        Revoke my own link
      </button>
    </Section>
  );
}

export function OwnCharacter({
  state,
  rules,
  lobby,
}: CampaignProps & { readonly lobby: CampaignLobby }): JSX.Element {
  const own = lobby.players.find(({ isYou }) => isYou);
  const person = peopleOf(state).find(({ id }) => id === own?.person);
  if (!own || (!person && !own.station))
    return (
      <Section title={own ? 'Pick a character' : 'Join the campaign'}>
        <PickForm lobby={lobby} />
      </Section>
    );
  return (
    <Section title={person?.name ?? capital(own.station ?? '')}>
      {person && <CharacterSheet state={state} rules={rules} person={person} />}
      <p class="quiet">Keep this page, {own.name}. It takes you into each scene as it starts.</p>
      <Fold title="Play somebody else">
        <PickForm lobby={lobby} />
      </Fold>
    </Section>
  );
}

function PickForm({ lobby: { state, players } }: { readonly lobby: CampaignLobby }): JSX.Element {
  const viewer = useViewer();
  const own = players.find(({ isYou }) => isYou);
  const people = peopleOf(state);
  const isFree = ({ id }: CampaignPerson): boolean => !players.some(({ person }) => person === id);
  const unmanned = stationSchema.options.filter(
    (station) =>
      !people.some(({ home }) => home.station === station) &&
      !players.some((each) => each.station === station),
  );
  const options = [
    ...people
      .filter(isFree)
      .map((person): Option => [person.id, `${person.name}, ${describeHome(state, person)}`]),
    ...unmanned.map((station): Option => [station, `The ${station}, with no character`]),
  ];
  const pick = (fields: Fields): Promise<void> => {
    const chosen = fields.text('Character');
    const station = stationSchema.safeParse(chosen).data;
    const name = own?.name ?? fields.text('Your name');
    return pickCharacter(
      viewer,
      station ? { name, person: null, station } : { name, person: chosen || null },
    );
  };
  return (
    <Form action={own ? 'Play this one' : 'Join'} onSubmit={pick}>
      {!own && <TextField name="Your name" longest={LIMITS.nameLength} />}
      <PickField name="Character" options={options} />
    </Form>
  );
}
