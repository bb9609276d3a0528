// The prompt in the play panel that asks what real dice showed, for a side whose dice are thrown at
// the table.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { byId, type Snapshot, type View, type WantedThrow } from '#engine/rules';
import { askForThrow } from '#engine/narration';
import { rollTheRest } from '../../model/playing.ts';
import { Faces } from '../bridge/dice.tsx';
import { quietLines } from '../controls.tsx';
import { useViewer } from '../viewer-context.ts';

interface Props {
  readonly snapshot: Snapshot;
  readonly typed: string;
  readonly wanted: WantedThrow;
}

export function DicePrompt({ snapshot, wanted, typed }: Props): JSX.Element {
  const viewer = useViewer();
  const { words, details } = askForThrow(snapshot, wanted);
  const faces = wanted.byFace ? 'Each face' : 'Each face, or their total';
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <>
      <h2>Dice: {byId<View['sides'][number]>(snapshot.sides, wanted.side).name}</h2>
      <p class="hint">{words}</p>
      {quietLines(details)}
      <input
        ref={input}
        type="text"
        value={typed}
        onInput={({ currentTarget }) => viewer.update({ dice: currentTarget.value })}
        aria-label="Dice"
        autocomplete="off"
        inputMode="decimal"
        placeholder={wanted.count === 1 ? 'The face' : faces}
      />
      <Faces wanted={wanted} typed={typed} />
      <button onClick={() => rollTheRest(viewer)}>Roll the rest of this phase</button>
    </>
  );
}
