// The campaign page's forms that let time pass: a refit, with its bill, and a rest.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { credits, LIMITS } from '#engine/base';
import { portSchema, type Port } from '#engine/rules';
import { describePort, estimateRefit } from '#engine/campaign';
import { capital } from '#engine/narration';
import { WordChoice } from '../controls.tsx';
import { NumberField } from '../referee/form.tsx';
import { Itemised } from './bill.tsx';
import { ActionForm, Section, type CampaignProps } from './parts.tsx';

export function Downtime({ state }: CampaignProps): JSX.Element {
  const [port, setPort] = useState<Port>('B');
  const { whole, withinMeans } = useMemo(
    () => estimateRefit(state, { port }),
    [state.id, state.facts, port],
  );
  const bill = withinMeans ?? whole;
  return (
    <Section title="Repairs and rest">
      <WordChoice
        label="Refit"
        value={port}
        words={portSchema.options}
        show={(each) => capital(describePort(each))}
        onSet={setPort}
      />
      <Itemised bill={whole} withinMeans={withinMeans} />
      {withinMeans && (
        <p class="refusal">
          The purse is {credits(whole.credits - state.credits)} short. It can pay for{' '}
          {withinMeans.items.length || 'none'} of these {whole.items.length} jobs.
        </p>
      )}
      {bill.items.length > 0 && (
        <ActionForm
          action={`${withinMeans ? 'Do those' : 'Refit'}, for ${credits(bill.credits)}`}
          read={() => ({ type: 'refit', port, withinMeans: withinMeans !== undefined })}
        />
      )}
      <ActionForm action="Rest" read={(fields) => ({ type: 'rest', days: fields.number('Days') })}>
        <NumberField name="Days" range={[1, LIMITS.days]} value={7} />
      </ActionForm>
    </Section>
  );
}
