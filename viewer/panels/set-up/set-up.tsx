import { isEqual } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { STOCK, stockDesign } from '#engine/host';
import { newSave } from '../../model/autosave.ts';
import { saveAs } from '../../model/downloads.ts';
import { importInto } from '../../model/importing.ts';
import { showScenario, showStart } from '../../model/matches.ts';
import { attempt } from '../../model/notices.ts';
import {
  addSide,
  addStockShip,
  addWorld,
  MOST_SIDES,
  pick,
  scenarioOf,
  undoPlan,
  yamlOf,
} from '../../model/planning.ts';
import type { Part, Plan } from '../../model/screen.ts';
import { Badge, Choice } from '../controls.tsx';
import { Form } from '../referee/form.tsx';
import { PartForm } from './forms.tsx';
import { Outlook } from './outlook.tsx';
import { Plot } from './plot.tsx';

export function SetUp({ plan }: { readonly plan: Plan }): JSX.Element {
  const { file, part } = plan;
  const scenario = useMemo(() => scenarioOf(file), [file]);
  const ready = 'refused' in scenario ? undefined : scenario;
  return (
    <div class="set-up">
      <header>
        <button onClick={() => attempt(showStart)}>Battles</button>
        <h1>{file.name}</h1>
        <button disabled={!plan.before} onClick={undoPlan}>
          Undo
        </button>
        <button disabled={!ready} onClick={() => saveAs(file.name, 'yaml', yamlOf(file))}>
          Download YAML
        </button>
        <button
          class="primary"
          disabled={!ready}
          onClick={() => {
            if (ready) showScenario(ready, newSave());
          }}
        >
          Play
        </button>
      </header>
      <Roster plan={plan} />
      <main>
        <Plot plan={plan} />
      </main>
      <footer>
        {'refused' in scenario ? (
          <p class="refusal">{scenario.refused}</p>
        ) : (
          <Outlook scenario={scenario} />
        )}
      </footer>
      <section key={JSON.stringify(part)} class="details" aria-label="The part in hand">
        <PartForm plan={plan} />
      </section>
    </div>
  );
}

function Roster({ plan: { file, part } }: { readonly plan: Plan }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const stock = useMemo(() => STOCK.designs.map((id) => [id, stockDesign(id).name] as const), []);
  const sides = file.sides.map((_, index) => ({ id: String(index) }));
  const entry = (own: Part, words: ComponentChildren): JSX.Element => (
    <button
      key={JSON.stringify(own)}
      class={`entry of-${own.kind}`}
      aria-pressed={isEqual(own, part)}
      onClick={pick.bind(null, own)}
    >
      {words}
    </button>
  );
  return (
    <nav class="parts" aria-label="Sides, ships and worlds">
      {entry({ kind: 'battle' }, 'The battle')}
      {entry({ kind: 'encounter' }, 'Find an encounter')}
      {entry({ kind: 'book' }, 'Type a ship from a book')}
      {file.sides.map(({ name = '', units }, side) => (
        <div key={side}>
          {entry(
            { kind: 'side', side },
            <>
              <Badge sides={sides} side={String(side)} />
              {name}
            </>,
          )}
          {units.map((ship, index) => entry({ kind: 'ship', side, index }, ship.name))}
          <Choice
            label={`Add a ship to ${name}`}
            value=""
            none="Add a stock ship"
            options={stock}
            onSet={addStockShip.bind(null, side)}
          />
        </div>
      ))}
      {file.worlds.map(({ name }, index) => entry({ kind: 'world', index }, name))}
      <div class="row">
        <button disabled={file.sides.length >= MOST_SIDES} onClick={addSide}>
          Add a side
        </button>
        <button onClick={addWorld}>Add a world</button>
      </div>
      <Form
        action="Add these ships"
        onSubmit={(fields) =>
          importInto([{ file: 'pasted text', content: fields.text('Ships') }], (unread) => {
            if (box.current) box.current.value = unread;
          })
        }
      >
        <textarea
          ref={box}
          name="Ships"
          aria-label="Paste ships"
          required
          rows={5}
          placeholder="Paste ships and characters from Cepheus, Classic, Mongoose, MegaTraveller or Foundry. Or drop files on the page."
        />
      </Form>
    </nav>
  );
}
