import type { ComponentChildren, JSX } from 'preact';
import type { ScenarioFile } from '#engine/host';
import { LIMITS } from '#engine/model';
import { capital, systemName } from '#engine/words';
import { replan } from '../../model/planning.ts';
import type { Part } from '../../model/screen.ts';
import { Choice } from '../controls.tsx';

// Fields that change the plan as soon as they are left. The browser says why a figure is out of range.

/** What the form for one kind of part is given. */
export interface PartProps<Kind extends Part['kind']> {
  readonly file: ScenarioFile;
  readonly part: Extract<Part, { kind: Kind }>;
}

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onSet: (value: Value) => void;
}

/** A field follows the plan, except while somebody is typing in it. */
function showing(value: number | string): (input: HTMLInputElement | null) => void {
  return (input) => {
    if (input && input !== document.activeElement) input.value = String(value);
  };
}

export function Row({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="field">
      <span>{label}</span>
      {children}
    </div>
  );
}

interface FigureProps extends Props<number> {
  readonly range: readonly [least: number, most: number];
  readonly step?: number;
}

export function FigureInput({
  label,
  value,
  range: [min, max],
  step,
  onSet,
}: FigureProps): JSX.Element {
  return (
    <input
      type="number"
      required
      aria-label={label}
      min={min}
      max={max}
      step={step}
      ref={showing(value)}
      onChange={({ currentTarget: input }) => {
        if (input.reportValidity()) onSet(input.valueAsNumber);
      }}
      onBlur={({ currentTarget: input }) => {
        if (!input.checkValidity()) input.value = String(value);
      }}
    />
  );
}

export function FigureRow(props: FigureProps): JSX.Element {
  return (
    <Row label={props.label}>
      <FigureInput {...props} />
    </Row>
  );
}

export function HexRow({ label, value: [q, r], onSet }: Props<[number, number]>): JSX.Element {
  const range = [-LIMITS.coordinate, LIMITS.coordinate] as const;
  return (
    <Row label={label}>
      <FigureInput label={`${label} q`} range={range} value={q} onSet={(to) => onSet([to, r])} />
      <FigureInput label={`${label} r`} range={range} value={r} onSet={(to) => onSet([q, to])} />
    </Row>
  );
}

export function NameRow({ label, value, onSet }: Props<string>): JSX.Element {
  return (
    <Row label={label}>
      <input
        type="text"
        required
        aria-label={label}
        pattern=".*\S.*"
        maxLength={LIMITS.nameLength}
        ref={showing(value)}
        onChange={({ currentTarget: input }) => {
          if (input.reportValidity()) onSet(input.value.trim());
        }}
      />
    </Row>
  );
}

interface WordProps<Word extends string> extends Props<Word> {
  readonly words: readonly Word[];
  readonly show?: (word: Word) => string;
}

export function WordInput<Word extends string>({
  label,
  value,
  words,
  show = (word) => capital(systemName(word)),
  onSet,
}: WordProps<Word>): JSX.Element {
  return (
    <Choice
      label={label}
      value={value}
      options={words.map((word) => [word, show(word)])}
      onChoose={(chosen) => onSet(words.find((word) => word === chosen) ?? value)}
    />
  );
}

export function WordRow<Word extends string>(props: WordProps<Word>): JSX.Element {
  return (
    <Row label={props.label}>
      <WordInput {...props} />
    </Row>
  );
}

/** Gives handlers that each change some part of the plan. `find` finds that part in the file. */
export function editing<Thing>(
  find: (file: ScenarioFile) => Thing,
): <Value>(
  change: (thing: Thing, value: Value, file: ScenarioFile) => unknown,
) => (value: Value) => void {
  return (change) => (value) => replan((file) => void change(find(file), value, file));
}
