import type { JSX } from 'preact';
import { systemNameSchema, type SystemName } from '../../engine/tables/rules.ts';
import { Choice } from './controls.tsx';

const SYSTEM_TITLES: Readonly<Record<SystemName, string>> = {
  megatraveller: 'MegaTraveller',
  storyteller: 'Storyteller',
};

export function SystemChoice({
  system,
  onChoose,
}: {
  readonly system: SystemName;
  readonly onChoose: (system: SystemName) => void;
}): JSX.Element {
  return (
    <Choice
      label="Rules"
      value={system}
      options={Object.entries(SYSTEM_TITLES)}
      onChoose={(chosen) => {
        onChoose(systemNameSchema.parse(chosen));
      }}
    />
  );
}
