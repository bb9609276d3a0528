// The contents of the "Between battles" dialog. It shows one side's repairs and their cost after a
// battle, and can download the aftermath. From it a battle becomes the first of a campaign.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS, must } from '#engine/base';
import { portSchema, type Port } from '#engine/rules';
import { toYaml } from '#engine/files';
import { aftermath, describePort, type Aftermath } from '#engine/campaign';
import { capital, describeBill, list, plural } from '#engine/narration';
import { saveAs } from '../browser/save-as.ts';
import { askCampaign } from '../model/campaign/actions.ts';
import { startCampaign } from '../model/campaign/opening.ts';
import { battleFought } from '../model/campaign/reporting.ts';
import type { Match } from '../model/shown-battle.ts';
import { Itemised } from './campaign/bill.tsx';
import { Choice } from './controls.tsx';
import { Form, optionsOf, PickField, type Fields } from './referee/form.tsx';
import { FigureRow, Row } from './set-up/fields.tsx';
import { useViewer } from './viewer-context.ts';

/** One side's repairs, stores and treatment, and the way on to its next battle. */
export function BetweenBattles(): JSX.Element {
  const viewer = useViewer();
  const { recording: battle, text } = useMemo(() => battleFought(viewer), []);
  const { sides, name } = battle.scenario;
  const [side, setSide] = useState(must(sides[0], 'side').id);
  const [port, setPort] = useState<Port | undefined>('B');
  const [days, setDays] = useState(0);
  const left = useMemo(() => aftermath(battle, { port, days, sides: [side] }), [side, port, days]);
  const own = must(
    left.file.sides.find(({ id }) => id === side),
    'side',
  );
  const yaml = (): string => toYaml(left.file, [...left.news, ...left.bills.flatMap(describeBill)]);
  return (
    <div class="between">
      <Row label="Side">
        <Choice
          label="Side"
          value={side}
          options={sides.map((each) => [each.id, each.name])}
          onSet={setSide}
        />
      </Row>
      <Row label="Refit">
        <Choice
          label="Refit"
          value={port ?? ''}
          none="None"
          options={portSchema.options.map((each) => [each, capital(describePort(each))])}
          onSet={(to) => setPort(portSchema.safeParse(to).data)}
        />
      </Row>
      <FigureRow label="Days at least" range={[0, LIMITS.days]} value={days} onSet={setDays} />
      {left.bills.map((bill) => (
        <Itemised key={bill.side} bill={bill} />
      ))}
      <Holdings side={own} />
      <p class="quiet">
        These repairs go only into the aftermath that you download. In a campaign, you pay for
        repairs on the campaign’s page.
      </p>
      <div class="targets">
        <button onClick={() => saveAs(`after ${name}`, 'yaml', yaml())}>
          Download the aftermath
        </button>
        <Form
          action="Go on as a campaign"
          onSubmit={() =>
            startCampaign(viewer, battle, {
              party: battle.scenario.scene?.sides[side] ?? side,
              recording: text,
            })
          }
        />
      </div>
    </div>
  );
}

/** Has a server make its finished battle the first of a campaign. */
export function BeginServedCampaign({ sides }: Pick<Match, 'sides'>): JSX.Element {
  const viewer = useViewer();
  const begin = async (fields: Fields): Promise<void> => {
    const { token } = await askCampaign(viewer, {
      type: 'begin',
      side: fields.text('The players’ side'),
    });
    viewer.browser.address.go(`#${must(token, 'token')}`);
  };
  return (
    <Form action="Go on as a campaign" onSubmit={begin}>
      <p class="quiet">
        A campaign keeps the ships, the people and a purse. Its players keep their places.
      </p>
      <PickField name="The players’ side" options={optionsOf(sides)} />
    </Form>
  );
}

function Holdings({ side }: { readonly side: Aftermath['file']['sides'][number] }): JSX.Element {
  const { units, vehicles = [], people, lost } = side;
  const held = [...units, ...vehicles].map(({ name }) => name);
  if (people.length > 0) held.push(`${plural(people.length, 'character')} ashore`);
  return (
    <p>
      <b>The side still has:</b> {list(held) || 'nothing'}.{' '}
      {lost.length > 0 && (
        <>
          <b>Lost:</b> {list(lost)}.
        </>
      )}
    </p>
  );
}
