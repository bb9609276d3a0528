// Chooses the form for whatever is selected on the set-up page. The forms for the battle, a ship
// and a world are here, and the rest are in the files beside it.

import type { JSX } from 'preact';
import { LIMITS, must } from '#engine/base';
import { type ScenarioFile } from '#engine/files';
import { plural } from '#engine/narration';
import { nameRefusal, rename } from '../../model/plan-names.ts';
import type { Plan } from '../../model/plan.ts';
import { copyShipTo, moveShipTo, remove, shipAt, startAfresh } from '../../model/planning.ts';
import { Choice, quietLines, Switch } from '../controls.tsx';
import { SystemChoice } from '../system-choice.tsx';
import { useViewer } from '../viewer-context.ts';
import { BookForm } from './book-form.tsx';
import { CampaignsOwn, knownAs } from './campaigns-own.tsx';
import { CrewForm } from './crew-form.tsx';
import { DesignForm } from './design-form.tsx';
import { DutyRows } from './duty-rows.tsx';
import { EncounterForm } from './encounter-form.tsx';
import { editing, fieldsOf, FigureRow, HexRow, NameRow, Row, type PartProps } from './fields.tsx';
import { FigureForm, MapForm } from './ground-forms.tsx';
import { HouseRulesForm } from './house-rules-form.tsx';
import { SideForm } from './side-form.tsx';
import { WearForm } from './wear-form.tsx';

/** The form for the part in hand. */
export function PartForm({ plan: { file, part } }: { readonly plan: Plan }): JSX.Element {
  switch (part.kind) {
    case 'battle':
      return <BattleForm file={file} />;
    case 'encounter':
      return <EncounterForm file={file} />;
    case 'book':
      return <BookForm />;
    case 'map':
      return <MapForm file={file} />;
    case 'figure':
      return <AnyFigureForm file={file} part={part} />;
    case 'side':
      return <SideForm file={file} part={part} />;
    case 'ship':
      return <ShipForm file={file} part={part} />;
    case 'world':
      return <WorldForm file={file} part={part} />;
  }
}

function BattleForm({ file }: { readonly file: ScenarioFile }): JSX.Element {
  const viewer = useViewer();
  const edit = editing(viewer, (own) => own);
  const field = fieldsOf(file, edit);
  return (
    <>
      <h2>The battle</h2>
      <NameRow label="Name" {...field('name')} />
      <Row label="Rules">
        <SystemChoice
          value={file.rules.system}
          onSet={edit(({ rules }, system) => (rules.system = system))}
        />
      </Row>
      <FigureRow label="Turn limit" range={[1, LIMITS.turns]} {...field('turnLimit')} />
      <HouseRulesForm file={file} />
      <p class="quiet apart">
        Choose a side, a ship or a world to change it. Drag a ship to place it, and the ring beside
        it to set its vector.
      </p>
      <button onClick={() => startAfresh(viewer)}>Start again</button>
    </>
  );
}

function ShipForm({ file, part }: PartProps<'ship'>): JSX.Element {
  const viewer = useViewer();
  const ship = shipAt(file, part);
  const known = knownAs(viewer.screen.plan, part.side, ship.name);
  const edit = editing(viewer, (own) => shipAt(own, part));
  const field = fieldsOf(ship, edit);
  const notes = typeof ship.design !== 'object' ? [] : (ship.design.description?.split('\n') ?? []);
  const setOrbit = edit((own, orbit: boolean) =>
    Object.assign(own, { orbit }, orbit && { vector: [0, 0] }),
  );
  return (
    <>
      <div class="title">
        <h2>{ship.name}</h2>
        <button onClick={copyShipTo.bind(null, viewer, part.side, ship)}>Copy</button>
        <button onClick={remove.bind(null, viewer, part)}>Remove</button>
      </div>
      {notes.length > 0 && (
        <details class="notes" open={notes.some((note) => note.startsWith('Slip'))}>
          <summary>{plural(notes.length, 'note')} on this design</summary>
          {quietLines(notes)}
        </details>
      )}
      <NameRow
        label="Name"
        value={ship.name ?? ''}
        refusal={(name) => nameRefusal(file, ship, name)}
        onSet={edit((own, name, whole) => rename(whole, own, name))}
      />
      <Row label="Side">
        <Choice
          label="Side"
          value={String(part.side)}
          options={file.sides.map(({ name = '' }, index) => [String(index), name])}
          onSet={(to) => moveShipTo(viewer, Number(to), part)}
        />
      </Row>
      <HexRow label="Hex" {...field('at')} />
      <HexRow label="Vector" {...field('vector')} />
      <Switch on={ship.dark} onSwitch={edit((own, on) => (own.dark = on))}>
        Running dark
      </Switch>
      {(ship.orbit || file.worlds.length > 0) && (
        <Switch on={ship.orbit} onSwitch={setOrbit}>
          In orbit
        </Switch>
      )}
      <DutyRows file={file} part={part} />
      {known ? (
        <CampaignsOwn {...known} />
      ) : (
        <>
          <WearForm wear={ship.wear} onRepair={edit((own) => delete own.wear).bind(null, null)} />
          <h3>Crew</h3>
          <CrewForm file={file} part={part} />
          <h3>Design</h3>
          <DesignForm file={file} part={part} />
        </>
      )}
    </>
  );
}

function AnyFigureForm({ file, part }: PartProps<'figure'>): JSX.Element {
  const viewer = useViewer();
  const name = file.sides[part.side]?.[part.list][part.index]?.name;
  const known = knownAs(viewer.screen.plan, part.side, name);
  if (!known) return <FigureForm file={file} part={part} />;
  return (
    <>
      <div class="title">
        <h2>{name}</h2>
        <button onClick={remove.bind(null, viewer, part)}>Remove</button>
      </div>
      <CampaignsOwn {...known} />
    </>
  );
}

function WorldForm({ file, part }: PartProps<'world'>): JSX.Element {
  const viewer = useViewer();
  const world = must(file.worlds[part.index], 'world');
  const edit = editing(viewer, ({ worlds }) => must(worlds[part.index], 'world'));
  const field = fieldsOf(world, edit);
  return (
    <>
      <div class="title">
        <h2>{world.name}</h2>
        <button onClick={remove.bind(null, viewer, part)}>Remove</button>
      </div>
      <NameRow label="Name" {...field('name')} />
      <HexRow label="Hex" {...field('at')} />
      <FigureRow label="Radius" range={[0, 10_000]} {...field('radius')} />
      <FigureRow label="Gravity" range={[0, 100]} step={0.01} {...field('gravity')} />
      <FigureRow label="No jump within" range={[0, LIMITS.coordinate]} {...field('noJumpWithin')} />
    </>
  );
}
