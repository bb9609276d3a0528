// The campaign page's ledger, with the latest payment first, and the referee's form for adding to it.

import type { JSX } from 'preact';
import { LIMITS } from '#engine/base';
import { describeLedger } from '#engine/narration';
import { NumberField, PickField, TextField } from '../referee/form.tsx';
import { ActionForm, Section, type CampaignProps } from './parts.tsx';

export function Ledger({ state, isReferee }: CampaignProps): JSX.Element {
  const [headings = [], ...rows] = describeLedger(state.ledger);
  return (
    <Section title="Ledger">
      {isReferee && (
        <ActionForm
          key={state.ledger.length}
          action="Enter it"
          read={(fields) => ({
            type: fields.text('Money') === 'pay' ? 'pay' : 'earn',
            credits: fields.number('Credits'),
            reason: fields.text('For') || undefined,
          })}
        >
          <PickField
            name="Money"
            options={[
              ['earn', 'In'],
              ['pay', 'Out'],
            ]}
          />
          <NumberField name="Credits" range={[1, LIMITS.credits]} />
          <TextField name="For" longest={LIMITS.textLength} blank="anything" />
        </ActionForm>
      )}
      {rows.length === 0 ? (
        <p class="quiet">Nothing has come in or gone out.</p>
      ) : (
        <div class="long" tabIndex={0}>
          <table class="ledger">
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows
                .map((row, place) => (
                  <tr key={place}>
                    {row.map((cell, column) => (
                      <td key={column}>{cell}</td>
                    ))}
                  </tr>
                ))
                .toReversed()}
            </tbody>
          </table>
        </div>
      )}
    </Section>
  );
}
