import type { JSX } from 'preact';
import { systemNameSchema, type SystemName } from '#engine/model';
import { SYSTEMS } from '#engine/play';
import { Choice } from './controls.tsx';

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
      options={Object.entries(SYSTEMS).map(([name, { title }]) => [name, title])}
      onChoose={(chosen) => onChoose(systemNameSchema.parse(chosen))}
    />
  );
}
