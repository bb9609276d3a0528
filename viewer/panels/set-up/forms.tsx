import type { JSX } from 'preact';
import type { ScenarioFile } from '#engine/host';
import { LIMITS, must } from '#engine/model';
import { plural } from '#engine/words';
import type { Plan } from '../../model/screen.ts';
import { Choice, Switch } from '../controls.tsx';
import { SystemChoice } from '../system-choice.tsx';
import { CrewForm } from './crew-form.tsx';
import { DesignForm } from './design-form.tsx';
import { editing, FigureRow, HexRow, NameRow, Row, type PartProps } from './fields.tsx';
import { SideForm } from './side-form.tsx';
import {
  copyShipTo,
  remove,
  renameShip,
  replan,
  shipAt,
  startAfresh,
} from '../../model/planning.ts';

/** The form for the part in hand. */
export function PartForm({ plan: { file, part } }: { readonly plan: Plan }): JSX.Element {
  switch (part.kind) {
    case 'battle':
      return <BattleForm file={file} />;
    case 'side':
      return <SideForm file={file} part={part} />;
    case 'ship':
      return <ShipForm file={file} part={part} />;
    case 'world':
      return <WorldForm file={file} part={part} />;
  }
}

function BattleForm({ file }: { readonly file: ScenarioFile }): JSX.Element {
  const edit = editing((own) => own);
  return (
    <>
      <h2>The battle</h2>
      <NameRow label="Name" value={file.name} onSet={edit((own, name) => (own.name = name))} />
      <Row label="Rules">
        <SystemChoice
          system={file.rules.system}
          onChoose={edit(({ rules }, system) => (rules.system = system))}
        />
      </Row>
      <FigureRow
        label="Turn limit"
        range={[1, LIMITS.turns]}
        value={file.turnLimit}
        onSet={edit((own, turns) => (own.turnLimit = turns))}
      />
      <p class="quiet">
        Choose a side, a ship or a world to change it. Drag a ship to place it, and the ring beside
        it to set its vector.
      </p>
      <button onClick={startAfresh}>Start again</button>
    </>
  );
}

function ShipForm({ file, part }: PartProps<'ship'>): JSX.Element {
  const ship = shipAt(file, part);
  const edit = editing((own) => shipAt(own, part));
  const notes = typeof ship.design !== 'object' ? [] : (ship.design.description?.split('\n') ?? []);
  const moveTo = (to: string): void => {
    replan(({ sides }) => {
      const moved = sides[part.side]?.units.splice(part.index, 1) ?? [];
      return {
        kind: 'ship',
        side: Number(to),
        index: (sides[Number(to)]?.units.push(...moved) ?? 0) - 1,
      };
    });
  };
  return (
    <>
      <div class="title">
        <h2>{ship.name}</h2>
        <button onClick={copyShipTo.bind(null, part.side, ship)}>Copy</button>
        <button onClick={remove.bind(null, part)}>Remove</button>
      </div>
      {notes.length > 0 && (
        <details class="notes" open={notes.some((note) => note.startsWith('Slip'))}>
          <summary>{plural(notes.length, 'note')} on this design</summary>
          {notes.map((note) => (
            <p key={note} class="quiet">
              {note}
            </p>
          ))}
        </details>
      )}
      <NameRow
        label="Name"
        value={ship.name ?? ''}
        onSet={edit((own, name, whole) => {
          renameShip(whole, own.name, name);
          own.name = name;
        })}
      />
      <Row label="Side">
        <Choice
          label="Side"
          value={String(part.side)}
          options={file.sides.map(({ name = '' }, index) => [String(index), name])}
          onChoose={moveTo}
        />
      </Row>
      <HexRow label="Hex" value={ship.at} onSet={edit((own, at) => (own.at = at))} />
      <HexRow
        label="Vector"
        value={ship.vector}
        onSet={edit((own, vector) => (own.vector = vector))}
      />
      <Switch on={ship.dark} onSwitch={edit((own, on) => (own.dark = on))}>
        Running dark
      </Switch>
      {(ship.orbit || file.worlds.length > 0) && (
        <Switch
          on={ship.orbit}
          onSwitch={edit((own, orbit) =>
            Object.assign(own, { orbit }, orbit && { vector: [0, 0] }),
          )}
        >
          In orbit
        </Switch>
      )}
      <h3>Crew</h3>
      <CrewForm ship={ship} part={part} />
      <h3>Design</h3>
      <DesignForm ship={ship} part={part} />
    </>
  );
}

function WorldForm({ file, part }: PartProps<'world'>): JSX.Element {
  const world = must(file.worlds[part.index], 'world');
  const edit = editing(({ worlds }) => must(worlds[part.index], 'world'));
  return (
    <>
      <div class="title">
        <h2>{world.name}</h2>
        <button onClick={remove.bind(null, part)}>Remove</button>
      </div>
      <NameRow label="Name" value={world.name} onSet={edit((own, name) => (own.name = name))} />
      <HexRow label="Hex" value={world.at} onSet={edit((own, at) => (own.at = at))} />
      <FigureRow
        label="Radius"
        range={[0, 10_000]}
        value={world.radius}
        onSet={edit((own, radius) => (own.radius = radius))}
      />
      <FigureRow
        label="Gravity"
        range={[0, 100]}
        step={0.01}
        value={world.gravity}
        onSet={edit((own, gravity) => (own.gravity = gravity))}
      />
      <FigureRow
        label="No jump within"
        range={[0, LIMITS.coordinate]}
        value={world.noJumpWithin}
        onSet={edit((own, hexes) => (own.noJumpWithin = hexes))}
      />
    </>
  );
}
