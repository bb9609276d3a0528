// The campaign page's list of the party's ships and vehicles, with their damage.

import type { JSX } from 'preact';
import { LIMITS } from '#engine/base';
import { shipsOf, vehiclesOf, worthOf } from '#engine/campaign';
import { capital, describeLosses, describeMake, describeWear } from '#engine/narration';
import { Fold, NumberField } from '../referee/form.tsx';
import { ActionForm, Entry, RenameForm, Section, type CampaignProps } from './parts.tsx';

export function Ships({ state, rules, isReferee }: CampaignProps): JSX.Element {
  const own = [...shipsOf(state), ...vehiclesOf(state)].filter(({ side }) => side === state.party);
  const losses = describeLosses(state, state.party);
  return (
    <Section title="Ships">
      <ul class="holdings">
        {own.map((craft) => (
          <Entry
            key={craft.id}
            holding={craft}
            about={describeMake(state, craft)}
            hurt={capital(describeWear(craft, rules).join('; '))}
          >
            {isReferee && (
              <>
                <RenameForm holding={craft} />
                <ActionForm
                  action={`Sell ${craft.name}`}
                  read={(fields) => ({
                    type: 'sell',
                    what: craft.id,
                    credits: fields.number('Price'),
                  })}
                >
                  <NumberField
                    name="Price"
                    range={[0, LIMITS.credits]}
                    value={worthOf(state, craft, rules)}
                  />
                </ActionForm>
              </>
            )}
          </Entry>
        ))}
      </ul>
      {losses.length > 0 && <p class="quiet">Gone: {losses.join(', ')}.</p>}
      {isReferee && (
        <Fold title="Add ships or characters">
          <ActionForm
            action="Add these"
            read={(fields) => ({
              type: 'add',
              files: [{ file: 'pasted text', content: fields.text('Pasted') }],
            })}
          >
            <textarea
              name="Pasted"
              aria-label="Paste ships or characters"
              required
              rows={5}
              placeholder="Paste from Cepheus, Classic, Mongoose, MegaTraveller or Foundry."
            />
          </ActionForm>
        </Fold>
      )}
    </Section>
  );
}
