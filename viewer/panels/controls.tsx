import type { ComponentChildren, JSX } from 'preact';
import { capital } from '#engine/words';
import type { SideStyle } from '../map/side-style.ts';
import type { Shortcut } from '../model/shortcuts.ts';
import { update, type Screen } from '../model/screen.ts';

export interface ScreenProps {
  readonly screen: Screen;
}

interface ButtonProps {
  readonly shortcut: Shortcut;
  readonly children?: ComponentChildren;
  readonly icon?: keyof typeof ICONS;
  readonly disabled?: boolean;
  readonly primary?: boolean;
}

/** Paths on a grid of 16. */
const ICONS = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3v10M10.5 3v10',
  back: 'M10 3L5 8l5 5',
  forward: 'M6 3l5 5-5 5',
  turnBack: 'M8 3L3 8l5 5M13 3L8 8l5 5',
  turnForward: 'M8 3l5 5-5 5M3 3l5 5-5 5',
  momentBack: 'M6 4L2 8l4 4M11.5 5l3 3-3 3-3-3z',
  momentForward: 'M10 4l4 4-4 4M4.5 5l3 3-3 3-3-3z',
  start: 'M4 3v10M12 3L7 8l5 5',
  end: 'M12 3v10M4 3l5 5-5 5',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fit: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  help: 'M5 5.5c0-4 6-4 6-.5 0 2.5-3 2-3 5M8 13v.1',
  eye: 'M1 8q7-9 14 0q-7 9-14 0M8 7v2',
};

/** The button for something that a key does too. */
export function Button({
  shortcut,
  children,
  icon,
  disabled = false,
  primary = false,
}: ButtonProps): JSX.Element {
  const { name, key, run } = shortcut;
  return (
    <button
      class={primary ? 'primary' : icon && 'icon'}
      aria-label={icon && name}
      title={`${name} (${key})`}
      disabled={disabled}
      onClick={run}
    >
      {icon && (
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}

/** A handler that makes these changes to the screen. */
export function setting(changes: Partial<Screen>): () => void {
  return () => update(changes);
}

interface TabsProps {
  readonly tabs: readonly Screen['tab'][];
  readonly open: Screen['tab'];
}

export function Tabs({ tabs, open }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label="Panels">
      {tabs.map((tab) => (
        <button key={tab} aria-pressed={tab === open} onClick={setting({ tab })}>
          {capital(tab)}
        </button>
      ))}
    </nav>
  );
}

/** A side's symbol, as it is on the map. */
export function Badge({ sideStyle }: { readonly sideStyle: SideStyle }): JSX.Element {
  return (
    <svg class="badge" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
      <polygon
        points={sideStyle.shape.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill={sideStyle.colour}
      />
    </svg>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      disabled={options.length < 2}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    >
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface SwitchProps {
  readonly on: boolean;
  readonly onSwitch: (on: boolean) => void;
  readonly children: ComponentChildren;
}

export function Switch({ on, onSwitch, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
