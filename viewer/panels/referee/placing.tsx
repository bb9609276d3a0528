// The Referee tab's form that brings a new ship into the battle, from a stock design, a file, or
// the design of a ship that is already there.

import { uniqBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblem, InputError, LIMITS, must, ZERO, type Hex } from '#engine/base';
import { freeName, type Design, type Edit, type State } from '#engine/rules';
import { importShips, loadDesign, STOCK, stockSource } from '#engine/files';
import { capital } from '#engine/narration';
import { sourceOf } from '../../model/files.ts';
import { attempt } from '../../model/notices.ts';
import { useViewer } from '../viewer-context.ts';
import { EditFold, HexField, optionsOf, PickField, TextField, type Fields } from './form.tsx';

interface Props {
  readonly state: State;
  readonly picked: Hex;
}

/** The "Bring in a ship" form. The ships of a file that is opened go to the top of its list of designs. */
export function Placing({ state, picked }: Props): JSX.Element {
  const viewer = useViewer();
  const { rules, units } = state;
  const [opened, setOpened] = useState<readonly Design[]>([]);
  const choices = [
    ...opened.map((design, place) => ({
      id: `file ${place}`,
      name: design.name,
      design: () => design,
    })),
    ...STOCK.designs.map((id) => ({
      id,
      name: capital(id.replaceAll('-', ' ')),
      design: () => loadDesign(stockSource('design', id), { rules }),
    })),
    ...uniqBy(units, ({ design }) => design.name).map(({ id, name, design }) => ({
      id,
      name: `Like ${name}`,
      design: () => design,
    })),
  ];
  const open = async (file: File): Promise<void> => {
    const { ships, errors } = importShips(await sourceOf(file), { rules });
    if (ships.length === 0)
      throw new InputError({ file: file.name, message: 'this holds no ship' });
    const told = [...errors, ...ships.flatMap(({ notes }) => notes)];
    if (told.length > 0) viewer.update({ notice: told.map(describeProblem).join('\n') });
    setOpened(ships.map(({ design }) => design));
  };
  const read = (fields: Fields): Edit => {
    const side = fields.text('Side');
    const design = must(
      choices.find(({ id }) => id === fields.text('Design')),
      'design',
    ).design();
    const name = fields.text('Name') || freeName(state, side, design);
    return {
      type: 'place',
      side,
      name,
      design,
      at: fields.hex('Hex'),
      vector: fields.hex('Vector'),
    };
  };
  return (
    <EditFold title="Bring in a ship" action="Place it" edit={read}>
      <PickField name="Side" options={optionsOf(state.sides)} />
      <PickField key={opened} name="Design" options={optionsOf(choices)} />
      <label>
        <span>From a file</span>
        <input
          type="file"
          onChange={({ currentTarget: { files } }) =>
            attempt(viewer, () => files?.[0] && open(files[0]))
          }
        />
      </label>
      <TextField name="Name" longest={LIMITS.nameLength} blank="after its design" />
      <p class="quiet">Pick a hex on the map.</p>
      <HexField name="Hex" value={picked} />
      <HexField name="Vector" value={ZERO} />
    </EditFold>
  );
}
