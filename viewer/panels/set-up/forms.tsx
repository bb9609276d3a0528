import type { JSX } from 'preact';
import { stanceSchema, type Stance } from '../../../engine/battle/stance.ts';
import { botIdSchema } from '../../../engine/bots/bots.ts';
import { must } from '../../../engine/errors.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { plural } from '../../../engine/narration/words.ts';
import type { ScenarioFile } from '../../../engine/scenario/files.ts';
import type { Part, Plan } from '../../model/screen.ts';
import { Choice, Switch } from '../controls.tsx';
import { SystemChoice } from '../system-choice.tsx';
import { CrewForm } from './crew-form.tsx';
import { DesignForm } from './design-form.tsx';
import { editing, FigureRow, HexRow, NameRow, Row, WordRow } from './fields.tsx';
import {
  copyShipTo,
  remove,
  renameShip,
  renameSide,
  replan,
  shipAt,
  startAfresh,
  type PlannedSide,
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

interface Props<Kind extends Part['kind']> {
  readonly file: ScenarioFile;
  readonly part: Extract<Part, { kind: Kind }>;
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

function ShipForm({ file, part }: Props<'ship'>): JSX.Element {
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

const AIMS = {
  defeat: 'Only to defeat the rest',
  escape: 'Get a ship away',
  disable: 'Disable a ship',
  capture: 'Capture a ship',
  survive: 'Last until a turn',
  reach: 'Reach a place',
} as const;
type Aim = keyof typeof AIMS;
const AIM_NAMES: readonly Aim[] = ['defeat', 'escape', 'disable', 'capture', 'survive', 'reach'];

function SideForm({ file, part }: Props<'side'>): JSX.Element {
  const side = must(file.sides[part.side], 'side');
  const edit = editing(({ sides }) => must(sides[part.side], 'side'));
  const { name = '', objective } = side;
  const others = file.sides.filter((other) => other !== side);
  const shipsFor = (aim: Aim): string[] =>
    (aim === 'escape' ? [side] : others).flatMap(({ units }) =>
      units.map((ship) => ship.name ?? ''),
    );
  const isOfShip = (aim: Aim): aim is 'escape' | 'disable' | 'capture' =>
    aim === 'escape' || aim === 'disable' || aim === 'capture';
  const aim = AIM_NAMES.find((each) => each in objective) ?? 'defeat';
  const objectiveFor = (chosen: Aim): PlannedSide['objective'] =>
    isOfShip(chosen)
      ? { [chosen]: shipsFor(chosen)[0] }
      : {
          defeat: {},
          survive: { survive: 10 },
          reach: { reach: { at: [0, 0], within: 2 } } satisfies PlannedSide['objective'],
        }[chosen];
  const { reach, survive } = objective;
  return (
    <>
      <div class="title">
        <h2>{name}</h2>
        {file.sides.length > 2 && <button onClick={remove.bind(null, part)}>Remove</button>}
      </div>
      <NameRow
        label="Name"
        value={name}
        onSet={edit((own, to, whole) => {
          renameSide(whole, own.name, to);
          own.name = to;
        })}
      />
      <WordRow
        label="Bot"
        words={botIdSchema.options}
        value={side.bot}
        onSet={edit((own, bot) => (own.bot = bot))}
      />
      <WordRow
        label="Objective"
        words={AIM_NAMES.filter(
          (each) => each === aim || !isOfShip(each) || shipsFor(each).length > 0,
        )}
        show={(each) => AIMS[each]}
        value={aim}
        onSet={edit((own, chosen) => (own.objective = objectiveFor(chosen)))}
      />
      {isOfShip(aim) && (
        <WordRow
          label="Ship"
          words={[...new Set([objective[aim] ?? '', ...shipsFor(aim)])]}
          show={String}
          value={objective[aim] ?? ''}
          onSet={edit((own, ship) => (own.objective[aim] = ship))}
        />
      )}
      {survive !== undefined && (
        <FigureRow
          label="Turn"
          range={[1, LIMITS.turns]}
          value={survive}
          onSet={edit((own, turn) => (own.objective.survive = turn))}
        />
      )}
      {reach && (
        <HexRow
          label="Place"
          value={reach.at}
          onSet={edit((own, at) => (own.objective.reach = { ...reach, at }))}
        />
      )}
      {reach && (
        <FigureRow
          label="Within"
          range={[0, LIMITS.coordinate]}
          value={reach.within}
          onSet={edit((own, within) => (own.objective.reach = { ...reach, within }))}
        />
      )}
      {others.length > 1 &&
        others.map((other) => <StanceRow key={other.name} side={side} other={other} />)}
    </>
  );
}

const FRIENDLY = ['neutral', 'allied'] as const;

/** A stance is written on one side of the pair, and holds for both. */
function StanceRow({
  side,
  other,
}: {
  readonly side: PlannedSide;
  readonly other: PlannedSide;
}): JSX.Element {
  const [a = '', b = ''] = [side.name, other.name];
  const stance =
    FRIENDLY.find((each) => side[each].includes(b) || other[each].includes(a)) ?? 'hostile';
  const set = editing(({ sides }) => sides)((sides, to: Stance) => {
    for (const each of sides) {
      for (const list of FRIENDLY) {
        each[list] = each[list].filter(
          (name) => !(each.name === a && name === b) && !(each.name === b && name === a),
        );
        if (each.name === a && list === to) each[list].push(b);
      }
    }
  });
  return <WordRow label={`To ${b}`} words={stanceSchema.options} value={stance} onSet={set} />;
}

function WorldForm({ file, part }: Props<'world'>): JSX.Element {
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
