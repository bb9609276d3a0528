// What the sections of the campaign's page share: their props, their frame, and a form for one action.

import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '#engine/base';
import type { Rules } from '#engine/rules';
import type { CampaignPerson, Holding } from '#engine/files';
import type { CampaignAction, CampaignState } from '#engine/campaign';
import { capital, describeHome, describeSheet } from '#engine/narration';
import { act } from '../../model/campaign/actions.ts';
import { Form, TextField, type Fields } from '../referee/form.tsx';
import { useViewer } from '../viewer-context.ts';

export interface CampaignProps {
  readonly state: CampaignState;
  readonly rules: Rules;
  readonly isReferee: boolean;
}

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ActionProps {
  /** The words on its button. */
  readonly action: string;
  readonly read: (fields: Fields) => CampaignAction;
  readonly children?: ComponentChildren;
}

export function ActionForm({ read, ...form }: ActionProps): JSX.Element {
  const viewer = useViewer();
  return <Form {...form} onSubmit={(fields) => act(viewer, read(fields))} />;
}

export function RenameForm({ holding: { id } }: { readonly holding: Holding }): JSX.Element {
  return (
    <ActionForm
      action="Rename"
      read={(fields) => ({ type: 'rename', what: id, name: fields.text('New name') })}
    >
      <TextField name="New name" longest={LIMITS.nameLength} />
    </ActionForm>
  );
}

interface EntryProps {
  readonly holding: Holding;
  readonly about: string;
  /** What is wrong with it. It is empty if nothing is. */
  readonly hurt: string;
  /** The forms that change it, which only a referee has. */
  readonly children: ComponentChildren;
}

/** A ship, a vehicle or a person in a list. */
export function Entry({ holding, about, hurt, children }: EntryProps): JSX.Element {
  const words = (
    <>
      <b>{holding.name}</b> {about !== holding.name && <span class="quiet">{about}</span>}
      {hurt !== '' && <span class="hurt">{hurt}</span>}
    </>
  );
  return (
    <li data-id={holding.id}>
      {children ? (
        <details name="edit">
          <summary>{words}</summary>
          {children}
        </details>
      ) : (
        words
      )}
    </li>
  );
}

export function CharacterSheet({
  state,
  rules,
  person,
}: Omit<CampaignProps, 'isReferee'> & { readonly person: CampaignPerson }): JSX.Element {
  const rows = [['Post', capital(describeHome(state, person))], ...describeSheet(person, rules)];
  return (
    <dl class="character">
      {rows.map(([label, words]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
