import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { byId, type State } from '../../../engine/battle/state.ts';
import { askForThrow } from '../../../engine/narration/table-dice.ts';
import type { WantedThrow } from '../../../engine/play/table-dice.ts';
import { enterDice, rollTheRest } from '../../model/turns.ts';
import { Form } from './form.tsx';

interface Props {
  readonly state: State;
  readonly wanted: WantedThrow;
}

export function DicePrompt({ state, wanted }: Props): JSX.Element {
  const { words, details } = askForThrow(state, wanted);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <>
      <h2>Dice: {byId(state.sides, wanted.side).name}</h2>
      <p class="hint">{words}</p>
      {details.map((line) => (
        <p key={line} class="quiet">
          {line}
        </p>
      ))}
      <Form
        action="Enter the dice"
        onSubmit={(fields) => {
          enterDice(fields.text('faces'));
        }}
      >
        <input
          ref={input}
          type="text"
          name="faces"
          aria-label="Dice"
          autocomplete="off"
          inputMode="decimal"
          placeholder={
            wanted.count === 1
              ? 'The face'
              : wanted.byFace
                ? 'Each face'
                : 'Each face, or their total'
          }
        />
      </Form>
      <button onClick={rollTheRest}>Roll the rest of this phase</button>
    </>
  );
}
